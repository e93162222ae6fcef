//! The `clients/…` rules: what the protocol allows and some client does not take.
//!
//! Each reports one cause of the survey in [`crate::clients`]. A rule states its usual severity, and
//! [`crate::clients::Choice::weigh`] sets the one that it has in an audit.

mod array_without_items;
mod description_cut;
mod empty_description;
mod enum_value;
mod former_limit;
mod large_schema;
mod name_characters;
mod name_collision;
mod name_length;
mod no_properties;
mod output_dialect;
mod parameter_name;
mod partly_supported;
mod pattern_dialect;
mod ref_parameter;
mod refused_by_sdk;
mod root_combinator;
mod schema_dialect;
mod several_pages;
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
    pattern_dialect::RULE,
    enum_value::RULE,
    ref_parameter::RULE,
    large_schema::RULE,
    name_characters::RULE,
    name_length::RULE,
    name_collision::RULE,
    description_cut::RULE,
    empty_description::RULE,
    too_many_tools::RULE,
    several_pages::RULE,
    partly_supported::RULE,
    former_limit::RULE,
];
