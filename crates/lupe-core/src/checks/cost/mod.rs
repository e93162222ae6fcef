//! The `cost/…` rules.

use super::Rule;

pub const RULES: &[Rule] = &[];
