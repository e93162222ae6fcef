//! A model picks a value that the text offers, and the `enum` refuses it.

use foldhash::HashSet;

use super::{
    parameters::enum_values,
    passages::{Passage, each_passage},
};
use crate::{
    checks::{Exhibit, Findings, Place, Rule, Severity},
    json::Node,
    messages::{Arg, Message},
    words::{ValueList, WordList, bytes_of, last_sentence, listed_values, prose_words},
};

pub const RULE: Rule = Rule::per_tool("quality/enum-contradicts-text", Severity::Warning, |tool, findings| {
    each_passage(tool, findings, check);
});

static EXCLUSIONS: WordList = WordList::new("exclusions");

const MOST_VALUES: usize = 500;

fn check(passage: &Passage, findings: &mut Findings) {
    let holder = passage.shape.get("items").unwrap_or(passage.shape);
    let Some(node) = holder.get("enum").filter(|values| (1..=MOST_VALUES).contains(&values.len())) else { return };
    let Some(list) = listed_values(passage.text).or_else(|| single_value(passage)) else { return };
    let exact: HashSet<_> = enum_values(holder).filter_map(|value| value.as_str().or(value.number_text())).collect();
    let loose: HashSet<_> = exact.iter().map(|value| letters(value)).collect();
    let is_sibling = |value: &str| passage.schema.parent().and_then(|all| all.get(value)).is_some();
    let is_refused = |value: &&str| {
        let is_allowed = if list.is_literal { exact.contains(value) } else { loose.contains(&letters(value)) };
        !is_allowed
            && !is_sibling(value)
            && !matches!(*value, "null" | "None" | "etc" | "default" | "optional" | "required")
    };
    let known = list.values.iter().filter(|value| loose.contains(&letters(value))).count();
    // A list that shares little with the `enum` is about something else.
    let is_of_these = known * 2 > list.values.len()
        || (known * 2 == list.values.len() && (list.is_literal || list.is_announced))
        || (list.is_literal && list.is_announced && !list.is_open);
    let is_excluded = || EXCLUSIONS.has_phrase_in(&prose_words(list.intro).collect::<Vec<_>>());
    if let Some(value) = list.values.iter().copied().find(is_refused).filter(|_| is_of_these && !is_excluded()) {
        report(passage, value, node, findings);
    }
}

/// "Use 'all' to get every state", "e.g. 'pending'".
fn single_value<'a>(passage: &Passage<'a>) -> Option<ValueList<'a>> {
    let after_cues =
        ["use ", "pass ", "set to ", "e.g. ", "e.g., "].into_iter().flat_map(|cue| passage.after_each(cue));
    after_cues.map(|rest| passage.original(rest)).find_map(|rest| {
        let quote = rest.chars().next().filter(|c| matches!(c, '\'' | '"'))?;
        let value = rest[1..].split_once(quote)?.0;
        let bytes = bytes_of(value, passage.text);
        let intro = last_sentence(&passage.text[..bytes.start]);
        let is_word = !value.is_empty() && !value.contains([' ', '{', '[', ',']);
        is_word.then(|| ValueList {
            values: vec![value],
            bytes,
            intro,
            is_literal: true,
            is_announced: true,
            is_open: false,
        })
    })
}

fn report(passage: &Passage, value: &str, values: Node, findings: &mut Findings) {
    findings
        .at(passage.mark(value))
        .arg("parameter", Arg::code(passage.name))
        .arg("value", Arg::code(value))
        .exhibit(Message::new("quality-in-the-schema"), Exhibit::Place(Place::from(values)));
}

/// Prose writes `in_progress` as "In-progress".
fn letters(value: &str) -> String {
    value.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::{
        quality::parameters::with_parameter,
        testing::{assert_flags, assert_quiet},
    };

    fn ordered(text: &str) -> serde_json::Value {
        with_parameter(json!({"description": text, "enum": ["newest", "oldest"]}))
    }

    #[test]
    fn flags_a_value_that_the_enum_lacks() {
        for text in [
            "Order: 'newest', 'oldest' or 'rarest'.",
            "One of newest, old",
            "Use 'rarest' for rare birds.",
            "Either `NEWEST` or `OLDEST`",
        ] {
            assert_flags(RULE, ordered(text), "/p/description");
        }
    }

    #[test]
    fn leaves_lists_of_other_things_alone() {
        for text in ["Order (Newest, Oldest)", "Applies to 'birds' and 'bats'", "Either `newest` or `oldest`; see `p`."]
        {
            assert_quiet(RULE, ordered(text));
        }
    }
}
