//! An approval file that was edited would make a changed catalog look approved.

use crate::{
    checks::{Findings, Rule, Severity},
    compare::Comparison,
};

pub const RULE: Rule = Rule::per_comparison("drift/fingerprint-mismatch", Severity::Error, check);

fn check(comparison: &Comparison, findings: &mut Findings) {
    if comparison.approval.as_ref().is_some_and(|approval| !approval.intact) {
        findings.at(comparison.approved.catalog.list());
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::{
        approval::SAMPLE,
        checks::testing::{assert_flags, assert_quiet},
        compare::testing::versus,
    };

    #[test]
    fn flags_an_edited_definition() {
        assert_flags(RULE, versus(SAMPLE.replace("Finds", "Loses").as_str(), SAMPLE), "/tools");
    }

    #[test]
    fn leaves_an_edited_note_alone() {
        assert_quiet(RULE, versus(SAMPLE.replace("Not before", "Never before").as_str(), SAMPLE));
    }
}
