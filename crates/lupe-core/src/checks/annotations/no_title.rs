//! Without a title, clients show people the identifier.

use super::missing::can_be_annotated;
use crate::{
    catalog::Tool,
    checks::{Findings, Place, Rule, Sdk, Severity},
};

pub const RULE: Rule = Rule::per_tool("annotations/no-title", Severity::Info, check).with_snippets(&Sdk::ALL);

fn check(tool: Tool, findings: &mut Findings) {
    if can_be_annotated(tool) && tool.title().is_none_or(|title| title.trim().is_empty()) {
        findings.at(tool.node().get("title").map_or(Place::missing(tool.node(), "title"), Place::from));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn takes_the_title_from_either_place() {
        assert_flags(RULE, json!({"name": "a"}), "/title");
        assert_quiet(RULE, json!([{"name": "a", "title": "A"}, {"name": "b", "annotations": {"title": "B"}}]));
    }
}
