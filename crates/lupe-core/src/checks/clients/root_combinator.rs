//! Model APIs want a plain object at the root, though they take branches inside a parameter.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/root-combinator", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::RootCombinator {
            seen.report(findings).arg("key", seen.text());
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_the_root_only() {
        assert_flags(RULE, with_schema(json!({"type": "object", "oneOf": [{}]})), "/oneOf");
        assert_flags(RULE, with_schema(json!({"type": "object", "properties": {}, "not": {}})), "/not");
        assert_quiet(RULE, with_parameter(json!({"oneOf": [{}]})));
    }
}
