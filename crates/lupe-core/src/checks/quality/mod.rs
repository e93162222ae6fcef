//! The `quality/…` rules.

mod closed_empty_object;
mod deep_schema;
mod default_contradicts_text;
mod default_not_allowed;
mod default_wrong_type;
mod deprecated_tool;
mod description;
mod documented_context;
mod duplicate_description;
mod enum_contradicts_text;
mod explained;
mod framework_parameter;
mod impossible_range;
mod inconsistent_parameter;
mod json_in_string;
mod keys_only_in_prose;
mod leaked_credential;
mod leftover_todo;
mod no_description;
mod no_paging;
mod null_default;
mod overlapping_tools;
mod parameters;
mod passages;
mod personal_path;
mod placeholder_description;
mod range_contradicts_text;
mod raw_zod;
mod required_but_undefined;
mod required_contradicts_text;
mod required_with_default;
mod restates_name;
mod secret_parameter;
mod short_description;
mod similar_description;
mod stale_tool_reference;
mod stub_tool;
mod undescribed_nested_parameter;
mod undescribed_parameter;
mod unknown_argument;
mod unsatisfiable_schema;
mod untyped_parameter;
mod values_only_in_prose;
mod wide_schema;

use super::Rule;

pub const RULES: &[Rule] = &[
    leaked_credential::RULE,
    raw_zod::RULE,
    unsatisfiable_schema::RULE,
    impossible_range::RULE,
    framework_parameter::RULE,
    secret_parameter::RULE,
    default_contradicts_text::RULE,
    range_contradicts_text::RULE,
    enum_contradicts_text::RULE,
    required_contradicts_text::RULE,
    unknown_argument::RULE,
    closed_empty_object::RULE,
    stub_tool::RULE,
    leftover_todo::RULE,
    overlapping_tools::RULE,
    no_description::RULE,
    placeholder_description::RULE,
    restates_name::RULE,
    duplicate_description::RULE,
    stale_tool_reference::RULE,
    undescribed_parameter::RULE,
    untyped_parameter::RULE,
    required_but_undefined::RULE,
    default_wrong_type::RULE,
    default_not_allowed::RULE,
    short_description::RULE,
    similar_description::RULE,
    deprecated_tool::RULE,
    undescribed_nested_parameter::RULE,
    values_only_in_prose::RULE,
    required_with_default::RULE,
    documented_context::RULE,
    json_in_string::RULE,
    keys_only_in_prose::RULE,
    personal_path::RULE,
    null_default::RULE,
    no_paging::RULE,
    inconsistent_parameter::RULE,
    deep_schema::RULE,
    wide_schema::RULE,
];
