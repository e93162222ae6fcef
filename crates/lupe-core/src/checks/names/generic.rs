//! `run` or `query` says nothing once the tools of several servers stand side by side.

use crate::{
    catalog::Tool,
    checks::{Findings, Rule, Severity},
    words::{WordList, content_words, name_words},
};

pub const RULE: Rule = Rule::per_tool("names/generic", Severity::Warning, check);

static EMPTY: WordList = WordList::new("empty-names");
static GENERIC: WordList = WordList::new("generic-names");

/// A description with this many words of its own tells the tool apart, as `find` on "a MongoDB collection" does.
const TELLING_WORDS: usize = 2;

fn check(tool: Tool, findings: &mut Findings) {
    let is_empty =
        |word: &str| EMPTY.has(word.trim_end_matches(|c: char| c.is_ascii_digit())) || word.parse::<u32>().is_ok();
    let is_generic = |word: &str| is_empty(word) || GENERIC.has(word);
    if tool.name().is_empty() || !name_words(tool.name()).all(|word| is_generic(&word)) {
        return;
    }
    let prose = [tool.title(), tool.description()].into_iter().flatten().flat_map(content_words);
    let mut own_words = prose.filter(|word| !is_generic(word) && !is_generic(word.trim_end_matches('s')));
    let says_nothing = name_words(tool.name()).all(|word| is_empty(&word));
    if says_nothing || own_words.nth(TELLING_WORDS - 1).is_none() {
        findings.at(tool.name_node());
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_a_name_that_nothing_tells_apart() {
        assert_flags(RULE, json!({"name": "run", "description": "Runs the given command."}), "/name");
        assert_flags(RULE, json!({"name": "tool1"}), "/name");
    }

    #[test]
    fn accepts_the_words_of_a_domain() {
        assert_quiet(RULE, json!({"name": "find", "description": "Run a find query against a MongoDB collection"}));
        assert_quiet(RULE, json!({"name": "run_pipeline"}));
    }
}
