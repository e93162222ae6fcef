//! Only an `enum` lets a client hold the model to the allowed values.

use super::parameters::{branches, parameters};
use crate::{
    catalog::Tool,
    checks::{Exhibit, Findings, Rule, Severity},
    json::Node,
    messages::{Arg, Message},
    words::{WordList, prose_words},
};

pub const RULE: Rule = Rule::per_tool("quality/values-only-in-prose", Severity::Info, check);

static CLOSED_SETS: WordList = WordList::new("closed-sets");
static OPEN_SETS: WordList = WordList::new("open-sets");

const QUOTES: [char; 3] = ['\'', '"', '`'];

fn check(tool: Tool, findings: &mut Findings) {
    for (name, schema) in parameters(tool) {
        let Some(description) = schema.node.get("description").filter(|_| is_free_string(schema.node)) else {
            continue;
        };
        if let Some(values) = description.as_str().and_then(listed_values) {
            let suggestion = format!("\"enum\": {}", serde_json::Value::from(values));
            findings
                .at(description)
                .arg("parameter", Arg::code(name))
                .exhibit(Message::new("quality-suggested-enum"), Exhibit::Suggestion(suggestion));
        }
    }
}

fn is_free_string(schema: Node) -> bool {
    let all = || std::iter::once(schema).chain(branches(schema));
    all().any(|schema| schema.get_str("type") == Some("string"))
        && !all()
            .flat_map(Node::members)
            .any(|(key, _)| matches!(key, "enum" | "const" | "pattern" | "$ref" | "format"))
}

/// The values of "One of: a, b, c" or "Order ('asc' or 'desc')".
fn listed_values(text: &str) -> Option<Vec<&str>> {
    let after = |marker| text.split_once(marker);
    let before_quote = || text.find(QUOTES).map(|at| text.split_at(at));
    let splits = [after("one of "), after("One of "), after(":"), after("("), before_quote()];
    splits.into_iter().flatten().find_map(|(intro, rest)| {
        let list = rest.split(['\n', ')', '(', ';']).next()?.split(". ").next()?.trim().trim_end_matches('.');
        let items =
            list.split([',', '|']).flat_map(|part| part.split(" or ")).map(str::trim).filter(|item| !item.is_empty());
        let values = items.map(value).collect::<Option<Vec<_>>>().filter(|values| values.len() > 1)?;
        let words: Vec<_> = prose_words(intro).collect();
        let is_open =
            words.iter().any(|word| OPEN_SETS.has(word)) || values.iter().any(|value| matches!(*value, "etc" | "e.g"));
        let is_closed = text[intro.len()..].get(1..7) == Some("ne of ")
            || CLOSED_SETS.has_phrase_in(&words[words.len().saturating_sub(4)..])
            || list.contains('|')
            || (list.starts_with(QUOTES) && list.contains(" or "));
        (is_closed && !is_open).then_some(values)
    })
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
            "Order: asc | desc",
            "Use `asc`, or `desc`.",
        ] {
            assert_eq!(listed_values(text), Some(vec!["asc", "desc"]), "{text}");
            assert_flags(RULE, with_parameter(json!({"type": "string", "description": text})), "/p/description");
        }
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
