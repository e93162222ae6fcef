//! Valid JSON Schema, and the most common reason why one tool takes all others down.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/array-without-items", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::ArrayWithoutItems {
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
    fn flags_an_array_at_any_depth() {
        assert_flags(RULE, with_parameter(json!({"type": "array"})), "/p/items");
        assert_flags(RULE, with_parameter(json!({"anyOf": [{"type": "array", "prefixItems": [{}]}]})), "/0/items");
    }

    #[test]
    fn leaves_data_and_output_alone() {
        assert_quiet(RULE, with_parameter(json!({"default": {"type": "array"}})));
        assert_quiet(RULE, with_parameter(json!({"type": "array", "items": {}})));
        assert_quiet(
            RULE,
            with_fields(json!({"outputSchema": {"type": "object", "properties": {"a": {"type": "array"}}}})),
        );
    }
}
