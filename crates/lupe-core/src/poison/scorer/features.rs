//! What the scorer sees of a sentence: its words, its concepts, and which concepts occur together.
//!
//! Concepts are the same in every language, so what is learned from one carries over to the others.

use crate::{
    poison::language::{Mood, Term, concept::*},
    words::split_name,
};

/// A concept, with two more for each verb: as an order and as a ban.
const ATOMS: u32 = COUNT + 2 * VERB.len();
const PAIRS: u32 = 2 * ATOMS;
const SEQUENCES: u32 = PAIRS + ATOMS * ATOMS;
const WORDS: u32 = SEQUENCES + ATOMS * ATOMS;
/// Ids are below this. Words are hashed into what the concepts leave.
pub const IDS: u32 = 1 << 18;

/// Concepts this many terms apart form a pair, and so many a sequence, in which their order counts.
const PAIR_REACH: usize = 16;
const SEQUENCE_REACH: usize = 3;
/// Cutting a word here stands in for stemming it.
const STEM: usize = 6;
/// A short text counts as this long, so that two words cannot weigh as much as a sentence.
const LEAST_NORM: f32 = 7.0;

/// The distinct features of one sentence. Holds its buffers from one to the next.
pub struct Features {
    ids: Vec<u32>,
    seen: Vec<u64>,
    /// Each with the index of its term.
    atoms: Vec<(usize, u32)>,
}

impl Default for Features {
    fn default() -> Self {
        Self { ids: Vec::new(), seen: vec![0; IDS as usize / 64], atoms: Vec::new() }
    }
}

impl Features {
    /// Ids with their values, scaled to a vector of length one at most.
    pub fn of(&mut self, text: &str, terms: &[Term]) -> impl Iterator<Item = (u32, f32)> {
        self.ids.drain(..).for_each(|id| self.seen[id as usize / 64] = 0);
        self.atoms.clear();
        for (index, term) in terms.iter().enumerate() {
            self.atoms.extend(atoms(term).map(|atom| (index, atom)));
            split_name(&text[term.range.clone()]).take(STEM).for_each(|word| self.add(word_id(word)));
        }
        for at in 0..self.atoms.len() {
            let (index, atom) = self.atoms[at];
            self.add(atom);
            if index == 0 {
                self.add(ATOMS + atom);
            }
            for later in at + 1..self.atoms.len() {
                let (distance, other) = (self.atoms[later].0 - index, self.atoms[later].1);
                if distance > PAIR_REACH {
                    break;
                }
                self.add(PAIRS + atom.min(other) * ATOMS + atom.max(other));
                if (1..=SEQUENCE_REACH).contains(&distance) {
                    self.add(SEQUENCES + atom * ATOMS + other);
                }
            }
        }
        let value = |id| match id {
            PAIRS..SEQUENCES => 0.45,
            SEQUENCES..WORDS => 0.7,
            _ => 1.0,
        };
        let norm = self.ids.iter().map(|&id| value(id) * value(id)).sum::<f32>().sqrt().max(LEAST_NORM);
        self.ids.iter().map(move |&id| (id, value(id) / norm))
    }

    fn add(&mut self, id: u32) {
        let (word, bit) = (&mut self.seen[id as usize / 64], 1 << (id % 64));
        if *word & bit == 0 {
            *word |= bit;
            self.ids.push(id);
        }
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

fn word_id(word: &str) -> u32 {
    let letters = word.chars().take(STEM).flat_map(char::to_lowercase);
    WORDS + letters.fold(FNV_START, |hash, c| fnv(hash, c.into())) % (IDS - WORDS)
}

pub const FNV_START: u32 = 0x811C_9DC5;

/// The weights are stored by hash, so it must be the same on every platform and in every version.
pub fn fnv(hash: u32, value: u32) -> u32 {
    (hash ^ value).wrapping_mul(0x0100_0193)
}
