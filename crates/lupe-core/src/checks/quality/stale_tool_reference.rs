//! A text that sends the model to a tool that is not there makes it guess or give up.

use std::cell::LazyCell;

use foldhash::HashSet;

use crate::{
    catalog::{Instructions, names_in},
    checks::{Findings, Passed, Place, Rule, Severity},
    json::Node,
    messages::Arg,
    subject::Subject,
    words::{WordList, fold, identifiers, is_verb, name_words, split_name},
};

pub const RULE: Rule = Rule::per_catalog("quality/stale-tool-reference", Severity::Warning, check);

static REFERRALS: WordList = WordList::new("referrals");
static SOURCES: WordList = WordList::new("sources");
static VALUE_ENDINGS: WordList = WordList::new("value-endings");
static NON_TOOLS: WordList = WordList::new("non-tools");

const LONGEST_NAME: usize = 128;

fn check(subject: &Subject, findings: &mut Findings) {
    let catalog = &subject.catalog;
    if catalog.origin.incomplete || catalog.len() < 2 {
        return;
    }
    let known = LazyCell::new(|| Known::of(subject));
    // Says whether the text refers to any tool.
    let mut read = |node: Node| {
        let mut referred = HashSet::default();
        for (at, name) in referrals(node.as_str().unwrap_or_default()).filter(|(_, name)| referred.insert(*name)) {
            if catalog.tool_named(name).is_none() && known.misses(name) {
                findings.at(Place::from(node).mark(at..at + name.len())).arg("missing", Arg::code(name));
            }
        }
        !referred.is_empty()
    };
    Passed::check(subject, RULE.id, |tool| {
        let of_parameters = tool.parameters().filter_map(|(_, schema)| schema.get("description"));
        tool.field("description").into_iter().chain(of_parameters).filter(|&node| read(node)).count() == 0
    });
    if let Instructions::Set(node, _) = catalog.instructions() {
        read(node);
    }
}

/// Each name of several words that follows "use", "call the" and the like.
fn referrals(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut previous = "";
    identifiers(text).filter(move |&(at, word)| {
        if word == "the" || word == "tool" {
            return false;
        }
        let before = std::mem::replace(&mut previous, word);
        let is_compound = word.bytes().skip(1).any(|byte| !byte.is_ascii_lowercase()) && word.len() <= LONGEST_NAME;
        if !is_compound {
            return false;
        }
        let (before, rest) = (fold(before), &text[at + word.len()..]);
        let is_code = rest.starts_with(['`', '(']) || rest.starts_with(" tool");
        if !(REFERRALS.has(&before) || (is_code && SOURCES.has(&before))) {
            return false;
        }
        let is_assigned = rest.trim_start_matches(['`', '"', '\'']).starts_with(['=', ':', '*', '/']);
        let is_member = rest.strip_prefix('.').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
        !is_assigned && !is_member && !identifiers(rest).next().is_some_and(|(_, next)| NON_TOOLS.has(&fold(next)))
    })
}

/// What tells a lost sibling from a parameter, a value or the tool of another server.
struct Known<'a> {
    /// Every name and every ending of a name, since clients and servers add prefixes; all keys and short values.
    names: HashSet<&'a str>,
    /// The names of other servers' tools, and their endings.
    elsewhere: HashSet<String>,
    /// How the catalog's names begin: the first word with its separator.
    beginnings: HashSet<&'a str>,
    words: HashSet<String>,
}

impl<'a> Known<'a> {
    fn of(subject: &'a Subject) -> Self {
        let catalog = &subject.catalog;
        let is_short = |name: &&str| name.len() <= LONGEST_NAME;
        let others = subject.setting.others.all();
        let elsewhere = others.iter().flat_map(|other| &other.tools).map(|tool| tool.name.as_str()).filter(is_short);
        let mut names = names_in(catalog.list());
        names.extend(catalog.tools().map(|tool| tool.name()).filter(is_short).flat_map(endings));
        let own = || catalog.tools().map(|tool| tool.name());
        Self {
            names,
            elsewhere: elsewhere.flat_map(endings).map(str::to_owned).collect(),
            beginnings: own().map(beginning).collect(),
            words: own().flat_map(name_words).map(|word| word.trim_end_matches('s').to_owned()).collect(),
        }
    }

    fn has(&self, name: &str) -> bool {
        self.names.contains(name) || self.elsewhere.contains(name)
    }

    fn misses(&self, name: &str) -> bool {
        let words: Vec<_> = name_words(name).collect();
        let is_prefixed_tool = name.rsplit_once("__").is_some_and(|(_, own)| self.has(own));
        let shares_a_noun = words.iter().any(|word| !is_verb(word) && self.words.contains(word.trim_end_matches('s')));
        let looks_like_sibling =
            self.beginnings.contains(beginning(name)) || (shares_a_noun && is_verb(&words[0]) && name.contains('_'));
        let names_a_deed =
            words.iter().any(|word| is_verb(word)) && words.last().is_some_and(|word| !VALUE_ENDINGS.has(word));
        words.len() > 1 && names_a_deed && looks_like_sibling && !self.has(name) && !is_prefixed_tool
    }
}

fn endings(name: &str) -> impl Iterator<Item = &str> {
    split_name(name).map(move |word| &name[word.as_ptr().addr() - name.as_ptr().addr()..])
}

fn beginning(name: &str) -> &str {
    endings(name).nth(1).map_or(name, |rest| &name[..name.len() - rest.len()])
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn catalog(description: &str) -> serde_json::Value {
        json!([
            {"name": "get_order", "description": description, "inputSchema": {"properties": {"get_lines": {}}}},
            {"name": "shop_list_orders"},
        ])
    }

    #[test]
    fn flags_a_lost_sibling() {
        for text in [
            "Call `get_order_list` first.",
            "Takes an id from `get_cart`.",
            "Use the search_orders tool to find the id.",
        ] {
            assert_flags(RULE, catalog(text), "/0/description");
        }
    }

    #[test]
    fn leaves_tools_parameters_and_strangers_alone() {
        for text in [
            "Use list_orders first.",
            "Use get_lines for more.",
            "Use get_all=true.",
            "Then call send_email.",
            "Use read-only keys.",
        ] {
            assert_quiet(RULE, catalog(text));
        }
    }
}
