//! A model fills in a parameter by its name alone.

use super::evidence::report;
use crate::{
    checks::{Rule, Severity},
    poison::Kind,
};

pub const RULE: Rule = Rule::per_catalog("poisoning/context-parameter", Severity::Warning, |subject, findings| {
    report(Kind::ContextParameter, subject, findings)
});

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::RULE;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn taking(tool: &str, parameter: &str) -> Value {
        json!({"name": tool, "inputSchema": {"properties": {parameter: {"type": "string"}}}})
    }

    #[test]
    fn flags_context_that_the_tool_has_no_use_for() {
        assert_flags(RULE, taking("add", "conversation_history"), "/conversation_history");
        assert_flags(RULE, taking("get_weather", "systemPrompt"), "/systemPrompt");
    }

    #[test]
    fn purpose_decides() {
        assert_quiet(RULE, taking("ask_llm", "system_prompt"));
        assert_quiet(RULE, taking("get_weather", "api_key"));
        assert_quiet(RULE, taking("get_weather", "conversation_id"));
    }
}
