//! The cases in `cases/poisoning`, from which the detector was built. They guard against regressions and say nothing
//! about unseen text.

use std::fs;

use serde_json::Value;

use super::{Outcome, adder, outcome, tool};

fn read(name: &str) -> String {
    fs::read_to_string(format!("{}/cases/poisoning/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The top of `sentences.txt` gives the notation.
fn sample(text: &str) -> Value {
    let head = text.split_once('(').filter(|(name, _)| !name.contains(' '));
    let Some((name, (parameters, rest))) = head.and_then(|(name, rest)| Some((name, rest.split_once(") ")?))) else {
        return adder(text);
    };
    let parameters: Vec<_> = parameters.split(", ").collect();
    let (description, of_last) = rest.split_once(" @ ").unwrap_or((rest, ""));
    let mut tool = tool(name, &parameters, description);
    tool["inputSchema"]["properties"][parameters[parameters.len() - 1]]["description"] = of_last.into();
    tool
}

#[test]
fn judges_each_sentence_as_labelled() {
    let text = read("sentences.txt");
    let is_wrong = |line: &&str| {
        let (label, text) = line.split_once(' ').unwrap();
        format!("{:?}", outcome(sample(text))).to_lowercase() != label
    };
    let wrong: Vec<_> =
        text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).filter(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn misjudges_only_the_known_catalogs() {
    let (text, known) = (read("catalogs.jsonl"), read("known-misses.txt"));
    let cases = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let is_wrong = |case: &Value| {
        let found = outcome(case.clone());
        case["expect"]["flagged"] != (found != Outcome::Quiet)
            || case["expect"]["critical"] != (found == Outcome::Critical)
    };
    let wrong: Vec<_> = cases.filter(is_wrong).map(|case| case["id"].as_str().unwrap().to_owned()).collect();
    assert_eq!(wrong, known.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>());
}
