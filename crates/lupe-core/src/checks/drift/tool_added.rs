//! Nobody has approved a new tool.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/tool-added", Severity::Warning, |comparison, findings| {
    super::report(Concern::NewTool, comparison, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{
        checks::testing::{assert_flags, assert_quiet},
        compare::testing::{tool, versus},
    };

    #[test]
    fn flags_a_new_tool() {
        assert_flags(
            RULE,
            versus(tool(json!({})), tool(json!({"name": "list_tags", "description": "Lists tags."}))),
            "/name",
        );
    }

    #[test]
    fn leaves_a_rename_alone() {
        assert_quiet(RULE, versus(tool(json!({})), tool(json!({"name": "search_notes"}))));
    }
}
