//! A docstring that is sent as it stands in the source spends a token on the margin of every line.

use crate::{
    checks::{Economy, Rule, Sdk, Severity},
    fix::FixKind,
};

pub const RULE: Rule = Rule::per_catalog("cost/docstring-indentation", Severity::Info, |subject, findings| {
    super::report_fixes(FixKind::Indentation, subject, findings);
})
.saving(Economy::ByFix(FixKind::Indentation))
.with_snippets(&Sdk::ALL);

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::RULE;
    use crate::checks::{cost::assert_saves, testing::assert_quiet};

    fn tool(description: &str) -> Value {
        json!({"name": "add", "description": description, "inputSchema": {}})
    }

    #[test]
    fn flags_a_raw_docstring() {
        let raw = "\n    Adds \"two\" numbers.\n\n    Args:\n        a: First\n    ";
        assert_saves(RULE, tool(raw), tool("Adds \"two\" numbers.\n\nArgs:\n    a: First"));
    }

    #[test]
    fn leaves_an_indented_list() {
        assert_quiet(RULE, tool("Adds, in one of these modes:\n    - exact\n    - fast"));
    }
}
