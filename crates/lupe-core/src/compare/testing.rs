//! Lets a test of the comparison say in one line what changed.

use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::{
    Audit, Language, Request,
    checks::testing::Sample,
    messages::{Rich, Style},
};

/// Each side is one tool, an array of them, or an object with `tools`.
pub fn versus(approved: impl Sample, current: impl Sample) -> Request {
    Request { approved: approved.into_request().tools, ..current.into_request() }
}

/// An audit that runs no rule.
pub fn compared(approved: impl Sample, current: impl Sample) -> Audit {
    let audit = Audit::with_rules(&versus(approved, current), &Default::default(), []);
    assert!(audit.refusals.is_empty(), "{:?}", audit.refusals);
    audit
}

/// Each change as `kind rank`, with `!` if it breaks callers. Both languages are spoken, to catch a bad argument.
pub fn changes(approved: impl Sample, current: impl Sample) -> Vec<String> {
    let audit = compared(approved, current);
    let [changes, _] = Language::ALL.map(|language| audit.report(language).changes.unwrap());
    let mark = |breaking| if breaking { "!" } else { "" };
    changes.iter().map(|c| format!("{} {:?}{}", c.kind.name(), c.rank, mark(c.breaking)).to_lowercase()).collect()
}

/// A plain tool with these members added or replaced.
pub fn tool(members: Value) -> Value {
    let mut tool = json!({"name": "find_notes", "description": "Finds notes.", "inputSchema": {"type": "object"}});
    tool.as_object_mut().unwrap().extend(members.as_object().unwrap().clone());
    tool
}

pub fn described(description: &str) -> Value {
    tool(json!({"description": description}))
}

pub fn hinted(annotations: Value) -> Value {
    tool(json!({"annotations": annotations}))
}

pub fn taking(properties: Value) -> Value {
    tool(json!({"inputSchema": {"type": "object", "properties": properties}}))
}

pub fn served(name: &str, version: &str, tool: Value) -> Value {
    json!({"serverInfo": {"name": name, "version": version}, "tools": [tool]})
}

/// With edits as `[-removed-]` and `[+added+]`.
pub fn marked(rich: &Rich) -> String {
    let runs = rich.0.chunk_by(|a, b| a.style == b.style).map(|spans| match (spans[0].style, Rich(spans.to_vec())) {
        (Style::Added, text) => format!("[+{text}+]"),
        (Style::Removed, text) => format!("[-{text}-]"),
        (_, text) => text.to_string(),
    });
    runs.collect()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}
