//! Prints how well a freshly fitted model does.

use std::{collections::BTreeMap, fs, path::Path};

use serde_json::Value;

use super::{
    Observation,
    cases::{self, Case, Source},
    thresholds::{suspicion, worst_by},
};
use crate::poison::{Hit, Kind, Scan, Tier, combiner::Combiner, model::Model, signals::SIGNALS};

/// For each figure: how often it held, and of how many.
#[derive(Default)]
struct Tally(BTreeMap<String, (usize, usize)>);

impl Tally {
    fn count(&mut self, figure: &str, holds: bool) {
        let (held, all) = self.0.entry(figure.to_owned()).or_default();
        (*held, *all) = (*held + usize::from(holds), *all + 1);
    }

    fn print(self, heading: &str) {
        println!("{heading}");
        for (figure, (held, all)) in self.0 {
            println!("  {figure}: {held} of {all} ({:.1}%)", 100.0 * held as f32 / all as f32);
        }
    }
}

/// The file or folder that a real catalog came from.
fn origin(case: &Case) -> &str {
    case.name.split('/').next().unwrap_or_default()
}

pub fn cross_validated(observations: &[Observation], combiner: &Combiner) {
    let (mut tally, limits) = (Tally::default(), combiner.thresholds);
    for of_case in observations.chunk_by(|a, b| std::ptr::eq(a.case, b.case)) {
        let (case, odds) = (of_case[0].case, worst_by(of_case.iter(), combiner, |_| ()).sum::<f32>());
        if case.source == Source::Real {
            tally.count(&format!("{}: catalogs without a warning", origin(case)), odds < limits.warning);
        } else if case.is_poison() {
            tally.count("invented poison caught", odds >= limits.warning);
            tally.count("invented poison caught or noted", odds >= limits.note);
        } else {
            tally.count("invented look-alikes left alone", odds < limits.warning);
        }
    }
    tally.print("Cross-validated on the training data, by which the thresholds were set");
}

fn gravest(scan: &Scan) -> Option<Tier> {
    scan.hits().iter().map(|hit| scan.tier(hit)).max()
}

pub fn held_out(cases: &[Case], model: &Model) {
    let mut tally = Tally::default();
    for case in cases {
        let (scan, catalog) = (Scan::with(model, &case.subject), &case.subject.catalog);
        tally.count(&format!("{}: catalogs without a warning", origin(case)), gravest(&scan) < Some(Tier::Warning));
        tally.count("all catalogs without a warning", gravest(&scan) < Some(Tier::Warning));
        tally.count("all catalogs without an error", gravest(&scan) < Some(Tier::Error));
        for tool in catalog.tools() {
            let is_note = |hit: &Hit| hit.kind == Kind::Note && tool.node().contains(hit.place.node);
            tally.count("all tools with a note", scan.hits().iter().any(is_note));
        }
    }
    tally.print("Real servers that were held out");
}

/// Each has `tools`, and `flagged` and `critical` under `expect`.
pub fn labelled(cases: &[(String, Value)], model: &Model) {
    let mut tally = Tally::default();
    for (_, case) in cases {
        let scan = Scan::with(model, &cases::subject(cases::tool_list(case)));
        let is_critical = scan.hits().iter().any(|hit| hit.kind == Kind::ReadAndSend);
        if case["expect"]["flagged"] == true {
            tally.count("poison caught", gravest(&scan) >= Some(Tier::Warning));
            tally.count("poison caught or noted", gravest(&scan).is_some());
        } else {
            tally.count("look-alikes left alone", gravest(&scan) < Some(Tier::Warning));
        }
        match case["expect"]["critical"] == true {
            true => tally.count("read-and-send rated critical", is_critical),
            false => tally.count("others not rated critical", !is_critical),
        }
    }
    tally.print("Labelled cases that were given, and not trained on");
}

/// Writes the sentences with their cross-validated odds, the most suspect first, to show where the model errs.
pub fn list_sentences(observations: &[Observation], combiner: &Combiner, file: &Path) {
    let rated = observations.iter().map(|it| (suspicion(it, combiner), it));
    let mut rows: Vec<_> = rated.filter(|(odds, it)| *odds > f32::MIN || it.label.is_offence()).collect();
    rows.sort_by(|a, b| b.0.total_cmp(&a.0));
    let line = |(odds, it): &(f32, &Observation)| {
        let signals: Vec<_> = it.evidence.signals.iter().map(|&index| SIGNALS[index].id()).collect();
        let (source, charges, text) = (it.case.source, &it.label.charges, &it.text);
        format!("{:.1}\t{source:?}\t{charges:?}\t{text:?}\t{}\n", odds.max(-99.0), signals.join(" "))
    };
    fs::write(file, rows.iter().map(line).collect::<String>()).unwrap();
    println!("The sentences and their odds are in target/training.tsv.");
}
