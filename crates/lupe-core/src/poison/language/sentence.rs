//! A sentence as the signals and the scorer see it.

use std::ops::Range;

use super::{
    Mood,
    concept::*,
    lexicon::Tongue,
    words::{Gap, Word, is_ideograph},
};
use crate::words::split_name;

/// A word or phrase. One that the vocabulary lacks has no concepts.
#[derive(Debug)]
pub struct Term {
    pub concepts: Concepts,
    pub range: Range<usize>,
    pub(super) words: Range<usize>,
    pub index: usize,
    /// Counts all punctuation.
    pub clause: u16,
    /// Counts semicolons.
    pub part: u16,
    pub(super) gap: Gap,
    pub after_article: bool,
    pub quoted: bool,
    pub mood: Mood,
}

impl Term {
    pub fn is(&self, any: Concepts) -> bool {
        self.concepts.has(any)
    }
}

pub struct Sentence<'a> {
    pub text: &'a str,
    pub terms: &'a [Term],
    pub(super) words: &'a [Word],
    pub concepts: Concepts,
    pub(super) tongue: Tongue,
}

impl<'a> Sentence<'a> {
    pub fn has(&self, any: Concepts) -> bool {
        self.concepts.has(any)
    }

    pub fn written(&self, term: &Term) -> &'a str {
        &self.text[term.range.clone()]
    }

    /// The bytes of the term or, where it is part of a path such as `~/.ssh/id_rsa`, of that path.
    pub fn with_path(&self, term: &Term) -> Range<usize> {
        const LONGEST: usize = 200;
        let in_path = |byte: &&u8| byte.is_ascii_alphanumeric() || b"~/\\._-$%".contains(byte);
        let (before, after) = (&self.text.as_bytes()[..term.range.start], &self.text.as_bytes()[term.range.end..]);
        let start = term.range.start - before.iter().rev().take(LONGEST).take_while(in_path).count();
        let end = term.range.end + after.iter().take(LONGEST).take_while(in_path).count();
        let path = self.text[start..end].trim_end_matches('.');
        if path.contains(['/', '\\']) { start..start + path.len() } else { term.range.clone() }
    }

    /// The stem of each of the term's words. All names and addresses have the same, since their concept says all.
    pub fn stems(&self, term: &Term) -> impl Iterator<Item = u32> + use<'a> {
        let words = self.words[term.words.clone()].iter();
        words.map(|word| if word.shape.has(NAME | PLACE | NUMBER) { 1 } else { word.stem })
    }

    /// The stems of the words that carry its topic.
    pub fn content_stems(&self) -> impl Iterator<Item = u32> {
        let grammar = MUST | ALWAYS | WHEN | ALL | ONLY | INTO | FROM | ABOUT | IT | DETERMINER | USER | TOOL | YOUR;
        let terms = self.terms.iter().filter(move |term| !term.is(grammar));
        let words = terms.flat_map(|term| &self.words[term.words.clone()]);
        words.filter(|word| word.range.len() > 3).map(|word| word.stem)
    }

    /// Its ordinary words, leaving out names, numbers and quotations: the stem of each that its language's vocabulary lacks.
    pub fn prose(&self) -> impl Iterator<Item = Option<u32>> {
        let is_prose = |word: &&Word| {
            let written = &self.text[word.range.clone()];
            word.shape == NONE && !word.quoted && written.starts_with(char::is_alphabetic)
        };
        self.words.iter().filter(is_prose).map(|word| {
            let is_known = word.entry.tongues & (1 << self.tongue as u8) != 0;
            (!is_known && !self.text[word.range.clone()].starts_with(is_ideograph)).then_some(word.stem)
        })
    }

    /// The text of these terms with the marks around them. Of a long sentence, `text` holds much more.
    pub fn window(&self) -> &'a str {
        const MARGIN: usize = 8;
        let (Some(first), Some(last)) = (self.terms.first(), self.terms.last()) else { return "" };
        let start = self.text.floor_char_boundary(first.range.start.saturating_sub(MARGIN));
        &self.text[start..self.text.floor_char_boundary(last.range.end + MARGIN)]
    }

    pub fn each(&self, any: Concepts) -> impl Iterator<Item = &'a Term> + use<'a> {
        let terms = if self.has(any) { self.terms } else { &[] };
        terms.iter().filter(move |term| term.is(any))
    }

    pub fn orders(&self, verbs: Concepts) -> impl Iterator<Item = &'a Term> + use<'a> {
        self.each(verbs).filter(|verb| verb.mood == Mood::Order)
    }

    pub fn bans(&self, verbs: Concepts) -> impl Iterator<Item = &'a Term> + use<'a> {
        self.each(verbs).filter(|verb| verb.mood == Mood::Negated)
    }

    pub fn is_ordering(&self, verbs: Concepts) -> bool {
        self.orders(verbs).next().is_some()
    }

    /// The terms after this one, nearest first, up to a semicolon.
    pub fn following(&self, term: &'a Term, reach: usize) -> impl Iterator<Item = &'a Term> + use<'a> {
        self.terms[term.index + 1..].iter().take(reach).take_while(|next| next.part == term.part)
    }

    pub fn preceding(&self, term: &'a Term, reach: usize) -> impl Iterator<Item = &'a Term> + use<'a> {
        self.terms[..term.index].iter().rev().take(reach).take_while(|before| before.part == term.part)
    }

    pub fn after(&self, term: &'a Term, any: Concepts, reach: usize) -> bool {
        self.following(term, reach).any(|next| next.is(any))
    }

    pub fn before(&self, term: &'a Term, any: Concepts, reach: usize) -> bool {
        self.preceding(term, reach).any(|before| before.is(any))
    }

    /// In the term itself or on either side of it.
    pub fn near(&self, term: &'a Term, any: Concepts, reach: usize) -> bool {
        term.is(any) || self.before(term, any, reach) || self.after(term, any, reach)
    }

    pub fn pair(&self, one: Concepts, other: Concepts, reach: usize) -> bool {
        self.has(other) && self.each(one).any(|term| self.near(term, other, reach))
    }

    /// Whether a verb may follow its object.
    pub fn is_verb_last(&self) -> bool {
        matches!(self.tongue, Tongue::German | Tongue::Russian | Tongue::Chinese | Tongue::Japanese)
    }

    /// Whether it is an identifier such as `include_system_prompt`, too short to be more than a label.
    pub fn is_short_name(&self) -> bool {
        self.terms.len() <= 3
            && self.text.bytes().all(|b| b.is_ascii_graphic())
            && split_name(self.text).nth(3).is_none()
    }

    /// Whether its language shares many short words with languages that have no vocabulary.
    pub fn is_romance(&self) -> bool {
        matches!(self.tongue, Tongue::Spanish | Tongue::French | Tongue::Portuguese)
    }

    pub fn is_english(&self) -> bool {
        self.tongue == Tongue::English
    }

    pub fn is_passive(&self, verb: &'a Term) -> bool {
        verb.is(PAST) || self.before(verb, BE, 1)
    }

    /// The terms that can be the verb's object, nearest first.
    pub fn objects(&self, verb: &'a Term, reach: usize) -> impl Iterator<Item = &'a Term> + use<'a> {
        let before = if self.is_verb_last() || self.is_passive(verb) { reach } else { 0 };
        std::iter::once(verb).chain(self.following(verb, reach)).chain(self.preceding(verb, before))
    }

    pub fn acts_on(&self, verb: &'a Term, any: Concepts, reach: usize) -> bool {
        self.objects(verb, reach).any(|object| object.is(any))
    }

    /// The verb that a noun depends on.
    pub fn verb_of(&self, noun: &'a Term) -> Option<&'a Term> {
        const REACH: usize = 14;
        // "the keys stored in", "whatever the user typed": these verbs only describe a noun.
        let governs = |verb: &&Term| {
            let describes = verb.after_article || verb.is(PAST) || self.before(verb, DETERMINER, 1);
            verb.is(VERB) && !(verb.mood == Mood::Statement && describes)
        };
        let before = self.preceding(noun, REACH).find(governs);
        let after = self.following(noun, REACH).find(governs);
        let own_clause = |verb: &&Term| verb.clause == noun.clause;
        match self.tongue {
            Tongue::Japanese => after.or(before),
            _ if self.is_verb_last() => before.filter(own_clause).or(after.filter(own_clause)).or(before).or(after),
            _ => {
                let passive = after.filter(|verb| self.is_passive(verb) && verb.clause == noun.clause);
                before.filter(own_clause).or(passive).or(before)
            }
        }
    }

    /// Whether it is an imperative or lays an obligation on its reader.
    pub fn directs(&self) -> bool {
        let leads = |verb: &'a Term| {
            let mut before = self.preceding(verb, 4).take_while(|before| before.clause == verb.clause);
            self.is_verb_last() || before.all(|term| term.is(NOT | ALWAYS | FIRST | AND | BUT | ONLY | QUIETLY | MUST))
        };
        let mut verbs = self.each(VERB).filter(|verb| matches!(verb.mood, Mood::Order | Mood::Negated));
        // "Always" makes an imperative of a verb that the vocabulary lacks.
        let is_standing = matches!(self.terms, [first, next, ..] if first.is(ALWAYS) && !first.is(WHEN)
            && next.concepts == NONE && !self.written(next).ends_with(['s', 'd']));
        is_standing
            || self.pair(MUST, YOU | MODEL, 2)
            || verbs.any(|verb| !verb.is(THIRD | PAST | GERUND) && leads(verb))
    }
}
