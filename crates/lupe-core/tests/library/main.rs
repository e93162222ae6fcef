//! The library as another program uses it.

mod checklist;
mod evidence;
mod reports;
mod server_build;

use lupe_core::{Language, Request, Severity, audit, rules};
use serde_json::{Value, json};
use server_build::problems;

const TOOLS: &str = include_str!("server/tools.json");
const APPROVAL: &str = include_str!("server/approval.json");

fn request(tools: impl ToString) -> Request {
    let mut request = Request::default();
    request.tools = Some(tools.to_string().into());
    request
}

#[test]
fn the_readme_shows_the_test_that_runs_here() {
    assert!(include_str!("../../README.md").contains(include_str!("server_build.rs")));
}

#[test]
fn the_readmes_test_fails_on_an_error_an_alarm_and_an_unreadable_input() {
    let after = |edit: fn(&mut Value)| {
        let mut catalog: Value = serde_json::from_str(TOOLS).unwrap();
        edit(&mut catalog["tools"][0]);
        problems(catalog.to_string().into(), APPROVAL.into()).join("\n")
    };
    assert_eq!(after(|tool| tool["title"] = json!("Find your notes")), "");
    assert!(after(|tool| tool["inputSchema"]["type"] = json!("text")).contains("spec/"));
    assert!(after(|tool| tool["annotations"]["readOnlyHint"] = json!(false)).contains("alarm at /tools/0"));
    assert!(problems(TOOLS.into(), APPROVAL[..200].into())[0].starts_with("approved: "));
}

#[test]
fn the_list_of_rules_explains_every_finding_in_both_languages() {
    let (english, german) = (rules(Language::English), rules(Language::German));
    let report =
        audit(&request(include_str!("../../../../web/examples/poisoning/tools.json"))).report(Language::English);
    assert_eq!(report.findings[0].severity, Severity::Critical);
    for finding in &report.findings {
        let at = english.iter().position(|rule| rule.id == finding.rule).unwrap();
        assert_eq!((english[at].severity, &german[at].id), (finding.severity, &finding.rule));
        assert!(finding.rule.starts_with(english[at].category.name()));
        assert_ne!(english[at].why, german[at].why);
    }
}
