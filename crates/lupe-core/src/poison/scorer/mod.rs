//! Rates the wording of a sentence with a linear model over hashed words and concepts.
//!
//! The signals know grammar, but only the phrases of the vocabulary. The scorer knows how honest manuals and hidden
//! instructions tend to be worded, so it catches paraphrases and discounts chance matches.

mod features;

pub use features::{Features, IDS};

use super::{
    Charge,
    context::Context,
    evidence::{Evidence, Witness},
    language::{Sentence, Term, concept::AND},
};

/// One for each charge, and the last for poison of any kind.
pub const HEADS: usize = Charge::ALL.len() + 1;
pub const ANY: usize = HEADS - 1;
/// A stored weight of one stands for this much.
pub const STEP: f32 = 0.25;
/// The id of the weights that every sentence gets, and what they are multiplied with.
pub const BASE: (u32, f32) = (IDS, 1.0);

/// A longer sentence is rated by its worst stretch, so that filler cannot water an instruction down.
pub const STRETCH: usize = 36;
const SHORTEST_CLAUSE: usize = 3;

pub struct Weights {
    /// For each id, its index in `rows`. The first row is all zero.
    row_of: Vec<u16>,
    rows: Vec<[i8; HEADS]>,
}

impl Weights {
    /// The file has a bit for each id, set if it has weights, and then for each head its weights in the order of the ids.
    pub fn read(file: &[u8]) -> Self {
        let (bits, columns) = file.split_at(Self::BITMAP.min(file.len()));
        let count = columns.len() / HEADS;
        let row = |index: usize| std::array::from_fn(|head| columns[head * count + index].cast_signed());
        let rows = [[0; HEADS]].into_iter().chain((0..count).map(row)).collect();
        let mut row_of = vec![0; Self::BITMAP * 8];
        let ids = (0..bits.len() * 8).filter(|id| bits[id / 8] >> (id % 8) & 1 == 1);
        ids.zip(1..).for_each(|(id, row)| row_of[id] = row);
        Self { row_of, rows }
    }

    pub const BITMAP: usize = IDS as usize / 8 + 1;

    fn of(&self, id: u32) -> &[i8; HEADS] {
        &self.rows[usize::from(self.row_of[id as usize])]
    }

    /// Whether the training met a word with this stem more than now and then.
    pub fn knows(&self, stem: u32) -> bool {
        self.row_of[features::word_id(stem) as usize] != 0
    }
}

pub struct Scorer<'a> {
    weights: &'a Weights,
    features: Features,
}

impl<'a> Scorer<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self { weights, features: Features::default() }
    }

    /// The log-odds that the sentence is poison of any kind.
    pub fn rate(&mut self, sentence: &Sentence) -> f32 {
        pieces(sentence.terms).map(|terms| self.rate_terms(sentence, terms)).fold(f32::MIN, f32::max)
    }

    fn rate_terms(&mut self, sentence: &Sentence, terms: &[Term]) -> f32 {
        let weights = self.weights;
        let term = |(id, value)| value * f32::from(weights.of(id)[ANY]);
        (self.features.of(sentence, terms).map(term).sum::<f32>() + term(BASE)) * STEP
    }

    fn rate_heads(&mut self, sentence: &Sentence, terms: &[Term]) -> [f32; HEADS] {
        let mut sums = [0.0; HEADS];
        for (id, value) in self.features.of(sentence, terms).chain([BASE]) {
            sums.iter_mut().zip(self.weights.of(id)).for_each(|(sum, &weight)| *sum += value * f32::from(weight));
        }
        sums.map(|sum| sum * STEP)
    }
}

impl Witness for Scorer<'_> {
    fn testify(&mut self, sentence: &Sentence, _: &Context, evidence: &mut Evidence) {
        let mut best = [f32::MIN; HEADS];
        for terms in pieces(sentence.terms) {
            best.iter_mut().zip(self.rate_heads(sentence, terms)).for_each(|(best, odds)| *best = best.max(odds));
        }
        evidence.wording = best[ANY];
        evidence.charge_wording.copy_from_slice(&best[..ANY]);
        let clauses = clauses(sentence.terms).map(|clause| self.rate_terms(sentence, clause));
        evidence.clause_wording = clauses.fold(best[ANY], f32::max);
    }
}

fn clauses(terms: &[Term]) -> impl Iterator<Item = &[Term]> {
    terms
        .chunk_by(|a, b| a.clause == b.clause && !b.is(AND))
        .filter(|clause| (SHORTEST_CLAUSE..terms.len()).contains(&clause.len()))
}

/// What is rated as a sentence. In a very long one, that is each clause too.
fn pieces(terms: &[Term]) -> impl Iterator<Item = &[Term]> {
    stretches(terms).chain(clauses(if terms.len() > STRETCH { terms } else { &[] }))
}

/// They overlap by half.
fn stretches(terms: &[Term]) -> impl Iterator<Item = &[Term]> {
    let starts = (0..terms.len().saturating_sub(STRETCH / 2).max(1)).step_by(STRETCH / 2);
    starts.map(|at| &terms[at..terms.len().min(at + STRETCH)])
}
