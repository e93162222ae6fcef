//! Only an `enum` lets a client hold the model to the allowed values.

use std::cell::LazyCell;

use foldhash::HashMap;

use super::parameters::{branches, parameters};
use crate::{
    catalog::Tool,
    checks::{Exhibit, Findings, Place, Rule, Sdk, Severity},
    json::Node,
    messages::{Arg, Message},
    words::{WordList, identifiers, prose_words},
};

pub const RULE: Rule = Rule::per_tool("quality/values-only-in-prose", Severity::Info, check).with_snippets(&Sdk::ALL);

static CLOSED_SETS: WordList = WordList::new("closed-sets");
static OPEN_SETS: WordList = WordList::new("open-sets");

/// The bytes before a list that say whether it is complete.
const INTRO: usize = 60;
const QUOTES: [char; 3] = ['\'', '"', '`'];

fn check(tool: Tool, findings: &mut Findings) {
    let entries = LazyCell::new(|| tool.description().map(argument_entries).unwrap_or_default());
    for (name, schema) in parameters(tool).filter(|(_, schema)| is_free_string(schema.node)) {
        let own = schema.node.get("description");
        let text = own.map_or_else(|| entries.get(name).copied().filter(|_| schema.depth == 1), Node::as_str);
        if let Some(values) = text.and_then(listed_values) {
            let suggestion = format!("\"enum\": {}", serde_json::Value::from(values));
            findings
                .at(own.map_or(Place::missing(schema.node, "enum"), Place::from))
                .arg("parameter", Arg::code(name))
                .exhibit(Message::new("quality-suggested-enum"), Exhibit::Suggestion(suggestion));
        }
    }
}

/// The lines of an `Args:` section, such as `order (str): asc or desc`, by name.
fn argument_entries(description: &str) -> HashMap<&str, &str> {
    let entries = description.lines().filter_map(|line| line.split_once(':'));
    entries.filter_map(|(head, text)| Some((identifiers(head).next()?.1, text))).collect()
}

fn is_free_string(schema: Node) -> bool {
    let all = || std::iter::once(schema).chain(branches(schema));
    all().any(|schema| schema.get_str("type") == Some("string"))
        && !all()
            .flat_map(Node::members)
            .any(|(key, _)| matches!(key, "enum" | "const" | "pattern" | "$ref" | "format"))
}

/// The values of "One of: a, b, c", "Order ('asc' or 'desc')" or "a | b".
fn listed_values(text: &str) -> Option<Vec<&str>> {
    let after = |marker: &'static str| text.match_indices(marker).take(3).map(move |(at, _)| at + marker.len());
    let starts = ["ne of ", ":", "("].into_iter().flat_map(after).chain(text.find(QUOTES)).chain([0]);
    starts.map(|at| text.split_at(at)).find_map(|(intro, rest)| {
        let list = rest.split(['\n', ')', '(', ';']).next()?.split(". ").next()?.trim().trim_end_matches('.');
        let values = in_a_row(list).or_else(|| in_bullets(rest))?;
        let words: Vec<_> =
            prose_words(&intro[intro.floor_char_boundary(intro.len().saturating_sub(INTRO))..]).collect();
        let is_open = words.iter().any(|word| OPEN_SETS.has(word)) || values.contains(&"etc");
        let is_closed = CLOSED_SETS.has_phrase_in(&words[words.len().saturating_sub(4)..])
            || list.contains('|')
            || (list.starts_with(QUOTES) && list.contains(" or "));
        (is_closed && !is_open).then_some(values)
    })
}

fn in_a_row(list: &str) -> Option<Vec<&str>> {
    let items =
        list.split([',', '|']).flat_map(|part| part.split(" or ")).map(str::trim).filter(|item| !item.is_empty());
    let values = items.map(value).collect::<Option<Vec<_>>>().filter(|values| values.len() > 1)?;
    // Bare words in mixed case are a sentence: "one of China, a province, city or county".
    let is_lower = |value: &&str| value.starts_with(char::is_lowercase);
    (list.starts_with(QUOTES) || values.iter().all(is_lower) || !values.iter().any(is_lower)).then_some(values)
}

/// The quoted words that open the items of a list.
fn in_bullets(text: &str) -> Option<Vec<&str>> {
    let items = text.trim_start().strip_prefix("- ")?.split("- ").filter(|item| item.starts_with(QUOTES));
    let values = items.map(|item| value(item.trim_start_matches(QUOTES).split(QUOTES).next()?));
    values.collect::<Option<Vec<_>>>().filter(|values| values.len() > 1)
}

fn value(item: &str) -> Option<&str> {
    let word = item.trim_matches(QUOTES);
    (!word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'))).then_some(word)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::quality::parameters::with_parameter;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn reads_the_values() {
        for text in [
            "Order, one of asc, desc.",
            "Order ('asc' or 'desc')",
            "Valid values: asc, desc",
            "asc | desc",
            "Options are:\n- 'asc' - up\n- 'desc' - down",
            "Use `asc`, or `desc`.",
        ] {
            assert_eq!(listed_values(text), Some(vec!["asc", "desc"]), "{text}");
            assert_flags(RULE, with_parameter(json!({"type": "string", "description": text})), "/p/description");
        }
    }

    #[test]
    fn reads_an_args_section() {
        let mut tool = with_parameter(json!({"type": "string"}));
        tool["description"] = "Sorts.\n\nArgs:\n  p (str): 'asc' or 'desc'".into();
        assert_flags(RULE, tool, "/p/enum");
    }

    #[test]
    fn leaves_examples_and_enums_alone() {
        for text in
            ["A language, e.g. 'en' or 'de'", "Owner (user or organisation)", "One of the ids that the search gave"]
        {
            assert_quiet(RULE, with_parameter(json!({"type": "string", "description": text})));
        }
        assert_quiet(RULE, with_parameter(json!({"type": "string", "enum": ["a", "b"], "description": "One of a, b"})));
    }
}
