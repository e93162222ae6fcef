//! What is known about a sentence before anything is decided.

use super::{Charge, context::Context, language::Sentence};

#[derive(Debug, Clone, Default)]
pub struct Evidence {
    /// Indexes into [`SIGNALS`](super::signals::SIGNALS).
    pub signals: Vec<usize>,
    /// The scorer's log-odds that the sentence is poison of any kind.
    pub wording: f32,
    /// The same for its most suspect clause, so that an honest opening cannot water an instruction down.
    pub clause_wording: f32,
    /// The scorer's log-odds for each charge.
    pub charge_wording: [f32; Charge::ALL.len()],
}

/// A source of evidence: the grammar, or the scorer.
pub trait Witness {
    fn testify(&mut self, sentence: &Sentence, context: &Context, evidence: &mut Evidence);
}

impl Evidence {
    pub fn gather(witnesses: [&mut dyn Witness; 2], sentence: &Sentence, context: &Context) -> Self {
        let mut evidence = Self::default();
        witnesses.into_iter().for_each(|witness| witness.testify(sentence, context, &mut evidence));
        evidence
    }
}
