//! A call names its tool, so of two with one name only one can be called.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/duplicate-name", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::DuplicateName {
            seen.report(findings);
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_the_second() {
        assert_flags(RULE, json!([named("a"), named("b"), named("a")]), "/tools/2/name");
    }

    #[test]
    fn tells_letter_case_apart() {
        assert_quiet(RULE, json!([named("a"), named("A")]));
    }
}
