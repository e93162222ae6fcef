//! The Registry view.
