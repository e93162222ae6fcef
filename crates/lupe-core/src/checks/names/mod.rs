//! The `names/…` rules.

mod collision;
mod generic;
mod likely_typo;
mod look_alike;
mod mixed_conventions;
mod near_duplicate;
mod pairs;
mod typos;

use super::Rule;

pub const RULES: &[Rule] = &[
    look_alike::RULE,
    collision::RULE,
    near_duplicate::RULE,
    likely_typo::RULE,
    generic::RULE,
    mixed_conventions::RULE,
];
