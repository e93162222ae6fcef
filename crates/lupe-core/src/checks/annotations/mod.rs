//! The `annotations/…` rules.

use super::Rule;

pub const RULES: &[Rule] = &[];
