//! The `clients/…` rules: what the protocol allows and some client does not take.
//!
//! Each reports one cause of the survey in [`crate::clients`].

mod array_without_items;
mod description_cut;
mod former_limit;
mod name_characters;
mod name_collision;
mod name_length;
mod needs_conversion;
mod no_properties;
mod output_dialect;
mod parameter_name;
mod partly_supported;
mod refused_by_sdk;
mod root_combinator;
mod schema_dialect;
mod too_many_tools;

use super::Rule;

pub const RULES: &[Rule] = &[
    refused_by_sdk::RULE,
    schema_dialect::RULE,
    output_dialect::RULE,
    array_without_items::RULE,
    no_properties::RULE,
    root_combinator::RULE,
    parameter_name::RULE,
    name_characters::RULE,
    name_length::RULE,
    name_collision::RULE,
    description_cut::RULE,
    too_many_tools::RULE,
    partly_supported::RULE,
    former_limit::RULE,
    needs_conversion::RULE,
];
