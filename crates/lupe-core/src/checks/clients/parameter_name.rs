//! Names taken over from a web API, such as `$top` or `ids[]`, are more than Anthropic takes.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/parameter-name", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::ParameterName {
            seen.report(findings).arg("key", seen.text()).arg("limit", seen.tightest_limit());
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_characters_and_length() {
        assert_flags(RULE, with_schema(json!({"type": "object", "properties": {"$top": {}}})), "/$top");
        assert_flags(RULE, with_schema(json!({"type": "object", "properties": {"a".repeat(65): {}}})), "aaa");
    }

    #[test]
    fn takes_dots_and_nested_names() {
        assert_quiet(RULE, with_schema(json!({"type": "object", "properties": {"owner.page-size": {}}})));
        assert_quiet(RULE, with_schema(json!({"type": "object", "properties": {"a".repeat(64): {}}})));
        assert_quiet(RULE, with_parameter(json!({"properties": {"$top": {}}})));
    }
}
