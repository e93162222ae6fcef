//! Only an `enum` lets a client hold the model to the allowed values.

use super::{
    parameters::branches,
    passages::{Passage, each_passage},
};
use crate::{
    checks::{Exhibit, Findings, Place, Rule, Sdk, Severity},
    json::Node,
    messages::{Arg, Message},
    words::{ValueList, WordList, bytes_of, head, listed_values, name_words, prose_words},
};

pub const RULE: Rule = Rule::per_tool("quality/values-only-in-prose", Severity::Info, |tool, findings| {
    each_passage(tool, findings, check);
})
.with_snippets(&Sdk::ALL);

static CHOICE_NAMES: WordList = WordList::new("choice-names");
static CONDITIONS: WordList = WordList::new("conditions");
static FREE_NAMES: WordList = WordList::new("free-names");
static OTHER_LISTS: WordList = WordList::new("other-lists");

fn check(passage: &Passage, findings: &mut Findings) {
    let is_number = passage.has_type("integer") || passage.has_type("number");
    let items = passage.shape.get("items").filter(|items| items.get_str("type") == Some("string"));
    if !(is_number || passage.has_type("string") || items.is_some())
        || [passage.schema, passage.shape].into_iter().chain(items).any(is_constrained)
    {
        return;
    }
    let own = passage.schema.get("description");
    let is_in_tool = own != Some(passage.source);
    // Where both texts list the values, the parameter's own is reported.
    if is_in_tool && own.and_then(Node::as_str).and_then(listed_values).is_some() {
        return;
    }
    let Some(list) = listed_values(passage.text).filter(|list| is_complete(list, passage, is_number)) else { return };
    let literal = |&value: &&str| if is_number { value.to_owned() } else { serde_json::Value::from(value).to_string() };
    let suggestion = format!("\"enum\": [{}]", list.values.iter().map(literal).collect::<Vec<_>>().join(", "));
    let suggestion =
        if items.is_some() { format!("\"items\": {{ \"type\": \"string\", {suggestion} }}") } else { suggestion };
    findings
        .at(if is_in_tool { Place::missing(passage.schema, "enum") } else { passage.source.into() })
        .arg("parameter", Arg::code(passage.name))
        .exhibit(Message::new("quality-suggested-enum"), Exhibit::Suggestion(suggestion));
}

fn is_constrained(schema: Node) -> bool {
    let mut keys = std::iter::once(schema).chain(branches(schema)).flat_map(Node::members);
    keys.any(|(key, _)| matches!(key, "enum" | "const" | "pattern" | "format" | "maximum"))
}

/// Whether an `enum` of these values would refuse nothing that the parameter takes.
fn is_complete(list: &ValueList, passage: &Passage, is_number: bool) -> bool {
    let name: Vec<_> = name_words(passage.name).collect();
    let is_named = |names: &WordList| name.iter().rfind(|word| *word != "by").is_some_and(|word| names.has(word));
    let intro: Vec<_> = prose_words(list.intro).collect();
    let so_far: Vec<_> = prose_words(&passage.text[..list.bytes.start]).collect();
    let after: Vec<_> = prose_words(head(&passage.text[list.bytes.end..], 80)).collect();
    // "Supported formats: PNG, JPEG" lists the values of `format`, but not those of `image`.
    let is_of_other_things = so_far
        .iter()
        .chain(&after)
        .any(|word| OTHER_LISTS.has(word) && !name.iter().any(|own| word.starts_with(&**own)));
    let is_for_one_case = CONDITIONS.has_phrase_in(&intro)
        || [intro.first(), intro.last()].into_iter().flatten().any(|word| word == "for");
    let default = passage
        .keyword("default")
        .and_then(|value| value.as_str().or(value.number_text()))
        .filter(|text| !text.is_empty());
    let has_default = default.map(|default| list.values.contains(&default));
    let fits_type = !is_number || list.values.iter().all(|value| value.parse::<f64>().is_ok());
    let is_closed = match is_number {
        true => list.is_announced || (list.is_literal && list.values.len() > 2) || is_named(&CHOICE_NAMES),
        false => list.is_announced || list.is_literal || has_default == Some(true) || is_named(&CHOICE_NAMES),
    };
    // Further on in a text, only the wording tells a list of the values from any other.
    let is_in_passing =
        bytes_of(list.intro, passage.text).start > 0 && has_default != Some(true) && !is_named(&CHOICE_NAMES);
    let has_phrases = list.values.iter().any(|value| value.contains([' ', '.']));
    let may_be_free = (is_named(&FREE_NAMES) || is_in_passing || has_phrases) && !list.is_announced;
    is_closed
        && fits_type
        && !(list.is_open || is_of_other_things || is_for_one_case || may_be_free || has_default == Some(false))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::{
        quality::parameters::with_parameter,
        testing::{assert_flags, assert_quiet},
    };

    #[test]
    fn flags_a_closed_list() {
        for schema in [
            json!({"type": "string", "description": "Order, one of asc, desc."}),
            json!({"type": "string", "description": "Direction (ASC, DESC)", "default": "ASC"}),
            json!({"type": "integer", "description": "0 = today, 1 = tomorrow, 2 = the day after"}),
        ] {
            assert_flags(RULE, with_parameter(schema), "/p/description");
        }
    }

    #[test]
    fn reads_the_description_of_the_tool() {
        for text in ["Sorts.\n\nArgs:\n  p (str): 'asc' or 'desc'", "Lists tickets. p can be open, solved or closed."] {
            let mut tool = with_parameter(json!({"type": "string"}));
            tool["description"] = text.into();
            assert_flags(RULE, tool, "/p/enum");
        }
    }

    #[test]
    fn leaves_lists_alone_that_an_enum_would_make_wrong() {
        for text in [
            "A language, e.g. 'en' or 'de'",
            "Owner (user or organisation)",
            "Path of the scan. Supported formats: PNG, JPEG, TIFF.",
            "What to fill in. If the field is a checkbox, it should be `true` or `false`.",
            "Block number, hash, or 'latest'/'pending'",
            "The owner (required for 'add' and 'reply')",
            "Comma-separated. Valid values: a, b",
        ] {
            assert_quiet(RULE, with_parameter(json!({"type": "string", "description": text})));
        }
        assert_quiet(RULE, with_parameter(json!({"type": "string", "enum": ["a", "b"], "description": "One of a, b"})));
    }
}
