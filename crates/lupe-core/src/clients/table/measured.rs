//! Holds the tables to what the real clients did when `cargo xtask clients` last ran them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{CLIENTS, tests::audited};
use crate::Request;
use crate::clients::{
    Hit, Survey, Weight,
    limit::{Effect, Source},
    protocol::Era,
    samples::answers,
};

#[derive(Deserialize)]
struct Record {
    versions: BTreeMap<String, String>,
    trials: Vec<Trial>,
}

#[derive(Deserialize)]
struct Trial {
    probe: String,
    era: String,
    outcomes: BTreeMap<String, Outcome>,
    /// The server's answers, which Lupe gets as a paste.
    results: Vec<Value>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    List,
    Drop,
    Calls,
    Cut,
    Rename,
    Rewrite,
    Ok,
}

impl Outcome {
    /// What the harness sees of an effect. No model API is called, so a failing request does not show.
    fn of(effect: Effect) -> Option<Self> {
        Some(match effect {
            Effect::Request | Effect::Stringify => return None,
            Effect::List => Self::List,
            Effect::LaterPages | Effect::Drop => Self::Drop,
            Effect::Calls => Self::Calls,
            Effect::Flatten | Effect::Undescribe | Effect::Cut => Self::Cut,
            Effect::Remove | Effect::Rewrite => Self::Rewrite,
            Effect::Rename => Self::Rename,
        })
    }

    fn breaks(self) -> bool {
        matches!(self, Self::List | Self::Drop | Self::Calls | Self::Cut)
    }
}

fn record() -> Record {
    serde_json::from_str(&std::fs::read_to_string("cases/clients/measured.json").unwrap()).unwrap()
}

pub(super) fn pastes() -> impl Iterator<Item = Request> {
    record().trials.into_iter().map(|trial| answers(trial.results))
}

impl Trial {
    fn hits(&self) -> Vec<Hit> {
        let audit = audited(answers(self.results.clone()));
        let subject = audit.subject().unwrap_or_else(|| panic!("{} was not read", self.probe));
        subject.analysis::<Survey>().hits().collect()
    }
}

#[test]
fn each_table_names_the_version_that_was_run() {
    let named = CLIENTS.iter().filter_map(|client| Some((client.id.to_owned(), client.measured?.to_owned())));
    assert_eq!(named.collect::<BTreeMap<_, _>>(), record().versions);
}

#[test]
fn a_client_breaks_exactly_where_and_how_the_real_one_did() {
    let mut wrong = Vec::new();
    for trial in record().trials {
        let hits = trial.hits();
        for (id, &outcome) in &trial.outcomes {
            let gravest = hits.iter().find(|hit| hit.client.id == id && hit.limit.weight == Weight::Breaks);
            let predicted = gravest.map(|hit| Outcome::of(hit.limit.effect));
            if predicted != outcome.breaks().then_some(Some(outcome)) {
                let trigger = gravest.map(|hit| hit.limit.trigger);
                wrong.push(format!(
                    "{id}, {} ({}): measured {outcome:?}, predicted {trigger:?}",
                    trial.probe, trial.era
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_limit_that_is_called_measured_shows_in_a_trial() {
    let mut shown = vec![false; Hit::all().len()];
    for trial in record().trials {
        for hit in trial.hits() {
            let outcome = trial.outcomes.get(hit.client.id).copied();
            shown[hit.index] |= outcome.is_some() && outcome == Outcome::of(hit.limit.effect);
        }
    }
    let claimed = Hit::all().iter().filter(|hit| hit.limit.sources.contains(&Source::Measured));
    let unshown = claimed.filter(|hit| hit.limit.era != Some(Era::Unknown) && !shown[hit.index]);
    assert_eq!(unshown.map(|hit| (hit.client.id, hit.limit.trigger)).collect::<Vec<_>>(), []);
}
