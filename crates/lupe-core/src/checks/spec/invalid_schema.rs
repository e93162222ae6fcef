//! A schema must be valid in the dialect that it declares, or else in 2020-12.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/invalid-schema", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if let Cause::InvalidSchema(expect) = seen.cause {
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
    fn flags_what_the_meta_schema_refuses() {
        assert_flags(RULE, with_parameter(json!({"type": "int"})), "/p/type");
        assert_flags(RULE, with_parameter(json!({"required": true})), "/p/required");
        assert_flags(RULE, with_parameter(json!({"minimum": "1"})), "/p/minimum");
        assert_flags(
            RULE,
            with_fields(json!({"outputSchema": {"type": "object", "anyOf": []}})),
            "/outputSchema/anyOf",
        );
    }

    #[test]
    fn judges_by_the_declared_dialect() {
        assert_flags(
            RULE,
            with_schema(json!({"type": "object", "properties": {"p": {"type": "array", "items": [{}]}}})),
            "/items",
        );
        assert_quiet(
            RULE,
            with_schema(
                json!({"$schema": "http://json-schema.org/draft-07/schema#", "type": "object", "properties": {"p": {"type": "array", "items": [{}]}}}),
            ),
        );
        assert_quiet(
            RULE,
            speaking(
                "2025-06-18",
                with_schema(json!({"type": "object", "properties": {"p": {"type": "array", "items": [{}]}}})),
            ),
        );
        assert_quiet(
            RULE,
            with_schema(
                json!({"$schema": "http://json-schema.org/draft-04/schema#", "minimum": 0, "exclusiveMinimum": true}),
            ),
        );
    }

    #[test]
    fn leaves_data_names_and_unknown_keywords_alone() {
        assert_quiet(
            RULE,
            with_parameter(
                json!({"default": {"type": "int"}, "nullable": 1, "format": "uint32", "properties": {"type": {}}}),
            ),
        );
    }

    #[test]
    fn judges_the_last_value_of_a_repeated_key() {
        assert_quiet(
            RULE,
            r#"[{"name": "a", "inputSchema": {"not": {"type": "int"}, "not": {}, "type": 1, "type": "object"}}]"#,
        );
    }
}
