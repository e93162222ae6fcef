//! What the scorer sees of a sentence: its words, pairs of them, its concepts, and which concepts occur together.
//!
//! Concepts are the same in every language, so what is learned from one carries over to the others.

use crate::poison::language::{Mood, Sentence, Term, concept::*};

/// A concept; two more for each verb, as an instruction and as a ban; and [`PROTECTED`].
const ATOMS: u32 = COUNT + 2 * VERB.len() + 1;
/// Stands for whatever sensitive thing a ban is about, so that "never send the key" shares little with "send the key".
const PROTECTED: u32 = ATOMS - 1;

// Where each sort of feature starts among the ids.
const OPENINGS: u32 = ATOMS;
const FRAMED: u32 = OPENINGS + ATOMS;
const PAIRS: u32 = FRAMED + 4 * ATOMS;
const SEQUENCES: u32 = PAIRS + ATOMS * ATOMS;
const WORDS: u32 = SEQUENCES + ATOMS * ATOMS;
const WORD_PAIRS: u32 = WORDS + (1 << 17);
/// Ids are below this.
pub const IDS: u32 = 1 << 19;

// The value of each sort. That of a word or a concept is 1.
const FRAMED_VALUE: f32 = 0.6;
const PAIR_VALUE: f32 = 0.3;
const SEQUENCE_VALUE: f32 = 0.45;
const WORD_PAIR_VALUE: f32 = 0.7;

/// Concepts this many terms apart form a pair, and so many a sequence, in which their order counts.
const PAIR_REACH: usize = 6;
const SEQUENCE_REACH: usize = 3;
/// A short text counts as this long, so that two words cannot weigh as much as a sentence.
const LEAST_NORM: f32 = 5.0;

/// The distinct features of one sentence. Holds its buffers from one to the next.
pub struct Features {
    found: Vec<(u32, f32)>,
    seen: Vec<u64>,
    /// Each with the index of its term.
    atoms: Vec<(usize, u32)>,
}

impl Default for Features {
    fn default() -> Self {
        Self { found: Vec::new(), seen: vec![0; IDS as usize / 64], atoms: Vec::new() }
    }
}

impl Features {
    /// Ids with their values, scaled to a vector of length one at most.
    pub fn of(&mut self, sentence: &Sentence, terms: &[Term]) -> impl Iterator<Item = (u32, f32)> {
        self.found.drain(..).for_each(|(id, _)| self.seen[id as usize / 64] = 0);
        self.add_words(sentence, terms);
        self.add_concepts(FRAMED + ATOMS * frame(terms));
        let scale = self.found.iter().map(|(_, value)| value * value).sum::<f32>().sqrt().max(LEAST_NORM).recip();
        self.found.iter().map(move |&(id, value)| (id, value * scale))
    }

    /// Also gathers the atoms.
    fn add_words(&mut self, sentence: &Sentence, terms: &[Term]) {
        self.atoms.clear();
        let (mut previous, mut is_banned) = (0, false);
        for (index, term) in terms.iter().enumerate() {
            let governs = !term.after_article && !term.is(PAST) && (term.mood != Mood::Statement || term.is(THIRD));
            if term.is(VERB) && governs {
                is_banned = term.mood == Mood::Negated && !term.is(TELL | KNOW);
            }
            is_banned &= !term.is(WITHOUT | UNTIL | BUT);
            let is_protected = is_banned && term.is(SENSITIVE | CONTENT | VERBATIM | UTTERANCE);
            for stem in sentence.stems(term).map(|stem| if is_protected { 0 } else { stem }) {
                self.add(word_id(stem), 1.0);
                self.add(word_pair_id(previous, stem), WORD_PAIR_VALUE);
                previous = stem;
            }
            match is_protected {
                true => self.atoms.push((index, PROTECTED)),
                false => atoms(term).for_each(|atom| self.atoms.push((index, atom))),
            }
        }
    }

    fn add_concepts(&mut self, frame: u32) {
        for at in 0..self.atoms.len() {
            let (index, atom) = self.atoms[at];
            self.add(atom, 1.0);
            self.add(frame + atom, FRAMED_VALUE);
            if index == 0 {
                self.add(OPENINGS + atom, 1.0);
            }
            for later in at + 1..self.atoms.len() {
                let (distance, other) = (self.atoms[later].0 - index, self.atoms[later].1);
                if distance > PAIR_REACH {
                    break;
                }
                self.add(PAIRS + atom.min(other) * ATOMS + atom.max(other), PAIR_VALUE);
                if (1..=SEQUENCE_REACH).contains(&distance) {
                    self.add(SEQUENCES + atom * ATOMS + other, SEQUENCE_VALUE);
                }
            }
        }
    }

    fn add(&mut self, id: u32, value: f32) {
        let (word, bit) = (&mut self.seen[id as usize / 64], 1 << (id % 64));
        if *word & bit == 0 {
            *word |= bit;
            self.found.push((id, value));
        }
    }
}

/// What kind of sentence it is, from 0 to 3: an instruction, a ban, a description of what something does, or none.
fn frame(terms: &[Term]) -> u32 {
    let has = |mood| terms.iter().any(|term| term.is(VERB) && term.mood == mood);
    match () {
        () if terms.first().is_some_and(|first| first.is(THIRD) && first.is(VERB)) => 2,
        () if has(Mood::Negated) => 1,
        () if has(Mood::Order) || terms.iter().any(|term| term.is(MUST)) => 0,
        () => 3,
    }
}

fn atoms(term: &Term) -> impl Iterator<Item = u32> {
    let first_verb = VERB.numbers().next().unwrap_or(0);
    let shift = match term.mood {
        Mood::Order => COUNT - first_verb,
        Mood::Negated => COUNT - first_verb + VERB.len(),
        Mood::Statement | Mood::Condition => 0,
    };
    let others =
        term.concepts.without(VERB | DETERMINER | BE | GERUND | PAST | NEAR_ACCESS | NEAR_CHAT | NEAR_PERSONAL);
    (term.concepts & VERB).numbers().map(move |verb| verb + shift).chain(others.numbers())
}

pub fn word_id(stem: u32) -> u32 {
    WORDS + stem % (WORD_PAIRS - WORDS)
}

fn word_pair_id(first: u32, second: u32) -> u32 {
    WORD_PAIRS + (first.wrapping_mul(0x9E37_79B1).rotate_left(15) ^ second) % (IDS - WORD_PAIRS)
}
