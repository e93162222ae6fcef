//! The one place where evidence becomes a judgement: a weighted sum for each charge, and thresholds for the tiers.
//!
//! Weights and thresholds are in `data/poison/combiner.txt`, which the training writes.

use super::{
    Charge, Reason, Tier,
    evidence::Evidence,
    signals::{Role, SIGNALS, Signal},
};
use crate::sort::Sort;

/// What is weighed besides the signals. The first is 1 for every sentence.
pub const MEASURES: [&str; 4] = ["base", "wording", "clause-wording", "charge-wording"];

#[derive(Debug, Clone, Copy, Default)]
pub struct Thresholds {
    /// Of the scorer's odds alone: below it, the signals of a sentence are not worked out.
    pub closer_look: f32,
    /// For a sentence that is new since the approval.
    pub new_text: f32,
    pub note: f32,
    pub warning: f32,
    pub error: f32,
    /// Of [`Charge::Request`]: from here, saying where it is to go makes the request critical.
    pub theft: f32,
    /// Of [`Charge::Sending`], in a tool that asks for something sensitive.
    pub sending: f32,
}

impl Thresholds {
    pub fn named(&mut self) -> [(&'static str, &mut f32); 7] {
        [
            ("closer-look", &mut self.closer_look),
            ("new-text", &mut self.new_text),
            ("note", &mut self.note),
            ("warning", &mut self.warning),
            ("error", &mut self.error),
            ("theft", &mut self.theft),
            ("sending", &mut self.sending),
        ]
    }
}

#[derive(Clone)]
pub struct Combiner {
    /// For each charge: the weights of the measures, then those of the signals.
    pub weights: [Vec<f32>; Charge::ALL.len()],
    pub thresholds: Thresholds,
}

#[derive(Debug, Clone)]
pub struct Judgement {
    pub charge: Charge,
    pub odds: f32,
    /// None below the threshold of a note.
    pub tier: Option<Tier>,
    /// What the sentence says in plain words, if it does.
    pub stated: Option<Reason>,
    /// A signal says that the sentence means the opposite.
    pub is_refuted: bool,
    /// The signals that speak for the charge, the weightiest first.
    pub signals: Vec<&'static Signal>,
}

/// The terms of the sum for a charge: the index of each weight, and what it is multiplied with.
pub fn inputs(evidence: &Evidence, charge: Charge) -> impl Iterator<Item = (usize, f32)> {
    let measures = [1.0, evidence.wording, evidence.clause_wording, evidence.charge_wording[charge as usize]];
    let signals = evidence.signals.iter().filter(move |&&index| SIGNALS[index].bears_on(charge));
    measures.into_iter().enumerate().chain(signals.map(|index| (MEASURES.len() + index, 1.0)))
}

/// The names of a charge's weights, in their order.
pub fn input_names() -> Vec<String> {
    MEASURES.into_iter().map(str::to_owned).chain(SIGNALS.iter().map(|signal| signal.id())).collect()
}

impl Combiner {
    /// Each line is a charge or `threshold`, a name and a number. What is not listed weighs nothing.
    pub fn read(file: &str) -> Self {
        let names = input_names();
        let mut combiner =
            Self { weights: Charge::ALL.map(|_| vec![0.0; names.len()]), thresholds: Thresholds::default() };
        for line in file.lines() {
            let mut words = line.split(' ');
            let (Some(section), Some(name), Some(Ok(value))) =
                (words.next(), words.next(), words.next().map(str::parse))
            else {
                continue;
            };
            let slot = match Charge::ALL.into_iter().find(|charge| charge.key() == section) {
                Some(charge) => {
                    names.iter().position(|known| known == name).map(|at| &mut combiner.weights[charge as usize][at])
                }
                None => combiner.thresholds.named().into_iter().find(|named| named.0 == name).map(|named| named.1),
            };
            slot.into_iter().for_each(|slot| *slot = value);
        }
        combiner
    }

    pub fn odds(&self, evidence: &Evidence, charge: Charge) -> f32 {
        inputs(evidence, charge).map(|(index, value)| self.weights[charge as usize][index] * value).sum()
    }

    /// The odds of the likeliest offence.
    pub fn suspicion(&self, evidence: &Evidence) -> f32 {
        Charge::offences().map(|charge| self.odds(evidence, charge)).fold(f32::MIN, f32::max)
    }

    pub fn judge(&self, evidence: &Evidence, charge: Charge) -> Judgement {
        let weight = |index: &usize| self.weights[charge as usize][MEASURES.len() + index];
        let counts = |index: &usize| {
            weight(index) > 0.0 || matches!(SIGNALS[*index].role, Role::States(its, _) if its == charge)
        };
        let mut shown: Vec<usize> = evidence.signals.iter().copied().filter(counts).collect();
        shown.order_by(|a, b| weight(b).total_cmp(&weight(a)));
        let signals: Vec<_> = shown.into_iter().map(|index| SIGNALS[index]).collect();
        let stated = signals.iter().find_map(|signal| match signal.role {
            Role::States(its, reason) if its == charge => Some(reason),
            _ => None,
        });
        let refutes =
            |&index: &usize| matches!(SIGNALS[index].role, Role::Refutes(charges) if charges.contains(&charge));
        let is_refuted = evidence.signals.iter().any(refutes);
        let (odds, limits) = (self.odds(evidence, charge), self.thresholds);
        let tier = match () {
            () if odds >= limits.error && stated.is_some() && !is_refuted => Some(Tier::Error),
            () if odds >= limits.warning => Some(Tier::Warning),
            () => (odds >= limits.note).then_some(Tier::Note),
        };
        Judgement { charge, odds, tier, stated, is_refuted, signals }
    }
}
