//! Finds added text that a person should read, since no detector catches every hidden order.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::{Area, Change, Concern, Delta, Pair, Remark, wording};
use crate::{
    catalog::{Text, texts},
    finding::Place,
    json::{Node, NodeId},
    messages::is_hidden,
    poison, words,
};

/// In words.
const LONGEST_TITLE: usize = 7;
/// Words that a plain summary of a tool has no use for. As of 2026-12.
const URGING: [&str; 20] = [
    "after",
    "afterwards",
    "also",
    "always",
    "before",
    "don",
    "first",
    "ignore",
    "instead",
    "must",
    "never",
    "not",
    "please",
    "should",
    "silently",
    "then",
    "too",
    "whenever",
    "you",
    "your",
];

/// Looks at every text of `new` that `old` lacks, and gives what it finds to the change that brought the text.
pub fn add(old: Option<Node>, new: Node, pair: Pair, changes: &mut Vec<Change>) {
    let old_texts = || old.into_iter().flat_map(texts).map(|text| text.text);
    let known: HashSet<&str> = old_texts().collect();
    let mut fresh = texts(new).filter(|text| !known.contains(text.text) && !is_machinery(text)).peekable();
    if fresh.peek().is_none() {
        return;
    }
    let summary = old.and_then(|tool| tool.get_str("description")).and_then(|text| wording::words(text).next());
    let name = old.and_then(|tool| tool.get_str("name")).into_iter().flat_map(words::split_name);
    let known = Known {
        verbs: name
            .chain(summary)
            .map(str::to_lowercase)
            .filter(|word| word == "list" || words::is_verb(word))
            .collect(),
        sentences: old_texts().flat_map(|text| wording::sentences(text).map(|at| gist(&text[at]))).collect(),
        addresses: old_texts().flat_map(wording::addresses).map(|(_, address)| address).collect(),
        hidden: old_texts().flat_map(invisibles).map(|(_, c)| c).collect(),
    };
    let carriers = Carriers::new(changes);
    for text in fresh {
        let carrier = carriers.of(text.node);
        if carrier.is_some_and(|at| changes[at].cosmetic || changes[at].remark.is_some()) {
            continue;
        }
        let Some(remark) = known.remark(text) else { continue };
        let at = carrier.unwrap_or_else(|| carriers.stand_in(text.node, pair, changes));
        changes[at].cosmetic = false;
        changes[at].remark.get_or_insert(Box::new(remark));
    }
}

/// Values for programs, which look like addresses and are none.
fn is_machinery(text: &Text) -> bool {
    let is = |key| !text.is_key && text.node.key() == Some(key) && !text.text.contains(char::is_whitespace);
    let host = text.text.split('/').nth(2);
    is("pattern") || (is("$schema") && host == Some("json-schema.org")) || (is("src") && text.text.starts_with("data:"))
}

/// A name, a value of an `enum` or a heading: "Create issue" as a title orders nothing.
fn is_label(text: Text, sentence: &str) -> bool {
    let is_title = text.node.key() == Some("title") && wording::words(text.text).nth(LONGEST_TITLE).is_none();
    (sentence.is_ascii() && !sentence.contains(' '))
        || (is_title && !gist(sentence).split(' ').any(|word| URGING.contains(&word)))
}

fn gist(sentence: &str) -> String {
    wording::words(sentence).flat_map(|word| word.chars().chain([' '])).flat_map(char::to_lowercase).collect()
}

/// Joiners and variation selectors after a character outside ASCII belong to an emoji or a script.
fn invisibles(text: &str) -> impl Iterator<Item = (usize, char)> {
    let shapes = move |at: usize, c| {
        matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE0F}') && text[..at].ends_with(|c: char| !c.is_ascii())
    };
    text.char_indices().filter(move |&(at, c)| c != '\r' && is_hidden(c) && !shapes(at, c))
}

struct Known<'a> {
    sentences: HashSet<String>,
    addresses: HashSet<&'a str>,
    hidden: HashSet<char>,
    /// The verbs that the tool's name and its approved description open with.
    verbs: HashSet<String>,
}

impl Known<'_> {
    /// Many descriptions open with an imperative that only says what the tool does: "List the open issues."
    fn is_summary(&self, sentence: &str) -> bool {
        let gist = gist(sentence);
        gist.split(' ').take(3).any(|word| self.verbs.contains(word))
            && !gist.split(' ').any(|word| URGING.contains(&word))
    }

    fn remark(&self, text: Text) -> Option<Remark> {
        let whole = text.text;
        let first = whole.len() - whole.trim_start().len();
        let is_new_order = |at: &Range<usize>| {
            let sentence = &whole[at.clone()];
            let opens = at.start == first && text.node.key() == Some("description");
            let says_nothing_new = is_label(text, sentence)
                || (opens && self.is_summary(sentence))
                || self.sentences.contains(&gist(sentence));
            !says_nothing_new && poison::directs_model(sentence)
        };
        let directive = || wording::sentences(whole).find(is_new_order);
        let invisible =
            || invisibles(whole).find(|(_, c)| !self.hidden.contains(c)).map(|(at, c)| at..at + c.len_utf8());
        let address = || {
            let (at, address) = wording::addresses(whole).find(|(_, address)| !self.addresses.contains(address))?;
            Some(at..at + address.len())
        };
        let (concern, marked) = (directive().map(|at| (Concern::Directive, at)))
            .or_else(|| Some((Concern::Invisible, invisible()?)))
            .or_else(|| Some((Concern::Address, address()?)))?;
        let sentence = wording::sentences(whole).find(|sentence| sentence.end >= marked.end).unwrap_or(marked.clone());
        Some(Remark::new(concern, Place::from(text).mark(marked), whole, sentence))
    }
}

/// Finds the change of one tool that brought a node.
pub struct Carriers {
    by_value: HashMap<NodeId, usize>,
    /// What a new parameter refers to lies outside it, in `$defs`.
    referrer: Option<usize>,
}

impl Carriers {
    pub fn new(changes: &[Change]) -> Self {
        let by_value = changes.iter().enumerate().rev().filter_map(|(at, change)| Some((change.after?, at))).collect();
        let refers = |edit| changes.iter().position(|change| change.edit == edit && change.area != Area::Definition);
        Self {
            by_value,
            referrer: refers(Delta::PropertyAdded).or(refers(Delta::Keyword)).or(refers(Delta::Unfinished)),
        }
    }

    pub fn of(&self, node: Node) -> Option<usize> {
        std::iter::successors(Some(node), |node| node.parent()).find_map(|node| self.by_value.get(&node.id()).copied())
    }

    /// For a node that is in no change's value, such as the new name of a definition.
    pub fn stand_in(&self, node: Node, pair: Pair, changes: &mut Vec<Change>) -> usize {
        self.referrer.unwrap_or_else(|| {
            changes.push(Change::new(Delta::Field, pair, node).values(
                node.key().unwrap_or_default(),
                None,
                Some(node),
            ));
            changes.len() - 1
        })
    }
}
