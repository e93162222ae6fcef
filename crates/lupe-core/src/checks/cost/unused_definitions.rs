//! Generators copy a whole API's definitions into every tool, and the model reads them all.

use crate::{
    checks::{Economy, Rule, Severity},
    fix::FixKind,
};

pub const RULE: Rule = Rule::per_catalog("cost/unused-definitions", Severity::Warning, |subject, findings| {
    super::report_fixes(FixKind::UnusedDefinitions, subject, findings);
})
.saving(Economy::ByFix(FixKind::UnusedDefinitions));

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::RULE;
    use crate::checks::{cost::assert_saves, testing::assert_quiet};

    fn tool(definitions: Value) -> Value {
        json!({"name": "a", "inputSchema": {"$defs": definitions, "properties": {"p": {"$ref": "#/$defs/b"}}}})
    }

    #[test]
    fn flags_what_nothing_refers_to() {
        let all = json!({"a": {"type": "string"}, "b": {"type": "number"}, "c": {}, "d": {"enum": [1, 2]}});
        assert_saves(RULE, tool(all), tool(json!({"b": {"type": "number"}})));
    }

    #[test]
    fn leaves_the_output_schema_which_is_not_counted() {
        assert_quiet(RULE, json!({"name": "a", "outputSchema": {"type": "object", "$defs": {"a": {}}}}));
    }
}
