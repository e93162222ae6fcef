//! The protocol allows a bare object schema; OpenAI does not.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/no-properties", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::NoProperties {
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
    fn flags_a_bare_root() {
        assert_flags(RULE, with_schema(json!({"type": "object"})), "/inputSchema/properties");
    }

    #[test]
    fn gives_no_verdict_without_evidence() {
        assert_quiet(RULE, with_schema(json!({"type": "object", "additionalProperties": false})));
        assert_quiet(RULE, with_parameter(json!({"type": "object"})));
    }
}
