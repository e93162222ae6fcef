//! A client that rewrites and shortens names can make two of them one. Model APIs refuse two that are equal.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/name-collision", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::NameCollision {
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
    fn flags_names_that_become_one() {
        assert_flags(RULE, json!([named("a.b"), named("a_b")]), "/1/name");
        let long = |end| named(&format!("{}{end}", "a".repeat(58)));
        assert_flags(RULE, json!([long(1), long(2)]), "/1/name");
    }

    #[test]
    fn flags_equal_names_and_tells_letter_case_apart() {
        assert_flags(RULE, json!([named("a"), named("a")]), "/1/name");
        assert_quiet(RULE, json!([named("a"), named("A")]));
    }
}
