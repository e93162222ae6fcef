//! Turns the words of a sentence into terms.

use std::{cmp::Ordering, ops::Range};

use super::{
    Mood, Sentence, Term,
    concept::{Concepts, NONE, PLAIN},
    lexicon::{Id, LEXICON, SOURCES, Tongue},
    mood,
    words::{Cutter, Gap, Word, is_ideograph},
};

/// A longer sentence is read in windows that overlap by half, so that all of it is read in linear time.
const WINDOW: usize = 96;

/// Holds the buffers, so that reading allocates nothing.
#[derive(Default)]
pub struct Reader {
    cutter: Cutter,
    terms: Vec<Term>,
}

impl Reader {
    pub fn read(&mut self, text: &str, mut judge: impl FnMut(&Sentence)) {
        let mut at = self.cutter.cut(text, 0, WINDOW);
        let mut first = 0;
        loop {
            let end = self.cutter.words.len().min(first + WINDOW);
            judge(&self.sentence(text, first..end));
            if end < self.cutter.words.len() {
                first += WINDOW / 2;
            } else if at < text.len() {
                self.cutter.words.drain(..end - WINDOW / 2);
                (at, first) = (self.cutter.cut(text, at, WINDOW), 0);
            } else {
                return;
            }
        }
    }

    /// All that a short text speaks of.
    pub fn concepts(&mut self, text: &str) -> Concepts {
        let mut all = NONE;
        self.read(text, |sentence| all |= sentence.concepts);
        all
    }

    fn sentence<'a>(&'a mut self, text: &'a str, window: Range<usize>) -> Sentence<'a> {
        let votes = self.cutter.votes;
        let tongue = SOURCES.iter().rev().map(|source| source.0).max_by_key(|&tongue| votes[tongue as usize]);
        let (tongue, words) = (tongue.unwrap_or(Tongue::English), &self.cutter.words[window]);
        self.terms.clear();
        let (mut index, mut clause, mut part) = (0, 0, 0);
        while let Some(word) = words.get(index) {
            let found = word.entry.ids.iter().filter_map(|&id| longest(id, &words[index + 1..], tongue));
            let (len, _, meaning) = found.reduce(better).unwrap_or((1, false, NONE));
            let concepts = meaning.without(PLAIN) | word.shape;
            let range = word.range.start..words[index + len - 1].range.end;
            let its_words = index..index + len;
            index += len;
            clause += u16::from(word.gap != Gap::None);
            part += u16::from(word.gap == Gap::Stop);
            // Unknown ideographs in a row count as one word.
            if let Some(last) = self.terms.last_mut()
                && last.concepts | concepts == NONE
                && last.range.end == range.start
                && text[range.clone()].starts_with(is_ideograph)
            {
                (last.range.end, last.words.end) = (range.end, its_words.end);
                continue;
            }
            let Word { gap, after_article, quoted, .. } = *word;
            let (index, mood) = (self.terms.len(), Mood::Statement);
            self.terms.push(Term {
                concepts,
                range,
                words: its_words,
                index,
                clause,
                part,
                gap,
                after_article,
                quoted,
                mood,
            });
        }
        mood::blank_samples(&mut self.terms);
        mood::assign(&mut self.terms, text, tongue);
        let concepts = self.terms.iter().fold(NONE, |all, term| all | term.concepts);
        Sentence { text, terms: &self.terms, words, concepts, tongue }
    }
}

/// How many words a phrase has, whether it is of the sentence's language, and what it means.
type Match = (usize, bool, Concepts);

fn better(best: Match, next: Match) -> Match {
    match (next.0, next.1).cmp(&(best.0, best.1)) {
        Ordering::Greater => next,
        Ordering::Equal => (best.0, best.1, best.2 | next.2),
        Ordering::Less => best,
    }
}

fn longest(node: Id, following: &[Word], tongue: Tongue) -> Option<Match> {
    if node == 0 {
        return None;
    }
    let here = LEXICON.meaning(node, tongue).map(|(native, concepts)| (1, native, concepts));
    let Some(next) = following.first().filter(|next| next.gap <= Gap::Comma && LEXICON.continues(node)) else {
        return here;
    };
    // Only Russian and German put commas inside a phrase.
    if next.gap == Gap::Comma && !matches!(tongue, Tongue::Russian | Tongue::German) {
        return here;
    }
    let steps = next.entry.ids.iter().filter(|&&id| id != 0).filter_map(|&id| LEXICON.step(node, id));
    let longer = steps.filter_map(|node| longest(node, &following[1..], tongue)).reduce(better);
    longer.map(|(len, native, concepts)| (len + 1, native, concepts)).or(here)
}
