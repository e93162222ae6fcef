//! A client that parses strictly refuses the whole list for one missing field.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/missing-field", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::MissingField {
            seen.report(findings).arg("key", seen.text());
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_what_a_tool_an_icon_and_a_result_must_have() {
        assert_flags(RULE, json!([{"name": "a"}, named("b")]), "/0/inputSchema");
        assert_flags(RULE, json!([{"inputSchema": {"type": "object"}}, named("b")]), "/0/name");
        assert_flags(RULE, with_fields(json!({"icons": [{}]})), "/icons/0/src");
        assert_flags(RULE, json!({"tools": [], "resultType": "complete", "ttlMs": 0}), "/cacheScope");
    }

    #[test]
    fn flags_what_a_handshake_must_have() {
        let after = |handshake| answers([handshake, json!({"tools": [named("a")]})]);
        let mut hello = json!({"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}});
        assert_flags(RULE, after(hello.clone()), "/serverInfo");
        hello["serverInfo"] = json!({"name": "s"});
        assert_flags(RULE, after(hello), "/serverInfo/version");
    }

    #[test]
    fn flags_what_prompts_and_resources_must_have() {
        let info = json!({"name": "s", "version": "1"});
        let hello =
            json!({"protocolVersion": "2025-11-25", "capabilities": {"tools": {}, "prompts": {}}, "serverInfo": info});
        let beside = |list| answers([hello.clone(), json!({"tools": [named("a")]}), list]);
        assert_flags(
            RULE,
            beside(json!({"prompts": [{"name": "p", "arguments": [{}]}]})),
            "/prompts/0/arguments/0/name",
        );
        assert_flags(RULE, beside(json!({"resources": [{"name": "r"}]})), "/resources/0/uri");
        assert_flags(RULE, beside(json!({"resources": [{"name": "r", "uri": "a:b"}]})), "/capabilities/resources");
        assert_quiet(RULE, beside(json!({"prompts": [{"name": "p", "arguments": [{"name": "a"}]}]})));
    }

    #[test]
    fn demands_the_newest_result_fields_only_where_the_paste_shows_that_version() {
        assert_quiet(RULE, enveloped(named("a")));
        assert_quiet(RULE, speaking("2025-06-18", named("a")));
    }

    #[test]
    fn does_not_blame_the_server_for_a_vendors_array() {
        assert_quiet(RULE, r#"[{"type": "function", "function": {"name": "a"}}]"#);
    }
}
