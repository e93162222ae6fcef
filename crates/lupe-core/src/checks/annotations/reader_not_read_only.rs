//! A reader that is not marked as one makes clients ask the user before every call.

use super::missing::has_hints;
use crate::{
    catalog::{Hint, Tool},
    checks::{Findings, Place, Rule, Sdk, Severity},
    effects::Conduct,
    messages::Arg,
    words::{Deed, WordList, name_words, prose_words},
};

pub const RULE: Rule = Rule::per_catalog("annotations/reader-not-read-only", Severity::Warning, |subject, findings| {
    super::each_tool(subject, findings, check);
})
.with_snippets(&Sdk::ALL);

static SIDE_EFFECTS: WordList = WordList::new("side-effects");

fn check(tool: Tool, conduct: &Conduct, findings: &mut Findings) {
    let Some(annotations) = tool.field("annotations") else { return };
    if tool.effective(Hint::ReadOnly) || !has_hints(tool) || !conduct.signs.is_empty() {
        return;
    }
    let Some(action) = conduct.named_action(tool).filter(|action| action.deed() == Deed::Reads) else { return };
    let mut words = name_words(tool.name()).chain(prose_words(tool.description().unwrap_or_default()));
    let may_write =
        words.any(|word| SIDE_EFFECTS.has(&word) || matches!(&*word, "sql" | "query" | "submit" | "submits"));
    if !may_write {
        let key = Hint::ReadOnly.key();
        findings
            .at(annotations.get(key).map_or(Place::missing(annotations, key), Place::from))
            .arg("verb", Arg::code(action.verb()));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_a_plain_reader() {
        assert_flags(RULE, json!({"name": "list_users", "annotations": {"openWorldHint": false}}), "/readOnlyHint");
    }

    #[test]
    fn believes_a_stated_side_effect() {
        let hints = json!({"readOnlyHint": false});
        assert_quiet(
            RULE,
            json!({"name": "get_mail", "description": "Gets mail and marks it as read.", "annotations": hints}),
        );
        let saves = json!({"properties": {"output_path": {}}});
        assert_quiet(RULE, json!({"name": "get_chart", "inputSchema": saves, "annotations": hints}));
        assert_quiet(RULE, json!({"name": "list_users"}));
    }
}
