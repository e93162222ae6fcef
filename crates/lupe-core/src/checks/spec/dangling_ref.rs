//! A reference without a target passes the meta-schema, but no validator can compile it.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/dangling-ref", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::DanglingRef {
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
    fn flags_a_reference_to_nothing() {
        assert_flags(RULE, with_parameter(json!({"$ref": "#/$defs/gone"})), "/$ref");
        assert_flags(RULE, with_parameter(json!({"$ref": "#gone"})), "/$ref");
        assert_flags(RULE, with_parameter(json!({"$ref": "User"})), "/$ref");
    }

    #[test]
    fn follows_pointers_anchors_and_ids() {
        assert_quiet(RULE, with_parameter(json!({"$ref": "#"})));
        assert_quiet(RULE, with_parameter(json!({"$ref": "#a", "$defs": {"x": {"$anchor": "a"}}})));
        assert_quiet(
            RULE,
            with_parameter(json!({"$ref": "u.json", "$defs": {"x": {"$id": "https://example.com/u.json"}}})),
        );
        assert_quiet(RULE, with_parameter(json!({"$id": "inner", "$ref": "#/$defs/x", "$defs": {"x": {}}})));
        assert_quiet(RULE, with_parameter(json!({"default": {"$ref": "#/gone"}})));
    }
}
