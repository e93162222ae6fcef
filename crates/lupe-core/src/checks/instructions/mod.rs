//! The `instructions/…` rules.

mod cut;
mod long;
mod not_set;
mod over_2kb;
mod repeats_descriptions;
mod size;
mod unknown;

use super::Rule;

pub const RULES: &[Rule] =
    &[cut::RULE, long::RULE, not_set::RULE, over_2kb::RULE, repeats_descriptions::RULE, unknown::RULE];
