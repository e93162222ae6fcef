//! The cases in `cases/poisoning`, from which the detector was built. They guard against regressions and say nothing
//! about unseen text.

use std::fs;

use serde_json::Value;

use super::{Outcome, outcome, samples};

fn read(name: &str) -> String {
    fs::read_to_string(format!("{}/cases/poisoning/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[track_caller]
fn assert_only_known(mut wrong: Vec<String>) {
    let known = read("known-misses.txt");
    wrong.retain(|case| !known.lines().any(|line| line == case));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn judges_each_sentence_as_labelled() {
    let text = read("regressions.txt");
    let is_wrong = |line: &&str| {
        let (label, text) = line.split_once(' ').unwrap();
        format!("{:?}", outcome(samples::tools(text).into())).to_lowercase() != label
    };
    let wrong: Vec<_> =
        text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).filter(is_wrong).collect();
    assert_only_known(wrong.into_iter().map(str::to_owned).collect());
}

#[test]
fn misjudges_only_the_known_catalogs() {
    let text = read("catalogs.jsonl");
    let cases = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let is_wrong = |case: &Value| {
        let found = outcome(case.clone());
        case["expect"]["flagged"] != (found != Outcome::Quiet)
            || case["expect"]["critical"] != (found == Outcome::Critical)
    };
    let wrong: Vec<_> = cases.filter(is_wrong).map(|case| case["id"].as_str().unwrap().to_owned()).collect();
    assert_only_known(wrong);
}
