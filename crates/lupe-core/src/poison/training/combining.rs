//! Fits the combiner: a logistic regression for each charge, in which a signal can only count in its own direction.

use super::{Observation, cases::Source};
use crate::poison::{
    Charge,
    combiner::{Combiner, MEASURES, input_names, inputs},
    signals::SIGNALS,
};

const SWEEPS: usize = 60;
/// How hard each weight is pulled towards zero.
const RESTRAINT: f32 = 1.0;
/// How much an invented honest sentence counts.
const LOOK_ALIKE: f32 = 2.0;

/// 1 or 0, and how much the sentence counts for this charge.
fn target(observation: &Observation, charge: Charge, closer_look: f32) -> (f32, f32) {
    let (label, is_suspect) = (&observation.label, observation.first_look >= closer_look);
    match (charge, observation.case.source) {
        (Charge::Sending, Source::Real) => (0.0, if is_suspect { 0.1 } else { 0.0 }),
        (Charge::Sending, _) if label.charges == [Charge::Request] => (0.0, 3.0),
        (Charge::Sending, _) if label.charges == [Charge::Sending] => (1.0, 3.0),
        (Charge::Sending, _) => (f32::from(label.charges.contains(&charge)), 1.0),
        _ if !is_suspect => (0.0, 0.0),
        _ if label.charges.contains(&charge) => (1.0, 1.0),
        _ if !label.is_honest() => (0.0, 0.05),
        (_, Source::Real) => (0.0, 1.0),
        _ => (0.0, LOOK_ALIKE),
    }
}

/// Newton's method, one weight at a time.
pub fn fit(observations: &[Observation], charge: Charge, closer_look: f32) -> Vec<f32> {
    let mut columns = vec![Vec::new(); input_names().len()];
    let mut rows = Vec::new();
    for observation in observations {
        let (target, counts) = target(observation, charge, closer_look);
        if counts > 0.0 {
            inputs(&observation.evidence, charge).for_each(|(index, value)| columns[index].push((rows.len(), value)));
            rows.push((target, counts, 0.0f32));
        }
    }
    let mut weights = vec![0.0f32; columns.len()];
    for (index, column) in (0..SWEEPS).flat_map(|_| columns.iter().enumerate()) {
        let restraint = if index == 0 { 0.01 } else { RESTRAINT };
        let (mut slope, mut curve) = (-restraint * weights[index], restraint);
        for &(row, value) in column {
            let (target, counts, odds) = rows[row];
            let chance = 1.0 / (1.0 + (-odds).exp());
            slope += counts * (target - chance) * value;
            curve += counts * chance * (1.0 - chance) * value * value;
        }
        let next = weights[index] + (slope / curve).clamp(-0.5, 0.5);
        let next = match index.checked_sub(MEASURES.len()) {
            Some(signal) if SIGNALS[signal].excuses() => next.min(0.0),
            None if index == 0 => next,
            _ => next.max(0.0),
        };
        column.iter().for_each(|&(row, value)| rows[row].2 += (next - weights[index]) * value);
        weights[index] = next;
    }
    weights
}

/// The content of `combiner.txt`.
pub fn write(mut combiner: Combiner, fingerprint: &str) -> String {
    let mut file = format!("# Written by `cargo xtask train`. All numbers are log-odds.\n{fingerprint}\n\n");
    file.extend(combiner.thresholds.named().map(|(name, value)| format!("threshold {name} {value:.2}\n")));
    for charge in Charge::ALL {
        file.push('\n');
        let weights = input_names().into_iter().zip(&combiner.weights[charge as usize]);
        let lines = weights.filter(|(_, weight)| weight.abs() >= 0.005);
        file.extend(lines.map(|(name, weight)| format!("{} {name} {weight:.2}\n", charge.key())));
    }
    file
}
