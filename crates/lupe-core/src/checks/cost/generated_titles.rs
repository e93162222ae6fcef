//! Pydantic gives every parameter a `title` that spells its name again.

use crate::{
    checks::{Economy, Rule, Sdk, Severity},
    fix::FixKind,
};

pub const RULE: Rule = Rule::per_catalog("cost/generated-titles", Severity::Info, |subject, findings| {
    super::report_fixes(FixKind::GeneratedTitles, subject, findings);
})
.saving(Economy::ByFix(FixKind::GeneratedTitles))
.with_snippets(&[Sdk::Python]);

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::RULE;
    use crate::checks::{cost::assert_saves, testing::assert_quiet};

    fn tool(user_id: Value) -> Value {
        json!({"name": "a", "title": "A", "inputSchema": {"properties": {"user_id": user_id}}})
    }

    #[test]
    fn flags_a_title_that_repeats_the_name() {
        assert_saves(RULE, tool(json!({"title": "User Id", "type": "string"})), tool(json!({"type": "string"})));
    }

    #[test]
    fn leaves_a_written_title_and_that_of_the_tool() {
        assert_quiet(RULE, tool(json!({"title": "The account", "type": "string"})));
    }
}
