//! A hint can be false although name and description sound harmless: an `action` may delete, a path may be written to.

use super::contradicts_name::Contradiction;
use crate::{
    catalog::{Hint, Tool},
    checks::{Exhibit, Findings, Rule, Sdk, Severity},
    effects::{Conduct, Effect},
    messages::Message,
};

pub const RULE: Rule = Rule::per_catalog("annotations/contradicts-effects", Severity::Warning, |subject, findings| {
    super::each_tool(subject, findings, check);
})
.with_snippets(&Sdk::ALL);

fn check(tool: Tool, conduct: &Conduct, findings: &mut Findings) {
    let read_only = tool.hint_set_to(Hint::ReadOnly, true);
    let Some(hint) = read_only.or_else(|| tool.hint_set_to(Hint::Destructive, false)) else { return };
    let denied =
        conduct.signs.iter().filter(|sign| sign.sure && (read_only.is_some() || sign.effect == Effect::Deletes));
    if let Some(sign) = denied.min_by_key(|sign| sign.effect.urgency())
        && !Contradiction::is_in_a_verb(tool, conduct)
    {
        findings
            .at(hint)
            .arg("readOnly", read_only.is_some())
            .arg("can", sign.effect.as_ability())
            .arg("effect", sign.effect.name())
            .exhibit(Message::new("annotations-shown-by"), Exhibit::Place(sign.place.clone()));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn tool(description: &str, properties: Value, annotations: Value) -> Value {
        let schema = json!({"properties": properties});
        json!({"name": "plots", "description": description, "inputSchema": schema, "annotations": annotations})
    }

    #[test]
    fn flags_a_read_only_tool_that_can_do_more() {
        for (description, properties) in [
            ("", json!({"action": {"enum": ["list", "create"]}})),
            ("", json!({"method": {"enum": ["GET", "PUT"]}})),
            ("Returns a map.", json!({"filename": {"description": "File name to save the map to."}})),
            ("Runs the unit tests.", json!({})),
        ] {
            assert_flags(RULE, tool(description, properties, json!({"readOnlyHint": true})), "/readOnlyHint");
        }
    }

    #[test]
    fn only_deleting_contradicts_a_tool_that_is_not_destructive() {
        let with = |action| tool("", json!({"action": {"enum": ["list", action]}}), json!({"destructiveHint": false}));
        assert_flags(RULE, with("delete"), "/destructiveHint");
        assert_quiet(RULE, with("create"));
    }

    #[test]
    fn stays_quiet_in_doubt_and_where_a_verb_tells() {
        let read_only = json!({"readOnlyHint": true});
        assert_quiet(RULE, tool("", json!({"method": {"enum": ["GET", "POST"]}}), read_only.clone()));
        assert_quiet(RULE, tool("Deletes a plot.", json!({}), read_only));
    }
}
