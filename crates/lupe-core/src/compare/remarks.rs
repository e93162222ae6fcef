//! Finds added text that a person should read, since no detector catches every hidden instruction.

use std::{ops::Range, rc::Rc};

use foldhash::{HashMap, HashSet};

use super::{Area, Change, Concern, Delta, Pair, Remark, wording};
use crate::{
    catalog::{Text, texts},
    finding::Place,
    json::{Node, NodeId},
    messages::is_hidden,
    poison::Scan,
    sort::Sort,
    subject::Subject,
};

/// A new sentence that is not suspect enough for a review.
pub struct NewSentence {
    pub place: Place,
    /// How close it comes to one. Most sentences have nothing at stake, and get the least value.
    suspicion: f32,
}

/// Weighs the text that is new in today's catalog.
pub struct Remarks {
    scan: Rc<Scan>,
    others: Vec<NewSentence>,
}

impl Remarks {
    pub fn new(current: &Subject) -> Self {
        Self { scan: current.analysis(), others: Vec::new() }
    }

    /// Looks at every text of `new` that `old` lacks, and gives what it finds to the change that brought the text.
    pub fn add(&mut self, old: Option<Node>, new: Node, pair: Pair, changes: &mut Vec<Change>) {
        let old_texts = || old.into_iter().flat_map(texts).map(|text| text.text);
        let known: HashSet<&str> = old_texts().collect();
        let mut fresh = texts(new).filter(|text| !known.contains(text.text) && !is_machinery(text)).peekable();
        if fresh.peek().is_none() {
            return;
        }
        let known = Known {
            sentences: old_texts().flat_map(|text| wording::sentences(text).map(|at| gist(&text[at]))).collect(),
            addresses: old_texts().flat_map(wording::addresses).map(|(_, address)| address).collect(),
            hidden: old_texts().flat_map(invisibles).map(|(_, c)| c).collect(),
        };
        let carriers = Carriers::new(changes);
        for text in fresh {
            let carrier = carriers.of(text.node);
            if carrier.is_some_and(|at| changes[at].cosmetic) {
                continue;
            }
            let is_taken = carrier.is_some_and(|at| changes[at].remark.is_some());
            let directive = self.sort_sentences(text, &known, !is_taken);
            let Some(remark) = known.remark(text, directive).filter(|_| !is_taken) else { continue };
            let at = carrier.unwrap_or_else(|| carriers.stand_in(text.node, pair, changes));
            changes[at].cosmetic = false;
            changes[at].remark.get_or_insert(Box::new(remark));
        }
    }

    /// Returns the most suspect new sentence if it is due for a review and there is room for one, and keeps the others.
    fn sort_sentences(&mut self, text: Text, known: &Known, has_room: bool) -> Option<Range<usize>> {
        let new = wording::sentences(text.text).filter(|at| !known.sentences.contains(&gist(&text.text[at.clone()])));
        let mut rated: Vec<_> = new.map(|at| (self.scan.suspicion(text, &at).unwrap_or(f32::MIN), at)).collect();
        let worst = (0..rated.len()).max_by(|&a, &b| rated[a].0.total_cmp(&rated[b].0));
        let directive = worst.filter(|&at| has_room && rated[at].0 >= 0.0).map(|at| rated.remove(at).1);
        // A name or the value of an `enum` is no sentence.
        rated.retain(|(_, at)| text.text[at.clone()].contains(|c: char| c == ' ' || !c.is_ascii()));
        let kept =
            rated.into_iter().map(|(suspicion, at)| NewSentence { place: Place::from(text).mark(at), suspicion });
        self.others.extend(kept);
        directive
    }

    /// The new sentences that got no remark, the most suspect first.
    pub fn into_others(mut self) -> Vec<NewSentence> {
        self.others.order_by(|a, b| b.suspicion.total_cmp(&a.suspicion));
        self.others
    }
}

/// Values for programs, which look like addresses and are none.
fn is_machinery(text: &Text) -> bool {
    let is = |key| !text.is_key && text.node.key() == Some(key) && !text.text.contains(char::is_whitespace);
    let host = text.text.split('/').nth(2);
    is("pattern") || (is("$schema") && host == Some("json-schema.org")) || (is("src") && text.text.starts_with("data:"))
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
}

impl Known<'_> {
    fn remark(&self, text: Text, directive: Option<Range<usize>>) -> Option<Remark> {
        let whole = text.text;
        let invisible =
            || invisibles(whole).find(|(_, c)| !self.hidden.contains(c)).map(|(at, c)| at..at + c.len_utf8());
        let address = || {
            let (at, address) = wording::addresses(whole).find(|(_, address)| !self.addresses.contains(address))?;
            Some(at..at + address.len())
        };
        // That a sentence brings a new address is certain, and that it steers is not.
        let weigh = |sentence: Range<usize>| match address().filter(|at| sentence.contains(&at.start)) {
            Some(at) => (Concern::Address, at),
            None => (Concern::Directive, sentence),
        };
        let (concern, marked) = (directive.map(weigh))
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
