//! Approval files: a catalog as it was approved, with the decisions made about it.
