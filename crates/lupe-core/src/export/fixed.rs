//! The catalog with every mechanical fix applied.
