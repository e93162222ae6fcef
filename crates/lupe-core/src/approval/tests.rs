use serde_json::{Value, json};

use super::*;
use crate::{
    Language,
    checks::testing::{Sample, catalog},
    compare::testing::{changes, described, tool, versus},
    messages::Speaker,
    view::approval as view,
};

fn approvals(bytes: impl AsRef<[u8]>) -> Result<Option<Vec<Approval>>, Refusal> {
    Ok(recognise::files(bytes.as_ref())?.map(|filed| filed.into_iter().map(|(approval, _)| approval).collect()))
}

fn read(text: &str) -> Approval {
    approvals(text).unwrap().unwrap().remove(0)
}

fn decide(tool: &str, verdict: Option<Permission>, note: &str) -> Decision {
    Decision { tool: tool.into(), verdict, note: note.into() }
}

fn approve(sample: impl Sample, decisions: &[Decision]) -> String {
    write(vec![Entry::new(None, "2026-01-31", &catalog(sample), decisions.into(), Triage::default())]).unwrap()
}

fn refusal(text: &str) -> (&'static str, u32, String) {
    let refusal = approvals(text).unwrap_err();
    let [message, _] = Language::ALL.map(|language| Speaker::of(language).plain(&refusal.message));
    (refusal.code, refusal.at.line, message)
}

/// The sample's fingerprint was computed from the manual's description, by other code than this crate's.
#[test]
fn opens_the_sample_of_version_1() {
    let approval = read(SAMPLE);
    assert!(approval.intact);
    assert_eq!((approval.server.as_deref(), approval.date.as_str()), (Some("notes"), "2026-01-31"));
    let denied = decide("delete_note", Some(Permission::Deny), "Not before there is a backup.");
    assert_eq!(approval.decisions, [denied, decide("find_notes", Some(Permission::Allow), "")]);
    assert_eq!(approval.triage.accepted[0].reason, "A soft break in a long word.");
    assert_eq!(
        [&approval.triage.rules_off[0], &approval.triage.ignored_clients[0]],
        ["quality/no-description", "openai-api"]
    );
    assert_eq!(catalog(SAMPLE).origin.server_version.as_deref(), Some("1.4.0"));
}

/// Its fingerprints too were computed by other code than this crate's.
#[test]
fn opens_the_sample_of_version_2() {
    let [notes, tides] = approvals(SET_SAMPLE).unwrap().unwrap().try_into().unwrap();
    assert_eq!(notes, read(SAMPLE));
    assert_eq!((tides.intact, tides.decisions), (true, vec![decide("get_tide", Some(Permission::Allow), "")]));
    for (old, new) in [("Plans a trip", "Plans a theft"), ("tides://harbours", "tides://keys"), ("{harbour}", "{path}")]
    {
        let edited = approvals(SET_SAMPLE.replace(old, new)).unwrap().unwrap();
        assert_eq!([edited[0].intact, edited[1].intact], [true, false], "{old}");
    }
}

#[test]
fn writes_the_samples_again_byte_for_byte() {
    for sample in [SAMPLE, SET_SAMPLE] {
        let mut filed = recognise::files(sample.as_bytes()).unwrap().unwrap();
        filed.iter_mut().for_each(|(approval, _)| approval.decisions.reverse());
        let entries = filed.iter().rev().map(|(approval, catalog)| Entry { approval: approval.clone(), catalog });
        assert_eq!(write(entries.collect()).unwrap(), sample);
    }
}

#[test]
fn what_is_compared_is_what_the_fingerprint_covers() {
    let decoy = format!("\"result\": {}, \"serverInfo\"", json!({"tools": [described("a")]}));
    let padded = SAMPLE.replace("\"serverInfo\"", &decoy);
    assert!(read(&padded).intact && changes(padded.as_str(), SAMPLE).is_empty());
}

#[test]
fn the_fingerprint_survives_reformatting_and_no_edit() {
    let sorted_and_compact = serde_json::from_str::<Value>(SAMPLE).unwrap().to_string();
    let utf16: Vec<u8> = format!("\u{FEFF}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let fenced = format!("```json\r\n{}```", SAMPLE.replace('\n', "\r\n").replace("100", "1.0e2"));
    for bytes in [sorted_and_compact.into_bytes(), utf16, fenced.into_bytes()] {
        assert_eq!(approvals(&bytes).unwrap(), Some(vec![read(SAMPLE)]));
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
        assert_eq!(approvals(&text).unwrap(), None, "{text}");
    }
    let list = json!({"jsonrpc": "2.0", "id": 1, "result": {"tools": [described("a")]}});
    for log in [format!("{sample}\n{list}"), format!("{list}\n{sample}"), format!("data: {sample}\n\ndata: {list}\n\n")]
    {
        assert!(!matches!(approvals(&log), Ok(Some(_))), "{log}");
    }
}

#[test]
fn names_the_damage_and_its_line() {
    let (code, line, message) = refusal(&SAMPLE.replace("\"lupeApproval\": 1", "\"lupeApproval\": 3"));
    assert_eq!((code, line), ("approval-version", 2));
    assert!(message.contains("version 3"), "{message}");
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
fn a_file_says_what_it_holds() {
    let said = |text: &str, language| {
        let described = view::described(&Snapshot::read(text.as_bytes(), None).unwrap());
        described.map(|message| Speaker::of(language).plain(&message))
    };
    assert_eq!(
        said(SAMPLE, Language::German).unwrap(),
        "Freigabe von `notes` vom 2026-01-31: 2 Tools, 1 erlaubt, 1 abgelehnt, 1 Befund akzeptiert, 1 Regel ausgeschaltet"
    );
    assert!(said(SET_SAMPLE, Language::English).unwrap().starts_with("Approval of 2 servers from 2026-02-28: 3 tools"));
    assert_eq!(said(&json!({"tools": [described("a")]}).to_string(), Language::English), None);
}
