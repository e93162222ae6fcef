//! A generator that does not understand its input leaves only `$schema`, and the parameters are lost.

use crate::{
    catalog::Tool,
    checks::{Findings, Rule, Severity},
};

pub const RULE: Rule = Rule::per_tool("quality/schema-generation-failed", Severity::Error, check);

fn check(tool: Tool, findings: &mut Findings) {
    if let Some(schema) = tool.input_schema().filter(|schema| schema.len() == 1 && schema.get("$schema").is_some()) {
        findings.at(schema);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_a_schema_of_nothing_else() {
        assert_flags(RULE, json!({"name": "t", "inputSchema": {"$schema": "x"}}), "/inputSchema");
    }

    #[test]
    fn accepts_a_tool_without_parameters() {
        assert_quiet(RULE, json!({"name": "t", "inputSchema": {"$schema": "x", "type": "object", "properties": {}}}));
    }
}
