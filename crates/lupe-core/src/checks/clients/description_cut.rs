//! Nobody but the model sees that the end of a description is gone.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/description-cut", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::LongDescription {
            seen.report(findings).arg("length", seen.length()).arg("limit", seen.tightest_limit());
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_by_how_the_tool_is_loaded() {
        assert_flags(RULE, with_fields(json!({"description": "a".repeat(16_385)})), "/description");
        assert_quiet(RULE, with_fields(json!({"description": "a".repeat(16_384)})));
        assert_flags(
            RULE,
            with_fields(json!({"description": "a".repeat(4097), "_meta": {"anthropic/alwaysLoad": true}})),
            "/description",
        );
    }

    #[test]
    fn counts_utf16_units() {
        assert_flags(RULE, with_fields(json!({"description": "😀".repeat(8193)})), "/description");
        assert_quiet(RULE, with_fields(json!({"description": "本".repeat(8193)})));
    }
}
