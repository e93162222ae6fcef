//! The Context cost view.
