//! `name: str = None` in Python gives a default that the type forbids. It only hurts if the model sends it.

use super::parameters::{owner_name, type_admits};
use crate::{
    catalog::Tool,
    checks::{Findings, Rule, Sdk, Severity},
    json::Node,
    messages::Arg,
};

pub const RULE: Rule = Rule::per_tool("quality/null-default", Severity::Info, check).with_snippets(&Sdk::ALL);

fn check(tool: Tool, findings: &mut Findings) {
    for schema in tool.input_subschemas() {
        if let Some(default) = schema.node.get("default")
            && default.is_null()
            && type_admits(schema.node, default) == Some(false)
            && schema.node.get("nullable").and_then(Node::as_bool) != Some(true)
        {
            findings.at(default).arg("parameter", Arg::code(owner_name(schema)));
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::quality::parameters::with_parameter;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_null_for_a_string() {
        assert_flags(RULE, with_parameter(json!({"type": "string", "default": null})), "/default");
    }

    #[test]
    fn accepts_an_optional() {
        assert_quiet(RULE, with_parameter(json!({"anyOf": [{"type": "string"}, {"type": "null"}], "default": null})));
    }
}
