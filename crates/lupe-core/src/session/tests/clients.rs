//! The choice of clients, and what approval files hold of it.

use super::*;
use crate::{Request, Severity};

const DIALECT: &str = "clients/output-dialect";

/// Only Claude Desktop has trouble with it.
fn draft07() -> String {
    let mut tool = tool("get_note", "Returns one note from the archive.");
    tool["outputSchema"] = json!({"$schema": "http://json-schema.org/draft-07/schema#", "type": "object"});
    transcript(Some("notes"), vec![tool])
}

fn using(client: &str) -> Tab {
    let mut tab = Tab::default();
    tab.options.clients = Some(vec![client.into()]);
    tab.paste(Input::Tools, &draft07());
    tab
}

fn severity(tab: &mut Tab) -> Option<Severity> {
    tab.summary().rows.iter().find(|row| row.rule == DIALECT).map(|row| row.severity)
}

#[test]
fn an_approval_carries_the_choice_to_a_build() {
    let in_a_build = |file: String| {
        let request = Request { tools: Some(draft07().into()), approved: Some(file.into()), ..Request::default() };
        let findings = crate::audit(&request).report(Language::English).findings;
        findings.into_iter().find(|finding| finding.rule == DIALECT).map(|finding| finding.severity)
    };
    assert_eq!(in_a_build(using("claude-desktop").approve()), Some(Severity::Error));
    assert_eq!(in_a_build(using("cursor").approve()), None);
}

#[test]
fn the_users_own_choice_wins_over_that_of_an_approval() {
    let file = using("cursor").approve();
    assert_eq!(severity(Tab::default().paste(Input::Tools, &draft07()).paste(Input::Approved, &file)), None);
    assert_eq!(severity(using("claude-desktop").paste(Input::Approved, &file)), Some(Severity::Error));
}

#[test]
fn decisions_on_the_retired_conversion_rule_stay_in_the_approval() {
    const RETIRED: &str = "clients/needs-conversion";
    let mut file: Value = serde_json::from_str(&Tab::default().paste(Input::Tools, &draft07()).approve()).unwrap();
    let accepted = json!([{"rule": RETIRED, "digest": "0".repeat(32), "reason": "We use an adapter."}]);
    file["triage"] = json!({"accepted": accepted, "rulesOff": [RETIRED], "ignoredClients": ["vscode"]});
    let again = Tab::default().paste(Input::Tools, &draft07()).paste(Input::Approved, &file.to_string()).approve();
    assert_eq!(serde_json::from_str::<Value>(&again).unwrap()["triage"], file["triage"]);
}
