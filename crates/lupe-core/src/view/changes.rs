//! The Changes view.
