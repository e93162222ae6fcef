//! The `quality/…` rules.

mod deep_schema;
mod default_not_allowed;
mod default_wrong_type;
mod deprecated_tool;
mod description;
mod duplicate_description;
mod explained;
mod impossible_range;
mod inconsistent_parameter;
mod no_description;
mod no_paging;
mod null_default;
mod parameters;
mod placeholder_description;
mod required_but_undefined;
mod restates_name;
mod short_description;
mod similar_description;
mod stale_tool_reference;
mod undescribed_nested_parameter;
mod undescribed_parameter;
mod untyped_parameter;
mod values_only_in_prose;
mod wide_schema;

use super::Rule;

pub const RULES: &[Rule] = &[
    impossible_range::RULE,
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
    null_default::RULE,
    no_paging::RULE,
    inconsistent_parameter::RULE,
    deep_schema::RULE,
    wide_schema::RULE,
];
