//! Clients validate in a dialect of their own, whatever `$schema` says.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/schema-dialect", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if let Cause::OtherDialect(expect) = seen.cause {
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
    fn flags_a_draft_07_tuple() {
        assert_flags(
            RULE,
            with_schema(
                json!({"$schema": "http://json-schema.org/draft-07/schema#", "type": "object", "properties": {"p": {"type": "array", "items": [{}]}}}),
            ),
            "/items",
        );
    }

    #[test]
    fn leaves_the_label_alone_and_an_invalid_schema_to_the_spec_rule() {
        assert_quiet(
            RULE,
            with_schema(json!({"$schema": "http://json-schema.org/draft-07/schema#", "type": "object"})),
        );
        assert_quiet(
            RULE,
            with_schema(json!({"type": "object", "properties": {"p": {"type": "array", "items": [{}]}}})),
        );
    }
}
