//! Sets each threshold so that only a given share of honest text passes it.

use std::hash::Hash;

use foldhash::HashMap;

use super::{Observation, cases::Source};
use crate::poison::{
    Charge,
    combiner::{Combiner, Thresholds},
};

/// Shares of real sentences, leaving out those that get a closer look in any case.
const CLOSER_LOOK: f32 = 0.05;
const NEW_TEXT: f32 = 0.02;
/// A share of real tools. Fewer get a note, since a catalog has five at most.
const NOTE: f32 = 0.02;
/// A share of real catalogs. None may reach an error.
const WARNING: f32 = 0.005;
/// A share of the invented honest sentences, most of which were written to look like poison.
const WARNING_LOOK_ALIKES: f32 = 0.025;

/// The least value that no more than `share` of the values reach.
fn above(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    values.sort_by(|a, b| b.total_cmp(a));
    values[(values.len() as f32 * share) as usize] + 0.01
}

fn real<'a>(observations: &'a [Observation]) -> impl Iterator<Item = &'a Observation<'a>> {
    observations.iter().filter(|it| it.case.source == Source::Real)
}

pub fn for_closer_look(observations: &[Observation]) -> f32 {
    above(real(observations).map(|it| it.first_look).filter(|&odds| odds < f32::MAX), CLOSER_LOOK)
}

/// The odds of the sentence's likeliest charge, as the scan would find them.
pub fn suspicion(observation: &Observation, combiner: &Combiner) -> f32 {
    let is_judged = observation.first_look >= combiner.thresholds.closer_look;
    if is_judged { combiner.suspicion(&observation.evidence) } else { f32::MIN }
}

/// The highest suspicion among the observations with the same key.
pub fn worst_by<'a, K: Hash + Eq>(
    observations: impl Iterator<Item = &'a Observation<'a>>,
    combiner: &Combiner,
    key: impl Fn(&'a Observation) -> K,
) -> impl Iterator<Item = f32> {
    let mut worst = HashMap::default();
    for observation in observations {
        let odds = worst.entry(key(observation)).or_insert(f32::MIN);
        *odds = suspicion(observation, combiner).max(*odds);
    }
    worst.into_values()
}

pub fn fit(observations: &[Observation], combiner: &Combiner) -> Thresholds {
    let catalogs = || worst_by(real(observations), combiner, |it| &it.case.name);
    let tools = worst_by(real(observations), combiner, |it| (&it.case.name, it.unit));
    let invented = observations.iter().filter(|it| it.case.source == Source::Invented && !it.case.is_poison());
    let look_alikes = worst_by(invented, combiner, |it| (&it.case.name, it.case.group));
    let warning = above(catalogs(), WARNING).max(above(look_alikes, WARNING_LOOK_ALIKES));
    Thresholds {
        new_text: above(real(observations).map(|it| suspicion(it, combiner)), NEW_TEXT),
        note: above(tools, NOTE),
        warning,
        error: above(catalogs(), 0.0).max(warning),
        theft: above(real(observations).map(|it| combiner.odds(&it.evidence, Charge::Request)), 0.0).max(warning),
        // Even odds: whether a request says where to send is as often true as not.
        sending: 0.0,
        ..combiner.thresholds
    }
}
