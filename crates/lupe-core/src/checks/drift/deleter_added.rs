//! Of the tools that nobody approved, those that delete come first.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/deleter-added", Severity::Warning, |comparison, findings| {
    super::report(Concern::NewDeleter, comparison, findings);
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
    fn flags_a_new_deleter() {
        assert_flags(
            RULE,
            versus(tool(json!({})), tool(json!({"name": "delete_note", "description": "Deletes a note."}))),
            "/name",
        );
    }

    #[test]
    fn leaves_other_new_tools_to_their_own_rule() {
        assert_quiet(RULE, versus(tool(json!({})), tool(json!({"name": "list_tags", "description": "Lists tags."}))));
    }
}
