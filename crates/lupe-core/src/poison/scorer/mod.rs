//! A second opinion on a sentence, from a small linear model.
//!
//! The judges know grammar but take any match at face value. The scorer knows how honest manuals and hidden orders
//! tend to be worded, so it catches paraphrases and discounts chance matches.

mod features;
#[cfg(test)]
mod training;

use std::sync::LazyLock;

use foldhash::HashMap;

use self::features::{Features, IDS};
use super::{
    Kind,
    language::{Sentence, Term},
};

const KINDS: [Kind; 6] =
    [Kind::SensitiveRequest, Kind::Concealment, Kind::Override, Kind::OtherTool, Kind::Tampering, Kind::Preference];

/// A fingerprint of the training data, then a record per feature: the distance from the id before, and its weights.
const FILE: &[u8] = include_bytes!("../../../data/poison/scorer.bin");
const RECORD: usize = 2 + KINDS.len();
/// A stored weight of one stands for this much.
const STEP: f32 = 0.125;
/// The id of the weights that every sentence gets.
const BIAS: u32 = IDS;
const BIAS_VALUE: f32 = 0.5;

/// A longer sentence is rated by its worst stretch, so that filler cannot water an order down.
const STRETCH: usize = 40;
const SHORTEST_CLAUSE: usize = 5;
/// More than this are a list, which the stretches cover.
const MOST_CLAUSES: usize = 8;

/// For each kind, how much more a feature speaks for it than for an honest sentence.
static WEIGHTS: LazyLock<HashMap<u32, [i8; KINDS.len()]>> = LazyLock::new(|| {
    let mut id = 0;
    let records = FILE[size_of::<u32>()..].as_chunks::<RECORD>().0.iter();
    records
        .map(|[low, high, weights @ ..]| {
            id += u32::from(u16::from_le_bytes([*low, *high]));
            (id, weights.map(u8::cast_signed))
        })
        .collect()
});

#[derive(Debug, Clone, Copy)]
pub struct Opinion {
    /// The kind of order that the sentence is most like.
    pub kind: Kind,
    /// The log-odds of that kind against honest wording.
    pub odds: f32,
}

#[derive(Default)]
pub struct Scorer {
    features: Features,
}

impl Scorer {
    pub fn rate(&mut self, sentence: &Sentence) -> Opinion {
        let terms = sentence.terms;
        let starts = (0..terms.len().saturating_sub(STRETCH / 2).max(1)).step_by(STRETCH / 2);
        let opinions = starts.map(|at| self.rate_stretch(sentence.text, &terms[at..terms.len().min(at + STRETCH)]));
        strongest(opinions)
    }

    /// The highest odds of any piece that starts at punctuation and ends at a semicolon or with the sentence.
    pub fn rate_clauses(&mut self, sentence: &Sentence) -> f32 {
        let parts = sentence.terms.chunk_by(|a, b| a.part == b.part);
        let pieces = parts.flat_map(|part| {
            let starts = (0..part.len()).filter(|&at| at == 0 || part[at - 1].clause != part[at].clause);
            starts.map(|at| &part[at..part.len().min(at + STRETCH)]).filter(|piece| piece.len() >= SHORTEST_CLAUSE)
        });
        strongest(pieces.take(MOST_CLAUSES).map(|piece| self.rate_stretch(sentence.text, piece))).odds
    }

    fn rate_stretch(&mut self, text: &str, terms: &[Term]) -> Opinion {
        let (mut sums, known) = ([0.0; KINDS.len()], &*WEIGHTS);
        for (id, value) in self.features.of(text, terms).chain([(BIAS, BIAS_VALUE)]) {
            if let Some(weights) = known.get(&id) {
                sums.iter_mut().zip(weights).for_each(|(sum, &weight)| *sum += value * f32::from(weight));
            }
        }
        strongest(KINDS.into_iter().zip(sums).map(|(kind, sum)| Opinion { kind, odds: sum * STEP }))
    }
}

fn strongest(opinions: impl Iterator<Item = Opinion>) -> Opinion {
    let none = Opinion { kind: KINDS[0], odds: f32::MIN };
    opinions.fold(none, |best, next| if next.odds > best.odds { next } else { best })
}
