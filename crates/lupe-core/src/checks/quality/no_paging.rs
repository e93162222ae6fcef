//! One unbounded answer can fill the context window.

use crate::{
    catalog::Tool,
    checks::{Findings, Rule, Sdk, Severity},
    words::{WordList, fold, name_words, named_action, prose_words},
};

pub const RULE: Rule = Rule::per_tool("quality/no-paging", Severity::Info, check).with_snippets(&Sdk::ALL);

static LISTING: WordList = WordList::new("listing");
static PAGING: WordList = WordList::new("paging");
static PAGING_PROSE: WordList = WordList::new("paging-prose");
static SEARCH_TERMS: WordList = WordList::new("search-terms");
static SELF_LIMITING: WordList = WordList::new("self-limiting");
static UNBOUNDED: WordList = WordList::new("unbounded");

fn check(tool: Tool, findings: &mut Findings) {
    let mut names = tool.input_subschemas().filter_map(|schema| schema.property_name());
    let is_readable = tool.input_schema().is_some_and(|schema| schema.get("type").is_some());
    if is_readable
        && lists_without_bound(tool)
        && !names.any(|name| name_words(name).any(|word| PAGING.has(&word)))
        && !PAGING_PROSE.has_phrase_in(&prose_words(tool.description().unwrap_or_default()).collect::<Vec<_>>())
    {
        findings.at(tool.name_node());
    }
}

fn lists_without_bound(tool: Tool) -> bool {
    let has_word_of = |list: &WordList| name_words(tool.name()).any(|word| list.has(&word));
    if !has_word_of(&LISTING) || has_word_of(&SELF_LIMITING) {
        return false;
    }
    let Some(verb) = named_action(tool).map(|action| fold(action.verb())).filter(|verb| LISTING.has(verb)) else {
        return false;
    };
    let object = name_words(tool.name()).filter(|word| *word != verb).last();
    let takes_terms =
        || tool.parameters().any(|(name, _)| name_words(name).last().is_some_and(|word| SEARCH_TERMS.has(&word)));
    (verb == "search" && takes_terms())
        || object.is_some_and(|word| UNBOUNDED.has(&word) || UNBOUNDED.has(&format!("{word}s")))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn tool(name: &str, parameter: &str) -> serde_json::Value {
        json!({"name": name, "inputSchema": {"type": "object", "properties": {parameter: {}}}})
    }

    #[test]
    fn flags_open_ended_lists_and_searches() {
        assert_flags(RULE, tool("list_orders", "shop"), "/name");
        assert_flags(RULE, tool("wiki_search", "text"), "/name");
    }

    #[test]
    fn accepts_paging_and_short_lists() {
        assert_quiet(RULE, tool("list_orders", "maxResults"));
        assert_quiet(RULE, tool("list_languages", "shop"));
        assert_quiet(RULE, tool("postcode_search", "postcode"));
        assert_quiet(RULE, tool("run_query", "query"));
        assert_quiet(RULE, tool("search_documentation", "query"));
        assert_quiet(RULE, tool("delete_search", "id"));
    }
}
