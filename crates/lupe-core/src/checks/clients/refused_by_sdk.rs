//! Many hosts parse the list with the TypeScript SDK 1.x, which refuses some things that the protocol allows.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/refused-by-sdk", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if let Cause::RefusedBySdk(expect) = seen.cause {
            seen.report(findings).arg("expected", expect.message()).arg("remedy", seen.schema_remedy(expect));
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_what_only_the_newest_version_allows() {
        assert_flags(RULE, with_parameter(json!(true)), "/properties/p");
        assert_flags(RULE, with_fields(json!({"outputSchema": {"type": "array"}})), "/outputSchema/type");
    }

    #[test]
    fn flags_an_output_schema_that_will_not_compile() {
        assert_flags(
            RULE,
            with_fields(json!({"outputSchema": {"type": "object", "properties": {"a": {"pattern": "(?P<x>a)"}}}})),
            "/pattern",
        );
        assert_flags(
            RULE,
            with_fields(json!({"outputSchema": {"type": "object", "properties": {"a": {"nullable": true}}}})),
            "/nullable",
        );
    }

    #[test]
    fn leaves_a_broken_must_to_the_spec_rule() {
        assert_quiet(RULE, speaking("2025-06-18", with_parameter(json!(true))));
        assert_quiet(
            RULE,
            with_fields(json!({"outputSchema": {"type": "object", "properties": {"a": {"type": "int"}}}})),
        );
    }

    #[test]
    fn leaves_unused_definitions_alone() {
        assert_quiet(RULE, with_fields(json!({"outputSchema": {"type": "object", "$defs": {"a": {"pattern": "("}}}})));
    }
}
