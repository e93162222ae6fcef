//! The Clients view.
