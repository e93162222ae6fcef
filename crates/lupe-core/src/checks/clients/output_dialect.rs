//! The TypeScript SDK 1.x labels output schemas draft-07, and Claude Desktop refuses every label but 2020-12.

use crate::{
    checks::{Findings, Rule, Sdk, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule =
    Rule::per_catalog("clients/output-dialect", Severity::Error, check).with_snippets(&[Sdk::TypeScript]);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::OutputDialect {
            seen.report(findings).arg("dialect", seen.text());
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_draft_07_in_the_output_only() {
        assert_flags(
            RULE,
            with_fields(
                json!({"outputSchema": {"$schema": "http://json-schema.org/draft-07/schema#", "type": "object"}}),
            ),
            "/outputSchema/$schema",
        );
        assert_quiet(
            RULE,
            with_schema(json!({"$schema": "http://json-schema.org/draft-07/schema#", "type": "object"})),
        );
        assert_quiet(RULE, with_fields(json!({"outputSchema": {"type": "object"}})));
    }
}
