//! The `quality/…` rules.

use super::Rule;

pub const RULES: &[Rule] = &[];
