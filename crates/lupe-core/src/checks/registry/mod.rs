//! The `registry/…` rules.

mod argument_repeats_name;
mod blank_title;
mod byte_order_mark;
mod check;
mod deprecated_schema;
mod doubtful_login;
mod dropped_key;
mod empty_repository;
mod field_too_long;
mod files_swapped;
mod foreign_base_url;
mod generic_remote;
mod gitlab_subgroup;
mod icon_not_https;
mod icon_size;
mod identifier_has_space;
mod impossible_version;
mod incomplete_argument;
mod invalid_argument_name;
mod invalid_bundle_url;
mod invalid_image;
mod invalid_name_part;
mod invalid_repository;
mod invalid_subfolder;
mod invalid_transport_url;
mod invalid_website;
mod key_case;
mod loose_version;
mod malformed_hash;
mod malformed_name;
mod meta_too_large;
mod missing_field;
mod namespace_not_granted;
mod needless_base_url;
mod no_mcp_name_proof;
mod no_package_in_file;
mod no_readme_proof;
mod not_a_url;
mod not_json;
mod old_key;
mod owner_differs;
mod package_field_missing;
mod package_field_refused;
mod package_name_differs;
mod package_version_differs;
mod placeholder;
mod private_remote;
mod proposed_limit;
mod readme_not_published;
mod repeated_key;
mod request_too_large;
mod top_version_differs;
mod undeclared_variable;
mod unknown_package_type;
mod unknown_schema;
mod unknown_transport;
mod unknown_value;
mod unnamed_input;
mod unpublishable_package;
mod version_ahead;
mod version_behind;
mod version_forgotten;
mod version_not_exact;
mod wrong_type;

pub use check::{Check, Consequence};

use super::{Exhibit, Rule};
use crate::{
    messages::Message,
    registry::{Value, package_file::Ecosystem},
};

/// Refusals in the order of the registry's stages, then advice.
const CHECKS: &[Check] = &[
    request_too_large::CHECK,
    not_json::CHECK,
    wrong_type::CHECK,
    missing_field::CHECK,
    field_too_long::CHECK,
    malformed_name::CHECK,
    not_a_url::CHECK,
    unknown_value::CHECK,
    malformed_hash::CHECK,
    namespace_not_granted::CHECK,
    unknown_schema::CHECK,
    invalid_name_part::CHECK,
    version_not_exact::CHECK,
    invalid_repository::CHECK,
    empty_repository::CHECK,
    invalid_subfolder::CHECK,
    invalid_website::CHECK,
    blank_title::CHECK,
    icon_not_https::CHECK,
    identifier_has_space::CHECK,
    unknown_transport::CHECK,
    invalid_transport_url::CHECK,
    undeclared_variable::CHECK,
    invalid_argument_name::CHECK,
    argument_repeats_name::CHECK,
    incomplete_argument::CHECK,
    meta_too_large::CHECK,
    unknown_package_type::CHECK,
    package_field_missing::CHECK,
    package_field_refused::CHECK,
    foreign_base_url::CHECK,
    invalid_image::CHECK,
    invalid_bundle_url::CHECK,
    impossible_version::CHECK,
    no_mcp_name_proof::CHECK,
    no_readme_proof::CHECK,
    readme_not_published::CHECK,
    version_ahead::CHECK,
    version_forgotten::CHECK,
    version_behind::CHECK,
    placeholder::CHECK,
    byte_order_mark::CHECK,
    top_version_differs::CHECK,
    package_version_differs::CHECK,
    loose_version::CHECK,
    package_name_differs::CHECK,
    unpublishable_package::CHECK,
    old_key::CHECK,
    dropped_key::CHECK,
    repeated_key::CHECK,
    unnamed_input::CHECK,
    owner_differs::CHECK,
    doubtful_login::CHECK,
    private_remote::CHECK,
    proposed_limit::CHECK,
    no_package_in_file::CHECK,
    generic_remote::CHECK,
    gitlab_subgroup::CHECK,
    deprecated_schema::CHECK,
    needless_base_url::CHECK,
    key_case::CHECK,
    icon_size::CHECK,
    files_swapped::CHECK,
];

pub const RULES: &[Rule] = &{
    let mut rules = [CHECKS[0].rule; CHECKS.len()];
    let mut index = 0;
    while index < CHECKS.len() {
        rules[index] = CHECKS[index].rule;
        index += 1;
    }
    rules
};

impl Rule {
    /// What this rule means to the registry, if it is one of these.
    pub fn registry_check(&self) -> Option<&'static Check> {
        CHECKS.iter().find(|check| check.rule.id == self.id)
    }
}

/// Shows the version of the package file beside a finding.
fn in_package_file((version, ecosystem): (Value, Ecosystem)) -> (Message, Exhibit) {
    (Message::new("registry-exhibit.in-file").arg("file", ecosystem.file_name()), Exhibit::Place(version.into()))
}
