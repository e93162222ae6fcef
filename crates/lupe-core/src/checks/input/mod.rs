//! The `input/…` rules: what the paste itself hides or leaves out.

mod dump;
mod incomplete;
mod invalid_value;
mod left_out;
mod repeated_key;
mod unreadable_characters;

use super::Rule;

pub const RULES: &[Rule] = &[
    repeated_key::RULE,
    incomplete::RULE,
    left_out::RULE,
    unreadable_characters::RULE,
    invalid_value::RULE,
    dump::RULE,
];
