//! The `drift/…` rules.

use super::Rule;

pub const RULES: &[Rule] = &[];
