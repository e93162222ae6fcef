//! The `annotations/…` rules.

mod contradicts_description;
mod contradicts_name;
mod free_form_read_only;
mod missing;
mod no_title;
mod read_only_and_destructive;
mod reader_not_read_only;
mod suggestion;

use super::Rule;

pub const RULES: &[Rule] = &[
    contradicts_name::RULE,
    contradicts_description::RULE,
    read_only_and_destructive::RULE,
    missing::RULE,
    reader_not_read_only::RULE,
    free_form_read_only::RULE,
    no_title::RULE,
];
