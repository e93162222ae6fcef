use serde_json::json;

use super::*;
use crate::{
    Language,
    approval::Triage,
    checks::{rules, testing::Sample},
    clients::samples::*,
    messages::Speaker,
};

fn audited(sample: impl Sample, ignored: &[&str]) -> Audit {
    let triage = Triage { ignored_clients: ignored.iter().map(|&id| id.into()).collect(), ..Triage::default() };
    let own = rules().filter(|rule| matches!(rule.category, crate::Category::Spec | crate::Category::Clients));
    Audit::with_rules(&sample.into_request(), &triage, own.copied())
}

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
    assert_eq!(rule_ids(&audit), ["spec/invalid-schema", "clients/needs-conversion"]);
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
fn conversion_breaks_but_earns_no_row() {
    let audit = audited(with_parameter(json!({"const": 1})), &[]);
    let card = card(&audit, "gemini-api");
    assert_eq!((card.verdict, card.needs_conversion), (Support::Breaks, true));
    assert_eq!(card.causes[0].trigger.to_string(), "A schema uses `const`");
    assert_eq!((view(&audit).affected_tools, view(&audit).conversion_note.is_some()), (0, true));
}

#[test]
fn ignored_clients_keep_their_verdict_and_raise_no_findings() {
    let tool = with_schema(json!({"type": "object", "properties": {}, "not": {}}));
    assert_eq!(rule_ids(&audited(tool.clone(), &["openai-api", "openai-strict"])), ["clients/partly-supported"]);
    let audit = audited(tool, &["openai-api", "openai-strict", "vscode"]);
    assert!(rule_ids(&audit).is_empty());
    let card = card(&audit, "openai-api");
    assert_eq!((card.verdict, card.ignored, view(&audit).affected_tools), (Support::Breaks, true, 0));
}

#[test]
fn the_grid_is_a_window_of_the_affected_tools() {
    let audit = audited(json!([named("a.a"), named("fine"), named("b.b"), named("c.c")]), &[]);
    let rows = grid(&audit, &Speaker::of(Language::English), 1, 1);
    assert_eq!((view(&audit).affected_tools, rows.len(), rows[0].index), (3, 1, 2));
    let cells = view(&audit).cards.into_iter().zip(&rows[0].cells);
    let broken: Vec<_> = cells.filter_map(|(card, cell)| cell.as_ref().map(|_| card.id)).collect();
    assert_eq!(broken, ["anthropic-api", "openai-api", "openai-strict"]);
}

#[test]
fn says_where_the_server_name_and_the_version_come_from() {
    let source = |audit: Audit| view(&audit).server_name.source;
    assert_eq!(source(audited(named("a"), &[])), NameSource::Unknown);
    assert_eq!(source(audited(served_as("s", named("a")), &[])), NameSource::User);
    let pasted = view(&audited(speaking("2025-06-18", named("a")), &[]));
    assert_eq!((pasted.server_name.source, pasted.protocol_version.as_str()), (NameSource::Paste, "2025-06-18"));
}
