//! The `cost/…` rules.
//!
//! Each finding states the tokens that its remedy [saves](super::NewFinding::saves).

mod docstring_indentation;
mod generated_titles;
mod huge_enum;
mod large_catalog;
mod large_combination;
mod large_tool;
mod repeated_schema;
mod repeated_sentence;
mod too_many_tools;
mod unused_definitions;

use super::{Findings, Place, Rule};
use crate::{
    cost::Cost,
    fix::{FixKind, Plan},
    subject::Subject,
};

pub const RULES: &[Rule] = &[
    unused_definitions::RULE,
    large_catalog::RULE,
    too_many_tools::RULE,
    large_tool::RULE,
    large_combination::RULE,
    huge_enum::RULE,
    repeated_schema::RULE,
    repeated_sentence::RULE,
    generated_titles::RULE,
    docstring_indentation::RULE,
];

/// A repeat is worth a finding in this many tools, and where the further copies have this many bytes.
const FEWEST_REPEATING_TOOLS: usize = 3;
const FEWEST_REPEATED_BYTES: usize = 1_000;

/// Reports each tool in which fixes of this kind save tokens, at the first of them.
fn report_fixes(kind: FixKind, subject: &Subject, findings: &mut Findings) {
    let (plan, cost) = (subject.analysis::<Plan>(), subject.analysis::<Cost>());
    for tool in subject.catalog.tools() {
        let fixes = plan.of_tool(tool).iter().filter(|fix| fix.kind == kind);
        let counted = fixes.filter(|fix| cost.text_of(tool, subject.catalog.node(fix.edit.node)).is_some());
        let Some(first) = counted.clone().next() else { continue };
        let saved = plan.saving(&cost, tool, kind);
        if saved > 0 {
            let node = subject.catalog.node(first.edit.node);
            let place = if node.as_str().is_some() { node.into() } else { Place::key(node) };
            findings.at(place).arg("places", counted.map(|fix| fix.places).sum::<usize>()).saves(saved);
        }
    }
}

/// Asserts that the rule's one finding on `before` states the tokens that a full count of `after` has less.
#[cfg(test)]
#[track_caller]
fn assert_saves(rule: Rule, before: serde_json::Value, after: serde_json::Value) {
    use super::testing::Sample;
    let run = |sample: serde_json::Value| crate::Audit::with_rules(&sample.into_request(), &Default::default(), [rule]);
    let total = |audit: &crate::Audit| audit.subject().unwrap().analysis::<Cost>().total();
    assert_eq!(super::testing::findings(rule, before.clone()).len(), 1);
    let (before, after) = (run(before), run(after));
    assert_eq!(before.groups[0].listed[0].saving, Some(total(&before) - total(&after)));
    assert!(after.groups.is_empty(), "still reported after the remedy");
}
