//! What each client makes of a catalog.
