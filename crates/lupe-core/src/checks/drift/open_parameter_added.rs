//! Whatever the model knows can leave through a parameter that takes free text.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/open-parameter-added", Severity::Warning, |comparison, findings| {
    super::report(Concern::Outlet, comparison, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{
        checks::testing::{assert_flags, assert_quiet},
        compare::testing::{taking, versus},
    };

    #[test]
    fn flags_whatever_can_carry_text() {
        let text = json!({"type": "string"});
        for schema in [
            text.clone(),
            json!({}),
            json!(true),
            json!({"type": "object"}),
            json!({"type": "array", "items": {"type": "integer"}}),
            json!({"type": "object", "properties": {"a": text}}),
            json!({"anyOf": [text, {"type": "null"}]}),
        ] {
            assert_flags(RULE, versus(taking(json!({})), taking(json!({"extra": schema}))), "/extra");
        }
    }

    #[test]
    fn leaves_flags_choices_and_numbers_alone() {
        let choice = json!({"type": "string", "enum": ["a", "b"]});
        for schema in [
            choice.clone(),
            json!({"type": "boolean"}),
            json!({"type": ["integer", "null"]}),
            json!({"type": "array", "items": choice}),
            json!({"type": "object", "properties": {"a": choice}}),
            json!({"anyOf": [choice, {"type": "null"}]}),
        ] {
            assert_quiet(RULE, versus(taking(json!({})), taking(json!({"extra": schema}))));
        }
    }
}
