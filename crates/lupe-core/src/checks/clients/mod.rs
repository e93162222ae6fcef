//! The `clients/…` rules.

use super::Rule;

pub const RULES: &[Rule] = &[];
