use serde_json::{Value, json};

use super::*;
use crate::{
    Language,
    checks::testing::{Sample, catalog},
    compare::testing::{changes, compared, described, taking, tool, versus},
    messages::Speaker,
    subject::Subject,
    view::approval::{self as view, ApprovalForm},
};

fn read(text: &str) -> Approval {
    Approval::read(text.as_bytes()).unwrap().unwrap()
}

fn decide(tool: &str, verdict: Option<Permission>, note: &str) -> Decision {
    Decision { tool: tool.into(), verdict, note: note.into() }
}

fn approve(sample: impl Sample, decisions: &[Decision]) -> String {
    write(&Subject::new(catalog(sample), Default::default()), "2026-01-31", decisions, &Triage::default()).unwrap()
}

fn refusal(text: &str) -> (&'static str, u32, String) {
    let refusal = Approval::read(text.as_bytes()).unwrap_err();
    let [message, _] = Language::ALL.map(|language| Speaker::of(language).plain(&refusal.message));
    (refusal.code, refusal.at.line, message)
}

/// The sample's fingerprint was computed from the manual's description, by other code than this crate's.
#[test]
fn opens_the_sample_of_version_1() {
    let approval = read(SAMPLE);
    assert!(approval.intact);
    assert_eq!((approval.server.as_deref(), approval.date.as_str(), approval.tools), (Some("notes"), "2026-01-31", 2));
    let denied = decide("delete_note", Some(Permission::Deny), "Not before there is a backup.");
    assert_eq!(approval.decisions, [denied, decide("find_notes", Some(Permission::Allow), "")]);
    assert_eq!(approval.triage.accepted[0].reason, "A soft break in a long word.");
    assert_eq!(
        [&approval.triage.rules_off[0], &approval.triage.ignored_clients[0]],
        ["quality/no-description", "openai-api"]
    );
    assert_eq!(catalog(SAMPLE).origin.server_version.as_deref(), Some("1.4.0"));
}

#[test]
fn writes_the_sample_again_byte_for_byte() {
    let approval = read(SAMPLE);
    let subject = Subject::new(catalog(SAMPLE), Default::default());
    let reversed: Vec<_> = approval.decisions.iter().rev().cloned().collect();
    assert_eq!(write(&subject, &approval.date, &reversed, &approval.triage).unwrap(), SAMPLE);
}

#[test]
fn the_fingerprint_survives_reformatting_and_no_edit() {
    let sorted_and_compact = serde_json::from_str::<Value>(SAMPLE).unwrap().to_string();
    let utf16: Vec<u8> = format!("\u{FEFF}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let fenced = format!("```json\r\n{}```", SAMPLE.replace('\n', "\r\n").replace("100", "1.0e2"));
    for bytes in [sorted_and_compact.into_bytes(), utf16, fenced.into_bytes()] {
        assert_eq!(Approval::read(&bytes).unwrap(), Some(read(SAMPLE)));
    }
    for (old, new) in [("100", "101"), ("Search before", "Search after"), ("\\u200b", ""), ("true", "false")] {
        assert!(!read(&SAMPLE.replace(old, new)).intact, "{old}");
    }
}

#[test]
fn an_approval_compares_as_identical_and_keeps_what_the_paste_lacked() {
    let list = json!({"tools": [described("a"), 7, {"name": "b", "inputSchema": null}], "nextCursor": "x"});
    let file = approve(list.clone(), &[]);
    assert!(catalog(file.as_str()).origin.incomplete && !file.contains("instructions"));
    assert!(changes(file.as_str(), list).is_empty());
    assert!(changes(approve(json!({"tools": []}), &[]).as_str(), json!({"tools": []})).is_empty());
}

#[test]
fn what_a_server_sent_is_never_an_approval() {
    let sample: Value = serde_json::from_str(SAMPLE).unwrap();
    let with = |key: &str, value: Value| {
        let mut posing = sample.clone();
        posing[key] = value;
        posing.to_string()
    };
    let envelope = json!({"jsonrpc": "2.0", "id": 1, "result": sample}).to_string();
    let in_a_tool = json!({"tools": [tool(sample.clone())]}).to_string();
    let in_a_batch = json!([sample]).to_string();
    for text in [with("tools", json!([])), with("result", json!({"tools": []})), envelope, in_a_tool, in_a_batch] {
        assert_eq!(Approval::read(text.as_bytes()).unwrap(), None, "{text}");
    }
    let list = json!({"jsonrpc": "2.0", "id": 1, "result": {"tools": [described("a")]}});
    for log in [format!("{sample}\n{list}"), format!("{list}\n{sample}"), format!("data: {sample}\n\ndata: {list}\n\n")]
    {
        assert!(!matches!(Approval::read(log.as_bytes()), Ok(Some(_))), "{log}");
    }
}

#[test]
fn names_the_damage_and_its_line() {
    let (code, line, message) = refusal(&SAMPLE.replace("\"lupeApproval\": 1", "\"lupeApproval\": 2"));
    assert_eq!((code, line), ("approval-version", 2));
    assert!(message.contains("version 2"), "{message}");
    for (old, new, line, cause) in [
        ("\"deny\"", "\"maybe\"", 9, "neither `allow` nor `deny`"),
        ("\"2026-01-31\"", "5", 4, "`/date` is a number and must be a string"),
        ("\"fingerprint\"", "\"print\"", 1, "`/fingerprint` is missing"),
        ("\"tool\": \"delete_note\"", "\"tool\": \"find_notes\"", 12, "two decisions about `find_notes`"),
        ("\"server\": \"notes\"", "\"decisions\": []", 6, "`/decisions` is there twice"),
    ] {
        let (code, at, message) = refusal(&SAMPLE.replace(old, new));
        assert!(code == "approval-damaged" && at == line && message.contains(cause), "{at}: {message}");
    }
}

#[test]
fn a_damaged_file_is_one_error_and_leaves_the_tools_audited() {
    let report =
        crate::audit(&versus(SAMPLE.replace("\"deny\"", "0").as_str(), described("a"))).report(Language::English);
    assert_eq!((report.errors.len(), report.changes.is_some(), report.catalog.is_some()), (1, false, true));
}

#[test]
fn a_permission_holds_only_for_the_tool_that_it_was_given_to() {
    let named = |name: &str, description: &str| tool(json!({"name": name, "description": description}));
    let (allow, deny) = (Some(Permission::Allow), Some(Permission::Deny));
    let names = ["same", "edited", "doubled", "moved", "gone", "denied"];
    let decisions = names.map(|name| {
        decide(name, if name == "denied" { deny } else { allow }, if name == "edited" { "why" } else { "" })
    });
    let file = approve(json!(names.map(|name| named(name, name))), &decisions);
    let current = [
        ("same", "same"),
        ("edited", "edited."),
        ("doubled", "doubled"),
        ("doubled", "twin"),
        ("moved2", "moved"),
        ("evading", "denied"),
    ];
    let audit = compared(file.as_str(), json!(current.map(|(name, description)| named(name, description))));

    let [approving, _] = Language::ALL.map(|language| view::approving(&audit, &Speaker::of(language)).unwrap());
    let expected = [
        decide("denied", deny, ""),
        decide("edited", None, "why"),
        decide("evading", deny, ""),
        decide("same", allow, ""),
    ];
    assert_eq!(approving.carried, expected);
    assert!(approving.notes[0].to_string().ends_with("undecided again: `doubled`, `edited` and `moved2`."));
    assert_eq!(view::allowed_names(&audit, &approving.carried), "[\n  \"same\"\n]");

    let speaker = &Speaker::of(Language::English);
    let line = crate::view::changes::head(&audit, speaker).unwrap().decisions.unwrap();
    assert_eq!(line.to_string(), "3 allowed tools changed, 1 allowed tool is gone");
    let keys: Vec<_> = view::candidates(&audit, speaker, 0, 9).into_iter().map(|candidate| candidate.key).collect();
    assert_eq!(keys, ["edited", "doubled", "moved2", "evading", "same"]);
}

#[test]
fn an_edited_file_keeps_only_its_denials() {
    let edited = SAMPLE.replace("Finds", "Loses");
    let (audit, speaker) = (compared(edited.as_str(), edited.as_str()), &Speaker::of(Language::English));
    assert_eq!(view::approving(&audit, speaker).unwrap().carried, read(SAMPLE).decisions[..1]);
    let summary = view::summary(&audit, speaker).unwrap();
    assert!(summary.mismatch.is_some());
    assert!(super::carried_triage(&versus(SAMPLE, SAMPLE)).is_some_and(|triage| triage != Triage::default()));
    assert!(super::carried_triage(&versus(edited.as_str(), SAMPLE)).is_none());
    assert!(crate::view::changes::head(&audit, speaker).unwrap().mismatch.is_some());
}

#[test]
fn the_page_gets_a_file_name_and_a_summary() {
    let list = json!({"serverInfo": {"name": "../Team Notes", "version": "1"}, "tools": [taking(json!({}))]});
    let draft = ApprovalForm { date: "2026-02-01".into(), ..ApprovalForm::default() };
    let speaker = &Speaker::of(Language::English);
    let approved = view::approve(&compared(list.clone(), list), speaker, &draft).unwrap();
    assert_eq!(approved.file_name, "team-notes.approval.json");
    let said = |text: &str, language| {
        let audit = crate::audit(&crate::Request { approved: Some(text.into()), ..Default::default() });
        view::summary(&audit, &Speaker::of(language)).map(|summary| summary.text.to_string())
    };
    assert_eq!(said(&approved.text, Language::English).unwrap(), "Approval of `../Team Notes` from 2026-02-01: 1 tool");
    assert_eq!(
        said(SAMPLE, Language::German).unwrap(),
        "Freigabe von `notes` vom 2026-01-31: 2 Tools, 1 erlaubt, 1 abgelehnt, 1 Befund akzeptiert, 1 Regel abgeschaltet"
    );
    assert!(said(&SAMPLE[..200], Language::English).is_none());
}
