//! A client asks for tools only where the handshake says that there are some.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/tools-undeclared", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::ToolsUndeclared {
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
    fn flags_a_handshake_without_the_capability() {
        let hello = json!({"protocolVersion": "2025-11-25", "capabilities": {"prompts": {}}});
        let paste = format!("{}\n{}", json!({"jsonrpc": "2.0", "id": 1, "result": hello}), enveloped(named("a")));
        assert_flags(RULE, paste.as_str(), "/tools");
    }

    #[test]
    fn takes_an_empty_declaration_and_needs_a_handshake() {
        assert_quiet(RULE, speaking("2025-11-25", named("a")));
        assert_quiet(RULE, enveloped(named("a")));
    }
}
