use std::fs;

use lupe_core::{Language, Request, Severity, audit, report::Rank};

/// Unreadable inputs, errors, and alarming changes since the approval.
pub fn problems(tools: Vec<u8>, approval: Vec<u8>) -> Vec<String> {
    let mut request = Request::default();
    (request.tools, request.approved) = (Some(tools), Some(approval));
    let report = audit(&request).report(Language::English);

    let unreadable = report.errors.iter().map(|error| format!("{}: {}", error.input, error.message));
    let errors = report.findings.iter().filter(|found| matches!(found.severity, Severity::Critical | Severity::Error));
    let alarms = report.changes.iter().flatten().filter(|change| change.rank == Rank::Alarm);
    unreadable
        .chain(errors.map(|found| format!("{} at {}: {}", found.rule, found.pointer, found.message)))
        .chain(alarms.map(|change| format!("alarm at {}: {}", change.pointer, change.message)))
        .collect()
}

#[test]
fn the_catalog_has_no_errors_and_no_alarms() {
    // In your server, serialise its own answer to `tools/list` here.
    let tools = fs::read("tests/library/server/tools.json").unwrap();
    let approval = fs::read("tests/library/server/approval.json").unwrap();
    let problems = problems(tools, approval);
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}
