//! `destructiveHint: false` promises that a tool only adds, which few authors know.

use super::contradicts_name::Contradiction;
use crate::{
    catalog::{Hint, Tool},
    checks::{Exhibit, Findings, Place, Rule, Severity},
    effects::{Conduct, Effect},
    messages::Message,
    words::{Deed, WordList, bytes_of, fold},
};

pub const RULE: Rule = Rule::per_catalog("annotations/contradicts-overwriting", Severity::Info, |subject, findings| {
    super::each_tool(subject, findings, check);
});

static OVERWRITING: WordList = WordList::new("overwriting");

fn check(tool: Tool, conduct: &Conduct, findings: &mut Findings) {
    let Some(hint) = tool.hint_set_to(Hint::Destructive, false) else { return };
    if tool.effective(Hint::ReadOnly) || conduct.has(Effect::Deletes) || Contradiction::is_in_a_verb(tool, conduct) {
        return;
    }
    let by_effect = [Effect::RunsCode, Effect::Pays].into_iter().find_map(|effect| conduct.sign(effect));
    let by_verb = || {
        let action = conduct.named_action(tool).filter(|action| action.deed() == Deed::Changes)?;
        let place = Place::from(tool.name_node()).mark(bytes_of(action.verb(), tool.name()));
        OVERWRITING.has(&fold(action.verb())).then_some((Message::new("annotations-overwrite"), place))
    };
    if let Some((can, place)) = by_effect.map(|sign| (sign.effect.as_ability(), sign.place.clone())).or_else(by_verb) {
        findings.at(hint).arg("can", can).exhibit(Message::new("annotations-shown-by"), Exhibit::Place(place));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn harmless(name: &str) -> serde_json::Value {
        json!({"name": name, "annotations": {"destructiveHint": false}})
    }

    #[test]
    fn flags_what_overwrites_or_pays() {
        assert_flags(RULE, harmless("update_board"), "/destructiveHint");
        assert_flags(RULE, harmless("pay_invoice"), "/destructiveHint");
    }

    #[test]
    fn leaves_what_adds_or_is_easily_undone() {
        assert_quiet(RULE, harmless("create_board"));
        assert_quiet(RULE, harmless("pause_job"));
    }
}
