//! Guesses hints from a tool's effects. Only the author knows, so they are shown and never applied.

use crate::{
    catalog::{Hint, Tool},
    effects::{Conduct, Effect},
    messages::{Arg, Message},
    words::{Deed, WordList, name_words, prose_words},
};

static OPEN_WORLD: WordList = WordList::new("open-world");

/// What the guess rests on, and the `annotations` member as JSON.
pub fn suggested_hints(tool: Tool, conduct: &Conduct) -> Option<(Message, String)> {
    let action = conduct.named_action(tool).or_else(|| conduct.described_action(tool));
    let gravest = conduct.effects().into_iter().min_by_key(|effect| effect.urgency());
    let (label, mut hints) = match gravest {
        None => {
            let verb = Arg::code(action.filter(|action| action.deed().reads())?.verb());
            (Message::new("annotations-suggested-for-reader").arg("verb", verb), vec![(Hint::ReadOnly, true)])
        }
        Some(effect) => {
            // What changes a thing overwrites it, and a file may exist already.
            let only_adds = matches!(effect, Effect::Writes | Effect::Sends)
                && action.is_some_and(|action| action.deed() == Deed::Adds);
            let label = Message::new("annotations-suggested").arg("can", effect.as_ability());
            (label, vec![(Hint::ReadOnly, false), (Hint::Destructive, !only_adds)])
        }
    };
    let mut words = name_words(tool.name()).chain(prose_words(tool.description().unwrap_or_default()).take(24));
    if conduct.has(Effect::Sends) || words.any(|word| OPEN_WORLD.has(&word)) {
        hints.push((Hint::OpenWorld, true));
    }
    let members: Vec<_> = hints.iter().map(|(hint, value)| format!("\"{}\": {value}", hint.key())).collect();
    Some((label, format!("\"annotations\": {{ {} }}", members.join(", "))))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::{checks::testing::catalog, effects::Effects, subject::Subject};

    fn suggest(tool: Value) -> Option<String> {
        let subject = Subject::new(catalog(tool), Default::default());
        let tool = subject.catalog.tool(0);
        super::suggested_hints(tool, subject.analysis::<Effects>().of_tool(tool)).map(|(_, json)| json)
    }

    #[test]
    fn follows_the_verb() {
        let named = |name| suggest(json!({"name": name}));
        assert_eq!(named("web_search").unwrap(), r#""annotations": { "readOnlyHint": true, "openWorldHint": true }"#);
        assert!(named("create_note").unwrap().contains(r#""destructiveHint": false"#));
        assert_eq!(named("weather"), None);
    }

    #[test]
    fn follows_the_effects_where_the_verb_sounds_milder() {
        let saves = json!({"name": "get_chart", "inputSchema": {"properties": {"output_path": {}}}});
        for tool in
            [json!({"name": "refund_customer", "description": "Refund a customer"}), json!({"name": "run_sql"}), saves]
        {
            assert!(suggest(tool).unwrap().contains(r#""readOnlyHint": false, "destructiveHint": true"#));
        }
    }
}
