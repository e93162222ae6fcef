//! A read-only hint lets clients run a tool unasked, so a false one is worse than none.

use crate::{
    catalog::{Hint, Tool},
    checks::{Exhibit, Findings, Place, Rule, Sdk, Severity},
    effects::Conduct,
    json::Node,
    messages::{Arg, Message},
    words::{Action, bytes_of},
};

pub const RULE: Rule = Rule::per_catalog("annotations/contradicts-name", Severity::Error, |subject, findings| {
    super::each_tool(subject, findings, check);
})
.with_snippets(&Sdk::ALL);

fn check(tool: Tool, conduct: &Conduct, findings: &mut Findings) {
    if let Some(contradiction) = Contradiction::of(tool, conduct.named_action(tool)) {
        contradiction.report(tool.name_node(), "annotations-the-name", findings);
    }
}

/// A hint that denies what a verb says.
pub struct Contradiction<'a> {
    action: Action<'a>,
    hint: Node<'a>,
    claims_read_only: bool,
}

impl<'a> Contradiction<'a> {
    pub fn of(tool: Tool<'a>, action: Option<Action<'a>>) -> Option<Self> {
        let read_only = tool.hint_set_to(Hint::ReadOnly, true);
        let hint = read_only.or_else(|| tool.hint_set_to(Hint::Destructive, false))?;
        let action = action?;
        let claims_read_only = read_only.is_some();
        (action.deletes() || (claims_read_only && action.writes())).then_some(Self { action, hint, claims_read_only })
    }

    /// Whether the verb of the name or the description contradicts a hint.
    pub fn is_in_a_verb(tool: Tool<'a>, conduct: &Conduct) -> bool {
        [conduct.named_action(tool), conduct.described_action(tool)]
            .into_iter()
            .any(|verb| Self::of(tool, verb).is_some())
    }

    /// `source` is the string that holds the verb.
    pub fn report(self, source: Node, label: &'static str, findings: &mut Findings) {
        let verb = self.action.verb();
        let bytes = bytes_of(verb, source.as_str().unwrap_or(verb));
        findings
            .at(self.hint)
            .arg("verb", Arg::code(verb))
            .arg("deletes", self.action.deletes())
            .arg("readOnly", self.claims_read_only)
            .exhibit(Message::new(label), Exhibit::Place(Place::from(source).mark(bytes)));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_a_read_only_writer() {
        assert_flags(
            RULE,
            json!({"name": "crm.contact.update", "annotations": {"readOnlyHint": true}}),
            "/readOnlyHint",
        );
    }

    #[test]
    fn flags_a_harmless_deleter() {
        assert_flags(
            RULE,
            json!({"name": "drop_table", "annotations": {"destructiveHint": false}}),
            "/destructiveHint",
        );
    }

    #[test]
    fn leaves_true_and_absent_hints_alone() {
        assert_quiet(RULE, json!({"name": "get_deleted_items", "annotations": {"readOnlyHint": true}}));
        let drop = "Drop files onto an element.";
        assert_quiet(
            RULE,
            json!({"name": "browser_drop", "description": drop, "annotations": {"destructiveHint": false}}),
        );
        assert_quiet(RULE, json!({"name": "create_note", "annotations": {"destructiveHint": false}}));
        assert_quiet(RULE, json!({"name": "delete_note", "annotations": {"readOnlyHint": false}}));
    }
}
