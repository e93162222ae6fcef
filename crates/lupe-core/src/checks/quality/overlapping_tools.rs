//! Of two tools for one job, the model picks by chance.

use foldhash::HashMap;

use super::{deprecated_tool::deprecation, passages::required_parameters};
use crate::{
    catalog::Tool,
    checks::{Exhibit, Findings, Rule, Severity},
    messages::{Arg, Message},
    sort::Sort,
    subject::Subject,
    words::{WordList, content_words, head, name_words, summary},
};

pub const RULE: Rule = Rule::per_catalog("quality/overlapping-tools", Severity::Warning, check);

static NAME_PADDING: WordList = WordList::new("name-padding");
static NEUTRAL_WORDS: WordList = WordList::new("neutral-words");
static SYNONYMS: WordList = WordList::new("synonyms");

/// A description says what sets its tool apart within this many bytes.
const OPENING: usize = 400;

fn check(subject: &Subject, findings: &mut Findings) {
    let synonyms: HashMap<_, _> = SYNONYMS.entries().filter_map(|pair| pair.split_once('=')).collect();
    let plain = |word: &str| {
        let stem = word.strip_suffix("es").filter(|stem| synonyms.contains_key(stem)).or(word.strip_suffix('s'));
        let synonym = synonyms.get(word).or_else(|| synonyms.get(stem?));
        synonym.copied().unwrap_or(word).to_owned()
    };
    let mut first_for = HashMap::default();
    for tool in subject.catalog.tools() {
        let mut job: Vec<_> =
            name_words(tool.name()).filter(|word| !NAME_PADDING.has(word)).map(|word| plain(&word)).collect();
        // `usd_to_eur` is not `eur_to_usd`.
        if !job.iter().any(|word| matches!(word.as_str(), "to" | "from" | "by" | "for" | "in")) {
            job.order();
        }
        let first: Tool = *first_for.entry(job).or_insert(tool);
        let is_spelt_alike = || name_words(first.name()).eq(name_words(tool.name()));
        if first.index != tool.index
            && !is_spelt_alike()
            && needs(first) == needs(tool)
            && !are_told_apart([first, tool], plain)
        {
            let label = Message::new("quality-other-description").arg("other", Arg::code(first.name()));
            let shown = first.field("description").unwrap_or(first.name_node());
            findings
                .at(tool.name_node())
                .arg("other", Arg::code(first.name()))
                .exhibit(label, Exhibit::Place(shown.into()));
        }
    }
}

/// The types of the required parameters.
fn needs(tool: Tool<'_>) -> Vec<Option<&str>> {
    let required = required_parameters(tool);
    let own = tool.parameters().filter(|(_, schema)| required.contains(&schema.id()));
    let mut types: Vec<_> = own.map(|(_, schema)| schema.get_str("type")).collect();
    types.order();
    types
}

/// One refers to the other, is deprecated, or says much that the other does not.
fn are_told_apart(tools: [Tool; 2], plain: impl Fn(&str) -> String) -> bool {
    let [a, b] = tools.map(|tool| {
        let words = content_words(summary(head(tool.description().unwrap_or_default(), OPENING)));
        let words =
            words.filter(|word| !NEUTRAL_WORDS.has(word)).map(|word| plain(&word).trim_end_matches('s').to_owned());
        words.collect::<foldhash::HashSet<_>>()
    });
    let refers = |from: Tool, to: Tool| head(from.description().unwrap_or_default(), 10 * OPENING).contains(to.name());
    let shared = a.intersection(&b).count();
    refers(tools[0], tools[1])
        || refers(tools[1], tools[0])
        || tools.into_iter().any(|tool| deprecation(tool).is_some())
        || shared * 2 < a.len().min(b.len())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn pair(name: &str, description: &str) -> Value {
        json!([
            {"name": "search_tickets", "description": "Search tickets by text and return the matches"},
            {"name": name, "description": description},
        ])
    }

    #[test]
    fn flags_a_synonym_or_a_second_version() {
        assert_flags(RULE, pair("find_tickets", "Find tickets matching a query"), "/1/name");
        assert_flags(RULE, pair("search_tickets_v2", "Searches tickets."), "/1/name");
    }

    #[test]
    fn accepts_tools_that_say_how_they_differ() {
        assert_quiet(RULE, pair("find_tickets", "Exact lookup. For words, use search_tickets."));
        assert_quiet(RULE, pair("search_users", "Search users by text and return the matches"));
    }
}
