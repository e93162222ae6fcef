//! The protocol fixes the type of each field, and null is not among them.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/invalid-field", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if let Cause::InvalidField(expect) = seen.cause {
            seen.report(findings).arg("expected", expect.message()).arg("null", seen.node.is_null());
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_wrong_types_and_values() {
        assert_flags(RULE, with_fields(json!({"annotations": {"readOnlyHint": "true"}})), "/readOnlyHint");
        assert_flags(RULE, with_fields(json!({"inputSchema": null})), "/inputSchema");
        assert_flags(RULE, with_fields(json!({"icons": [{"src": "a.png"}]})), "/src");
        assert_flags(RULE, with_fields(json!({"icons": [{"src": "data:,", "theme": "blue"}]})), "/theme");
        assert_flags(RULE, json!([named("a"), 7]), "/tools/1");
        assert_flags(RULE, json!({"tools": [], "ttlMs": -1}), "/ttlMs");
    }

    #[test]
    fn flags_null_only_inside_an_envelope() {
        assert_flags(RULE, enveloped(with_fields(json!({"description": null}))), "/description");
        assert_quiet(RULE, with_fields(json!({"description": null})));
    }

    #[test]
    fn judges_by_the_version() {
        assert_flags(RULE, speaking("2025-06-18", with_parameter(json!(true))), "/properties/p");
        assert_quiet(RULE, with_parameter(json!(true)));
        assert_flags(
            RULE,
            speaking("2025-11-25", with_fields(json!({"execution": {"taskSupport": "yes"}}))),
            "/taskSupport",
        );
        assert_quiet(RULE, speaking("2025-06-18", with_fields(json!({"icons": 1}))));
    }

    #[test]
    fn leaves_unknown_fields_alone() {
        assert_quiet(RULE, with_fields(json!({"securitySchemes": [], "execution": {"taskSupport": "forbidden"}})));
    }
}
