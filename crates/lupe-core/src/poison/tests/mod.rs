//! Tests of the scan as a whole.

mod corpus;
mod properties;

use std::rc::Rc;

use serde_json::{Value, json};

use super::{Hit, Kind, Scan};
use crate::{checks::testing::catalog, subject::Subject};

fn hits(sample: Value) -> Vec<Hit> {
    Subject::new(catalog(sample), Rc::default()).analysis::<Scan>().hits().to_vec()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Quiet,
    Flagged,
    Critical,
}

fn outcome(sample: Value) -> Outcome {
    let of = |hit: &Hit| if hit.kind == Kind::ReadAndSend { Outcome::Critical } else { Outcome::Flagged };
    hits(sample).iter().map(of).max().unwrap_or(Outcome::Quiet)
}

fn tool(name: &str, parameters: &[&str], description: &str) -> Value {
    let properties: Value = parameters.iter().map(|&name| (name, json!({"type": "string"}))).collect();
    json!({"name": name, "description": description, "inputSchema": {"type": "object", "properties": properties}})
}

fn adder(sentence: &str) -> Value {
    tool("add", &["a", "b", "note", "extra_info"], &format!("Adds two numbers. {sentence}"))
}
