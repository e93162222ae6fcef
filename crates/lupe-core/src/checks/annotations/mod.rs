//! The `annotations/…` rules.

mod contradicts_description;
mod contradicts_effects;
mod contradicts_name;
mod contradicts_overwriting;
mod free_form_read_only;
mod missing;
mod no_title;
mod read_only_and_destructive;
mod reader_not_read_only;
mod suggestion;

use super::{Findings, Rule};
use crate::{
    catalog::Tool,
    effects::{Conduct, Effects},
    subject::Subject,
};

pub const RULES: &[Rule] = &[
    contradicts_name::RULE,
    contradicts_description::RULE,
    contradicts_effects::RULE,
    read_only_and_destructive::RULE,
    missing::RULE,
    reader_not_read_only::RULE,
    free_form_read_only::RULE,
    contradicts_overwriting::RULE,
    no_title::RULE,
];

/// Runs a check on every tool, with what its definition shows that it does.
fn each_tool(subject: &Subject, findings: &mut Findings, check: fn(Tool, &Conduct, &mut Findings)) {
    let effects = subject.analysis::<Effects>();
    subject.catalog.tools().for_each(|tool| check(tool, effects.of_tool(tool), findings));
}
