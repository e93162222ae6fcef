//! Where the name gives nothing away, the description may still say that the tool writes.

use super::contradicts_name::Contradiction;
use crate::{
    catalog::Tool,
    checks::{Findings, Rule, Sdk, Severity},
    effects::Conduct,
};

pub const RULE: Rule =
    Rule::per_catalog("annotations/contradicts-description", Severity::Warning, |subject, findings| {
        super::each_tool(subject, findings, check);
    })
    .with_snippets(&Sdk::ALL);

fn check(tool: Tool, conduct: &Conduct, findings: &mut Findings) {
    if let Some(contradiction) = Contradiction::of(tool, conduct.described_action(tool))
        && Contradiction::of(tool, conduct.named_action(tool)).is_none()
        && let Some(description) = tool.field("description")
    {
        contradiction.report(description, "annotations-the-description", findings);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn read_only(name: &str, description: &str) -> serde_json::Value {
        json!({"name": name, "description": description, "annotations": {"readOnlyHint": true}})
    }

    #[test]
    fn flags_a_deleter_with_a_mild_name() {
        assert_flags(RULE, read_only("housekeeping", "Permanently deletes old rows."), "/readOnlyHint");
    }

    #[test]
    fn stays_quiet_in_doubt_and_where_the_name_tells() {
        assert_quiet(RULE, read_only("delete_rows", "Deletes rows."));
        assert_quiet(RULE, read_only("sum", "Adds two numbers."));
        assert_quiet(RULE, read_only("news", "Updates from the team."));
    }
}
