//! The more parameters a tool has, the more of them a model fills without need.

use crate::{
    catalog::Tool,
    checks::{Findings, Place, Rule, Severity},
};

pub const RULE: Rule = Rule::per_tool("quality/wide-schema", Severity::Info, check);

const MOST_PARAMETERS: usize = 20;

fn check(tool: Tool, findings: &mut Findings) {
    let properties = tool.input_schema().and_then(|schema| schema.get("properties"));
    if let Some(properties) = properties.filter(|all| all.is_object() && all.len() > MOST_PARAMETERS) {
        findings.at(Place::key(properties)).arg("parameters", properties.len()).arg("most", MOST_PARAMETERS);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn tool(parameters: usize) -> serde_json::Value {
        let properties: serde_json::Map<_, _> = (0..parameters).map(|i| (format!("p{i}"), json!({}))).collect();
        json!({"name": "t", "inputSchema": {"properties": properties}})
    }

    #[test]
    fn flags_only_past_the_limit() {
        assert_flags(RULE, tool(MOST_PARAMETERS + 1), "/properties");
        assert_quiet(RULE, tool(MOST_PARAMETERS));
    }
}
