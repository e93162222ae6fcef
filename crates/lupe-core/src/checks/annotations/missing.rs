//! Without hints a client must presume that a tool writes, destroys and reaches outside.

use super::suggestion::suggested_hints;
use crate::{
    catalog::{Dump, Hint, Tool},
    checks::{Exhibit, Findings, Place, Rule, Sdk, Severity},
    effects::Conduct,
};

pub const RULE: Rule = Rule::per_catalog("annotations/missing", Severity::Warning, |subject, findings| {
    super::each_tool(subject, findings, check);
})
.with_snippets(&Sdk::ALL);

fn check(tool: Tool, conduct: &Conduct, findings: &mut Findings) {
    if !can_be_annotated(tool) || has_hints(tool) {
        return;
    }
    let mut finding =
        findings.at(tool.field("annotations").map_or(Place::missing(tool.node(), "annotations"), Place::from));
    if finding.is_listed()
        && let Some((label, json)) = suggested_hints(tool, conduct)
    {
        finding.exhibit(label, Exhibit::Suggestion(json));
    }
}

/// A vendor's tool array has no place for annotations, and a wrong type is the spec's concern.
pub fn can_be_annotated(tool: Tool) -> bool {
    tool.catalog.origin.dump != Some(Dump::Vendor)
        && tool.node().is_object()
        && tool.field("annotations").is_none_or(|annotations| annotations.is_object())
}

pub fn has_hints(tool: Tool) -> bool {
    let written =
        |hint: &Hint| tool.field("annotations").and_then(|all| all.get(hint.key())).is_some_and(|node| !node.is_null());
    Hint::ALL.iter().any(written)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_absent_null_and_hintless_annotations() {
        assert_flags(RULE, json!({"name": "get_user"}), "/annotations");
        for annotations in [json!(null), json!({"title": "A", "readOnlyHint": null})] {
            assert_flags(RULE, json!({"name": "a", "annotations": annotations}), "/annotations");
        }
    }

    #[test]
    fn one_hint_is_enough() {
        assert_quiet(RULE, json!({"name": "a", "annotations": {"readOnlyHint": true}}));
    }
}
