//! The `spec/…` rules: a broken MUST is an error, a broken SHOULD a warning.
//!
//! Each reports one cause of the survey in [`crate::clients`].

mod dangling_ref;
mod duplicate_name;
mod invalid_field;
mod invalid_header;
mod invalid_meta_key;
mod invalid_schema;
mod missing_field;
mod mixed_cache_scope;
mod name_characters;
mod name_length;
mod no_server_info;
mod null_fields;
mod remote_ref;
mod root_not_object;
mod schema_generation_failed;
mod sensitive_header;
mod tools_undeclared;
mod unsuitable_meta_prefix;
mod unusable_icon;

use super::Rule;

pub const RULES: &[Rule] = &[
    tools_undeclared::RULE,
    missing_field::RULE,
    invalid_field::RULE,
    schema_generation_failed::RULE,
    root_not_object::RULE,
    invalid_schema::RULE,
    dangling_ref::RULE,
    remote_ref::RULE,
    invalid_header::RULE,
    sensitive_header::RULE,
    invalid_meta_key::RULE,
    unsuitable_meta_prefix::RULE,
    unusable_icon::RULE,
    name_characters::RULE,
    name_length::RULE,
    duplicate_name::RULE,
    mixed_cache_scope::RULE,
    no_server_info::RULE,
    null_fields::RULE,
];
