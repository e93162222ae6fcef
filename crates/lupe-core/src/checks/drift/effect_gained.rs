//! What a tool can newly do matters more than the parameter or the sentence that shows it.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/effect-gained", Severity::Warning, |comparison, findings| {
    super::report_each(|concern| matches!(concern, Concern::Gained { .. }), comparison, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::RULE;
    use crate::{
        Language,
        checks::testing::{assert_flags, assert_quiet},
        compare::testing::versus,
    };

    fn find(description: &str, properties: Value) -> Value {
        let schema = json!({"type": "object", "properties": properties});
        json!({"name": "browser_find", "description": description, "inputSchema": schema, "annotations": {"readOnlyHint": true}})
    }

    #[test]
    fn names_the_effect_first() {
        let saving = json!({"text": {}, "depth": {}, "filename": {"description": "Save the results to a file."}});
        let request = versus(find("Searches.", json!({"text": {}})), find("Searches the page.", saving));
        assert_flags(RULE, request.clone(), "/filename");
        let changes = crate::audit(&request).report(Language::English).changes.unwrap();
        let first = &changes[0].message;
        assert!(first.starts_with("Read-only `browser_find` can now write files: new parameter `filename`"), "{first}");
    }

    #[test]
    fn flags_a_new_action() {
        let with = |actions| find("", json!({"action": {"description": "The action to perform", "enum": actions}}));
        assert_flags(RULE, versus(with(json!(["list"])), with(json!(["list", "delete"]))), "/enum");
    }

    #[test]
    fn an_effect_that_was_there_before_is_not_gained() {
        let before = find("Searches.", json!({"output_path": {}}));
        assert_quiet(RULE, versus(before, find("Searches.", json!({"output_path": {}, "output_dir": {}}))));
    }
}
