//! Arguments are always an object, and the schema has to say so in exactly these words.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/root-not-object", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::SchemaRoot {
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
    fn flags_a_root_that_is_not_plainly_an_object() {
        assert_flags(RULE, with_schema(json!({"properties": {}})), "/inputSchema/type");
        assert_flags(RULE, with_schema(json!({"type": ["object"]})), "/inputSchema/type");
    }

    #[test]
    fn leaves_a_bare_label_to_its_own_rule() {
        assert_quiet(RULE, with_schema(json!({"$schema": "a"})));
    }

    #[test]
    fn flags_an_output_root_only_in_older_versions() {
        assert_flags(
            RULE,
            speaking("2025-06-18", with_fields(json!({"outputSchema": {"type": "string"}}))),
            "/outputSchema/type",
        );
        assert_quiet(RULE, with_fields(json!({"outputSchema": {"type": "string"}})));
    }
}
