//! Fields inside a parameter need words too, though the parameter's own often carry them.

use super::explained::{Level, report_unexplained};
use crate::checks::{Rule, Sdk, Severity};

pub const RULE: Rule = Rule::per_tool("quality/undescribed-nested-parameter", Severity::Info, |tool, findings| {
    report_unexplained(Level::Nested, tool, findings);
})
.with_snippets(&Sdk::ALL);

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::quality::parameters::with_parameter;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_a_field_of_an_item() {
        assert_flags(RULE, with_parameter(json!({"items": {"properties": {"unit": {}}}})), "/unit/description");
    }

    #[test]
    fn accepts_what_the_parent_explains() {
        assert_quiet(RULE, with_parameter(json!({"description": "`unit` is kg or lb.", "properties": {"unit": {}}})));
    }

    #[test]
    fn ignores_unused_definitions_and_conditions() {
        let fields = json!({"properties": {"unit": {}}});
        assert_quiet(
            RULE,
            json!({"name": "t", "inputSchema": {"$defs": {"a": fields}, "properties": {"p": {"if": fields}}}}),
        );
    }
}
