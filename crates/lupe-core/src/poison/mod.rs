//! Finds orders hidden in a catalog.
