//! Models copy defaults, and the server then refuses its own value.

use super::parameters::{owner_name, type_admits};
use crate::{
    catalog::Tool,
    checks::{Findings, Rule, Severity},
    messages::Arg,
};

pub const RULE: Rule = Rule::per_tool("quality/default-wrong-type", Severity::Warning, check);

fn check(tool: Tool, findings: &mut Findings) {
    for schema in tool.input_subschemas() {
        if let Some(default) = schema.node.get("default")
            && !default.is_null()
            && type_admits(schema.node, default) == Some(false)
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
    fn flags_a_quoted_number_and_a_fraction() {
        assert_flags(RULE, with_parameter(json!({"type": "integer", "default": "10"})), "/default");
        assert_flags(
            RULE,
            with_parameter(json!({"anyOf": [{"type": "integer"}, {"type": "null"}], "default": 0.5})),
            "/default",
        );
    }

    #[test]
    fn accepts_what_the_type_admits() {
        assert_quiet(RULE, with_parameter(json!({"type": ["string", "integer"], "default": 1.0})));
        assert_quiet(RULE, with_parameter(json!({"anyOf": [{"$ref": "#"}, {"type": "null"}], "default": 1})));
    }
}
