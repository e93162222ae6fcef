//! Guesses hints from a tool's verb. Only the author knows, so they are shown and never applied.

use crate::{
    catalog::{Hint, Tool},
    messages::Arg,
    words::{Effect, WordList, described_action, name_words, named_action, prose_words},
};

static OPEN_WORLD: WordList = WordList::new("open-world");

/// The verb that the guess rests on, and the `annotations` member as JSON.
pub fn suggested_hints(tool: Tool) -> Option<(Arg, String)> {
    let action = named_action(tool).or_else(|| described_action(tool))?;
    let mut hints = match action.effect() {
        Effect::Reads | Effect::Computes => vec![(Hint::ReadOnly, true)],
        Effect::Adds => vec![(Hint::ReadOnly, false), (Hint::Destructive, false)],
        // What changes a thing overwrites it, and what runs one may do anything.
        Effect::Runs | Effect::Changes | Effect::Deletes => vec![(Hint::ReadOnly, false), (Hint::Destructive, true)],
    };
    let mut words = name_words(tool.name()).chain(prose_words(tool.description().unwrap_or_default()).take(24));
    if words.any(|word| OPEN_WORLD.has(&word)) {
        hints.push((Hint::OpenWorld, true));
    }
    let members: Vec<_> = hints.iter().map(|(hint, value)| format!("\"{}\": {value}", hint.key())).collect();
    Some((Arg::code(action.verb()), format!("\"annotations\": {{ {} }}", members.join(", "))))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::checks::testing::catalog;

    fn suggest(name: &str) -> Option<String> {
        super::suggested_hints(catalog(json!({"name": name})).tool(0)).map(|(_, json)| json)
    }

    #[test]
    fn follows_the_verb() {
        assert_eq!(suggest("web_search").unwrap(), r#""annotations": { "readOnlyHint": true, "openWorldHint": true }"#);
        assert!(suggest("create_note").unwrap().contains(r#""destructiveHint": false"#));
        assert!(suggest("run_sql").unwrap().contains(r#""destructiveHint": true"#));
        assert_eq!(suggest("weather"), None);
    }
}
