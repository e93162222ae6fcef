use serde_json::{Value, json};

use super::*;
use crate::{Language, clients::samples::*, messages::Speaker};

fn view(audit: &Audit) -> Clients {
    overview(audit, &Speaker::of(Language::German)).unwrap();
    overview(audit, &Speaker::of(Language::English)).unwrap()
}

fn card(audit: &Audit, id: &str) -> Card {
    view(audit).cards.into_iter().find(|card| card.id == id).unwrap()
}

fn rule_ids(audit: &Audit) -> Vec<String> {
    audit.report(Language::English).findings.into_iter().map(|finding| finding.rule).collect()
}

#[test]
fn one_cause_is_one_finding_that_names_every_client() {
    let audit = audited(with_parameter(json!("string")), &[]);
    assert_eq!(rule_ids(&audit), ["spec/invalid-schema"]);
    let message = &audit.report(Language::English).findings[0].message;
    for client in ["Anthropic API", "Claude Code", "OpenAI API", "VS Code", "Cursor", "TypeScript SDK"] {
        assert!(message.contains(client), "{client}: {message}");
    }
}

#[test]
fn a_card_counts_tools_and_quotes_the_error() {
    let open = |name| with_fields(json!({"name": name, "inputSchema": {"type": "object"}}));
    let card = card(&audited(json!([open("a"), named("b"), open("c")]), &[]), "openai-api");
    let [cause] = &card.causes[..] else { panic!("{card:#?}") };
    assert_eq!((card.verdict, cause.tools), (Support::Breaks, 2));
    assert_eq!(cause.error_text.as_deref(), Some("object schema missing properties"));
    assert_eq!(cause.places.iter().map(|spot| spot.label.to_string()).collect::<Vec<_>>(), ["a", "c"]);
}

#[test]
fn medium_confidence_is_worded_as_expected() {
    let card = card(&audited(json!([named("a"), named("a")]), &[]), "gemini-api");
    assert_eq!(card.label.to_string(), "Expected to break");
    assert_eq!(card.causes[0].effect.to_string(), "Every request is expected to fail");
}

#[test]
fn conversion_is_told_on_the_card_alone() {
    let audit = audited(with_parameter(json!({"const": 1})), &[]);
    let card = card(&audit, "gemini-api");
    assert_eq!((card.verdict, card.conversion_note.is_some()), (Support::Breaks, true));
    assert_eq!(card.causes[0].trigger.to_string(), "A schema uses `const`");
    assert_eq!((view(&audit).affected_tools, rule_ids(&audit).len()), (0, 0));
}

#[test]
fn unticked_clients_keep_their_verdict_and_raise_no_findings() {
    let tool = with_schema(json!({"type": "object", "properties": {}, "not": {}}));
    assert_eq!(rule_ids(&audited(tool.clone(), &["vscode"])), ["clients/partly-supported"]);
    let audit = audited(tool, &["codex"]);
    assert!(rule_ids(&audit).is_empty());
    let card = card(&audit, "openai-api");
    assert_eq!((card.verdict, card.ticked, view(&audit).affected_tools), (Support::Breaks, false, 0));
}

#[test]
fn the_grid_is_a_window_of_the_affected_tools_and_clients() {
    let tools = json!([named("a.a"), named("fine"), named("3d"), named("c.c")]);
    let audit = audited(tools, &["codex", "gemini-api", "openai-api"]);
    let rows = grid(&audit, &Speaker::of(Language::English), 1, 1);
    assert_eq!((view(&audit).affected_tools, rows.len(), rows[0].index), (3, 1, 2));
    assert_eq!(view(&audit).columns, ["Gemini API", "OpenAI API"]);
    assert_eq!(rows[0].cells.iter().map(Option::is_some).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn each_limit_says_on_which_version_it_was_measured() {
    let versions = |sample: Value, id| {
        card(&audited(sample, &[]), id).causes.into_iter().map(|cause| cause.measured_on).collect::<Vec<_>>()
    };
    assert_eq!(versions(json!([named("a"), named("a")]), "claude-code"), [Some("2.1.358".into())]);
    assert_eq!(versions(enveloped(with_fields(json!({"title": null}))), "claude-code"), [Some("2.1.300".into())]);
    assert_eq!(versions(with_fields(json!({"description": "a".repeat(3000)})), "claude-code"), [None]);
}

#[test]
fn says_where_the_server_name_and_the_version_come_from() {
    let source = |audit: Audit| view(&audit).server_name.source;
    assert_eq!(source(audited(named("a"), &[])), NameSource::Unknown);
    assert_eq!(source(audited(served_as("s", named("a")), &[])), NameSource::User);
    let pasted = view(&audited(speaking("2025-06-18", named("a")), &[]));
    assert_eq!((pasted.server_name.source, pasted.protocol_version.as_str()), (NameSource::Paste, "2025-06-18"));
}
