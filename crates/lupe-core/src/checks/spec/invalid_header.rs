//! A Streamable HTTP client must drop a tool whose `x-mcp-header` breaks a rule.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/invalid-header", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if let Cause::Header(fault) = seen.cause {
            seen.report(findings).arg("fault", format!("{fault:?}"));
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_each_rule() {
        assert_flags(RULE, with_parameter(json!({"type": "string", "x-mcp-header": "a b"})), "/x-mcp-header");
        assert_flags(RULE, with_parameter(json!({"type": "string", "x-mcp-header": ""})), "/x-mcp-header");
        assert_flags(RULE, with_parameter(json!({"type": "number", "x-mcp-header": "A"})), "/x-mcp-header");
        assert_flags(
            RULE,
            with_parameter(json!({"type": "integer", "maximum": 1e18, "x-mcp-header": "A"})),
            "/x-mcp-header",
        );
        assert_flags(RULE, with_parameter(json!({"items": {"type": "string", "x-mcp-header": "A"}})), "/x-mcp-header");
        let header = |name| json!({"type": "string", "x-mcp-header": name});
        assert_flags(
            RULE,
            with_parameter(json!({"properties": {"a": header("Site"), "b": header("site")}})),
            "/b/x-mcp-header",
        );
    }

    #[test]
    fn flags_a_nullable_type_as_clients_do() {
        assert_flags(RULE, with_parameter(json!({"type": ["string", "null"], "x-mcp-header": "A"})), "/x-mcp-header");
    }

    #[test]
    fn takes_nested_properties_and_ignores_older_versions() {
        assert_quiet(RULE, with_parameter(json!({"properties": {"a": {"type": "boolean", "x-mcp-header": "A"}}})));
        assert_quiet(RULE, speaking("2025-06-18", with_parameter(json!({"type": "number", "x-mcp-header": "A"}))));
    }
}
