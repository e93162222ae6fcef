//! The quality score.
