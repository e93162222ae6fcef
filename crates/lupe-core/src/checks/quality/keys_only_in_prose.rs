//! Only `properties` lets a client hold the model to the keys of an object.

use super::passages::{Passage, each_passage};
use crate::{
    checks::{Findings, Rule, Severity},
    json::Node,
    messages::Arg,
    words::{Word, WordList, documented_arguments, head, identifiers, listed_values},
};

pub const RULE: Rule = Rule::per_tool("quality/keys-only-in-prose", Severity::Info, |tool, findings| {
    each_passage(tool, findings, check);
});

static FREE_MAPS: WordList = WordList::new("free-maps");
static KEY_CUES: WordList = WordList::new("key-cues");

const OPENING: usize = 200;
const SHAPING: [&str; 7] = ["patternProperties", "propertyNames", "$ref", "anyOf", "oneOf", "allOf", "enum"];

fn check(passage: &Passage, findings: &mut Findings) {
    let object = passage.shape.get("items").unwrap_or(passage.shape);
    if !is_shapeless_object(object) {
        return;
    }
    let words = Word::all_of_prose(head(passage.text, OPENING), passage.text);
    let introduction =
        &words[..words.iter().take_while(|word| !passage.text[..word.bytes.start].contains(['{', '\n'])).count()];
    let is_free = FREE_MAPS.has_phrase_in(introduction) || FREE_MAPS.has_phrase_in(&Word::all_of_name(passage.name));
    let after_cue = || {
        let mut cues = words.iter().filter(|word| KEY_CUES.has(&word.folded) && (!is_free || word.folded == "keys"));
        cues.find_map(|cue| {
            let list = listed_values(passage.text[cue.bytes.end..].trim_start_matches([' ', ':']))?;
            (!list.intro.contains(char::is_alphabetic) && !list.values.contains(&"etc")).then_some(list.values)
        })
    };
    let in_lines = || {
        let fields = documented_arguments(passage.text.split_once('\n')?.1).into_iter().map(|field| field.name);
        Some(fields.filter(|name| name.starts_with(char::is_lowercase)).collect::<Vec<_>>())
    };
    let keys = [in_lines(), after_cue(), in_braces(passage.text).filter(|_| !is_free)]
        .into_iter()
        .flatten()
        .find(|keys| keys.len() > 1);
    if let Some(keys) = keys {
        findings
            .at(passage.mark(keys[0]))
            .arg("parameter", Arg::code(passage.name))
            .arg("keys", Arg::list(keys.iter().map(|key| Arg::code(key))));
    }
}

fn is_shapeless_object(schema: Node) -> bool {
    schema.get_str("type") == Some("object")
        && schema.get("properties").is_none_or(|properties| properties.len() == 0)
        && !SHAPING.iter().any(|key| schema.get(key).is_some())
}

/// The keys of `{x, y}` or `{"lat": 1, "lon": 2}`.
fn in_braces(text: &str) -> Option<Vec<&str>> {
    let inner = text.split_once('{')?.1.split(['}', '{', '[']).next()?;
    let keys = inner.split(',').map(|member| {
        let mut words = identifiers(member.split(':').next()?);
        words.next().filter(|_| words.next().is_none()).map(|(_, key)| key)
    });
    keys.collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::{
        quality::parameters::with_parameter,
        testing::{assert_flags, assert_quiet},
    };

    fn object(description: &str) -> serde_json::Value {
        with_parameter(json!({"type": "object", "description": description}))
    }

    #[test]
    fn flags_fixed_keys() {
        for text in [
            "Must have the keys x, y and z.",
            "A point: {\"lat\": 1, \"lon\": 2}",
            "With:\n- name: Its name\n- size: In bytes",
        ] {
            assert_flags(RULE, object(text), "/p/description");
        }
    }

    #[test]
    fn leaves_open_maps_and_described_objects_alone() {
        assert_quiet(RULE, object("Extra headers, e.g. {\"Accept\": \"a\", \"Range\": \"b\"}"));
        assert_quiet(
            RULE,
            with_parameter(json!({"type": "object", "description": "Keys: x, y", "properties": {"x": {}}})),
        );
    }
}
