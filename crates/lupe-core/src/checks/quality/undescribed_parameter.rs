//! The model has to guess the meaning and the format of a parameter that nothing explains.

use super::explained::{Level, report_unexplained};
use crate::checks::{Rule, Sdk, Severity};

pub const RULE: Rule = Rule::per_tool("quality/undescribed-parameter", Severity::Warning, |tool, findings| {
    report_unexplained(Level::Top, tool, findings);
})
.with_snippets(&Sdk::ALL);

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::quality::parameters::with_parameter;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn tool(description: &str) -> serde_json::Value {
        json!({"name": "t", "description": description, "inputSchema": {"properties": {"area": {"type": "string"}}}})
    }

    #[test]
    fn a_passing_word_explains_nothing() {
        assert_flags(RULE, tool("Gives the weather in an area today."), "/area/description");
    }

    #[test]
    fn accepts_a_name_or_a_schema_that_says_it_all() {
        let properties = json!({"limit": {}, "project_id": {}, "includeArchived": {"type": "boolean"}, "unit": {"enum": ["kg", "lb"]}});
        assert_quiet(RULE, json!({"name": "t", "inputSchema": {"properties": properties}}));
    }

    #[test]
    fn accepts_an_args_section_or_a_list() {
        for text in [
            "Args:\n  area (str): Its English name",
            "Takes:\n- area is a name",
            ":param area: name",
            "`area` is a name.",
        ] {
            assert_quiet(RULE, tool(text));
        }
    }

    #[test]
    fn looks_behind_references_and_branches() {
        let mut tool = with_parameter(json!({"anyOf": [{"$ref": "#/$defs/a"}, {"type": "null"}]}));
        tool["inputSchema"]["$defs"] = json!({"a": {"description": "A place"}});
        assert_quiet(RULE, tool);
    }

    #[test]
    fn ends_on_a_cycle() {
        assert_quiet(RULE, with_parameter(json!({"$ref": "#/properties/p"})));
    }
}
