//! A tool cannot both change nothing and destroy, and clients differ in which hint they believe.

use super::contradicts_name::Contradiction;
use crate::{
    catalog::{Hint, Tool},
    checks::{Findings, Rule, Severity},
    effects::Conduct,
};

pub const RULE: Rule =
    Rule::per_catalog("annotations/read-only-and-destructive", Severity::Warning, |subject, findings| {
        super::each_tool(subject, findings, check);
    });

fn check(tool: Tool, conduct: &Conduct, findings: &mut Findings) {
    if let Some(destructive) = tool.hint_set_to(Hint::Destructive, true)
        && tool.effective(Hint::ReadOnly)
        && Contradiction::of(tool, conduct.named_action(tool)).is_none()
    {
        findings.at(destructive);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_both_hints_together() {
        let hints = json!({"readOnlyHint": true, "destructiveHint": true});
        assert_flags(RULE, json!({"name": "get_user", "annotations": hints}), "/destructiveHint");
    }

    #[test]
    fn the_default_is_no_fault() {
        assert_quiet(RULE, json!({"name": "get_user", "annotations": {"readOnlyHint": true}}));
    }
}
