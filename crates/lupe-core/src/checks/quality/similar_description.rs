//! Nearly equal descriptions, where the few other words do not say how the tools differ.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};

use super::duplicate_description::report_pair;
use crate::{
    catalog::Tool,
    checks::{Findings, Rule, Severity},
    subject::Subject,
    words::{Action, content_words, is_verb, name_words, named_action, sentence, summary},
};

pub const RULE: Rule = Rule::per_catalog("quality/similar-description", Severity::Info, check);

/// Descriptions are compared if they share this many bytes at their start or end.
const SHARED_END: usize = 24;
/// One word in this many may differ.
const WORDS_PER_DIFFERENCE: usize = 10;
/// In distinct words.
const LONG_TEXT: usize = 20;

fn check(subject: &Subject, findings: &mut Findings) {
    let mut latest_with: HashMap<&[u8], Tool> = HashMap::default();
    let mut seen = HashSet::default();
    for tool in subject.catalog.tools() {
        let Some(text) = tool.description().map(|text| summary(text).trim_end_matches('.')) else { continue };
        if text.len() < SHARED_END || !seen.insert(text.to_ascii_lowercase()) {
            continue;
        }
        let ends = [&text.as_bytes()[..SHARED_END], &text.as_bytes()[text.len() - SHARED_END..]];
        let others = ends.map(|end| latest_with.insert(end, tool));
        if let Some(other) = others.into_iter().flatten().find(|&other| nearly_equal(tool, other)) {
            report_pair(tool, other, findings);
        }
    }
}

fn nearly_equal(a: Tool, b: Tool) -> bool {
    let [a_text, b_text] = [a, b].map(|tool| summary(tool.description().unwrap_or_default()));
    if a.name() == b.name() || a_text.len().abs_diff(b_text.len()) * 4 > a_text.len() {
        return false;
    }
    let [a_words, b_words] = [a_text, b_text].map(|text| content_words(text).collect::<HashSet<_>>());
    let differing: Vec<_> = a_words.symmetric_difference(&b_words).collect();
    let names: Vec<_> = name_words(a.name()).chain(name_words(b.name())).collect();
    let opening: Vec<_> = [a_text, b_text].into_iter().flat_map(|text| content_words(sentence(text))).collect();
    // In a short text or a first sentence, any other noun is the point, as "left" and "right" are. Another verb is mostly a synonym.
    let tells_apart = |word: &&Cow<str>| {
        ((a_words.len() < LONG_TEXT || opening.contains(word)) && !is_verb(word.trim_end_matches('s')))
            || names.iter().any(|own| own.starts_with(&***word) || word.starts_with(&**own))
    };
    differing.len() * WORDS_PER_DIFFERENCE <= a_words.len() + b_words.len()
        && !differing.iter().any(tells_apart)
        && named_action(a).map(Action::deed) == named_action(b).map(Action::deed)
        && !(a_text.contains(b.name()) && b.name().contains('_') || b_text.contains(a.name()) && a.name().contains('_'))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    const TEXT: &str =
        "Returns orders with their lines, totals, taxes, shipping addresses and payment state, sorted by date";

    #[test]
    fn flags_a_difference_that_explains_nothing() {
        let tools = json!([{"name": "orders", "description": TEXT}, {"name": "sales", "description": TEXT.replace("Returns", "Lists")}]);
        assert_flags(RULE, tools, "/1/description");
    }

    #[test]
    fn a_shared_list_of_arguments_makes_no_likeness() {
        let with_arguments = |text| {
            format!("{text}\n\nArgs:\n    filter: {TEXT}\n    size: Rows in each page of the answer, ten unless given")
        };
        let tools = json!([{"name": "a", "description": with_arguments("Buys.")}, {"name": "b", "description": with_arguments("Sells.")}]);
        assert_quiet(RULE, tools);
    }

    #[test]
    fn accepts_a_template_that_names_the_difference() {
        let other = TEXT.replace("orders", "refunds");
        assert_quiet(RULE, json!([{"name": "orders", "description": TEXT}, {"name": "refunds", "description": other}]));
        assert_quiet(RULE, json!([{"name": "orders", "description": TEXT}, {"name": "sales", "description": TEXT}]));
    }
}
