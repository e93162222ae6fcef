//! The tool still loads everywhere, but some client loses part of it or fails in some setups.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/partly-supported", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::PartlySupported
            && let Some((trigger, remedy)) = seen.gravest_trigger()
        {
            seen.report(findings).arg("trigger", trigger).arg("remedy", remedy);
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_what_only_warns() {
        assert_flags(RULE, with_schema(json!({"type": "object", "properties": {}, "if": {}, "then": {}})), "/if");
        assert_flags(RULE, with_fields(json!({"description": "a".repeat(4097)})), "/description");
        assert_flags(RULE, with_fields(json!({"execution": {"taskSupport": "required"}})), "/taskSupport");
    }

    #[test]
    fn leaves_what_breaks_and_what_is_routine_alone() {
        assert_quiet(RULE, with_schema(json!({"type": "object", "oneOf": [{}]})));
        assert_quiet(RULE, with_parameter(json!({"type": "integer", "minimum": 1})));
    }
}
