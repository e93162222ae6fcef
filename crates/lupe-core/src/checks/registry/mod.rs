//! The `registry/…` rules.

use super::Rule;

pub const RULES: &[Rule] = &[];
