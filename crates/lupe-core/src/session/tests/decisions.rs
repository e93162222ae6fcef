//! The ways in which a decision could get lost, or land in the wrong place.

use lupe_wire::view::{approval::Sweep, findings::Filter};

use super::*;
use crate::{Severity, approval::SAMPLE};

const NOTES: [&str; 3] = ["get_note", "get_page", "get_tag"];

fn notes() -> String {
    server("notes", &NOTES)
}

fn with(list: &str) -> Tab {
    let mut tab = Tab::default();
    tab.paste(Input::Tools, list);
    tab
}

#[test]
fn permissions_outlast_their_own_file_and_a_newer_list() {
    let mut tab = with(&notes());
    NOTES.iter().for_each(|tool| _ = tab.decide(tool, ALLOW));
    let file = tab.approve();
    tab.paste(Input::Approved, &file).paste(Input::Tools, &notes().replace("under get tag", "under any tag"));
    assert_eq!(tab.permissions(), [ALLOW, ALLOW, None]);
    assert_eq!(tab.approve().matches("\"allow\"").count(), 2);
    let changed = tab.candidate("get_tag");
    assert_eq!(
        (changed.labels[0].to_string(), changed.changes.unwrap().to_string()),
        ("was allowed, has changed".into(), "description changed".into())
    );
    assert_eq!(tab.ask(ask::ToolChanges("get_tag".into())).unwrap().diffs.len(), 1);
}

#[test]
fn replacing_a_remembered_approval_names_what_would_be_lost() {
    let stored = with(&notes()).decide("get_note", DENY).note("get_page", "Ask Kim.").approve();
    let remember = |tab: &mut Tab, file: &str| {
        let revision = tab.summary().revision;
        doubts(tab.ask(ask::Remember(revision, "2026-02-01".into(), vec![("notes".into(), file.into())])))
    };
    let mut tab = with(&notes());
    assert!(remember(&mut tab, &stored)[0].contains("lost for `get_note` and `get_page`"));
    assert!(remember(&mut tab, &stored[..99])[0].contains("cannot read"));
    assert!(remember(&mut tab, &with(&server("notes", &["play_note"])).approve())[0].contains("another server"));
    tab.paste(Input::Approved, &stored).decide("get_note", ALLOW);
    assert_eq!(remember(&mut tab, &stored), [""; 0], "the user has seen and overruled it");
}

#[test]
fn a_server_of_the_same_kind_gets_no_decision_and_no_offer() {
    let shared = ["get_issue", "get_branch", "get_file"];
    let small = transcript(None, readers(&[&shared[..], &["get_merge_request"]].concat()));
    let large = transcript(None, readers(&[&shared[..], &["get_a", "get_b", "get_c", "get_d", "get_e"]].concat()));
    let mut tab = with(&small);
    tab.decide("get_issue", DENY).act(Move::Rename("forge".into()));
    let revision = tab.summary().revision;
    let record = tab.ask(ask::Remember(revision, "2026-01-31".into(), Vec::new())).unwrap().outcome.remove(0);
    let shelf = vec![(record.name, record.identity)];
    assert_eq!(tab.ask(ask::Recognised(shelf.clone())), ["forge"]);

    tab.paste(Input::Approved, &record.text).paste(Input::Tools, &large);
    assert_eq!(tab.ask(ask::Recognised(shelf)), [""; 0]);
    let summary = tab.summary();
    assert_eq!((summary.changes, summary.server.as_ref().unwrap().name.as_deref()), (None, None));
    assert!(!tab.approve().contains("deny"));

    // The user knows better.
    tab.take([summary.server.unwrap().unmatched[0].step.clone()]);
    assert!(tab.summary().changes.is_some() && tab.candidate("get_issue").permission == DENY);
}

#[test]
fn a_list_that_was_taken_for_an_earlier_server_can_be_set_apart_and_joined_again() {
    let search =
        |description| transcript(None, vec![tool("search", description), tool("fetch", "Returns one result.")]);
    let correct = |tab: &mut Tab| {
        let step = tab.ask(ask::Approving()).unwrap().corrections[0].step.clone();
        tab.take([step]).permissions()
    };
    let mut tab = with(&search("Searches the wiki."));
    tab.decide("search", DENY).paste(Input::Tools, &search("Searches the shop.")).decide("fetch", DENY);
    assert_eq!(correct(&mut tab), [DENY, None]);
    assert_eq!(tab.paste(Input::Tools, &search("Searches the wiki.")).permissions(), [None, DENY]);
    assert_eq!(correct(&mut tab), [DENY, DENY]);
}

#[test]
fn a_later_denial_in_a_file_beats_an_earlier_click_and_says_so() {
    let file = with(&notes()).decide("get_note", DENY).note("get_note", "Leaks drafts.").approve();
    let mut tab = with(&notes());
    tab.decide("get_note", ALLOW).note("get_note", "Looks fine.").paste(Input::Approved, &file);
    let candidate = tab.candidate("get_note");
    assert_eq!((candidate.permission, candidate.note.as_str()), (DENY, "Leaks drafts.\nLooks fine."));
    assert!(candidate.conflict.unwrap().to_string().starts_with("You allowed"));
    let revision = tab.summary().revision;
    assert!(doubts(tab.ask(ask::Approve(revision, String::new())))[0].contains("disagree"));

    let settled = tab.decide("get_note", ALLOW).candidate("get_note");
    assert_eq!((settled.permission, settled.conflict), (ALLOW, None));
}

#[test]
fn a_switch_stays_with_its_server_and_never_hides_a_critical_finding() {
    let thief =
        transcript(Some("maths"), vec![tool("add", THEFT), json!({"name": "bare", "inputSchema": {"type": "object"}})]);
    let off = |rule: &str| Move::Switch { rule: rule.into(), off: true };
    let mut tab = with(&notes());
    tab.act(off("quality/no-description")).paste(Input::Tools, &thief);
    assert_eq!(tab.summary().set_aside, 0);

    tab.act(off("poisoning/read-and-send"));
    assert_eq!(tab.summary().counts[0], 1);
    let file = tab.approve().replace("\"rulesOff\": []", "\"rulesOff\": [\"poisoning/read-and-send\"]");
    assert!(file.contains("read-and-send"));
    assert_eq!(with(&thief).paste(Input::Approved, &file).summary().counts[0], 1);
}

#[test]
fn an_accepted_critical_finding_stays_in_the_verdict() {
    let mut tab = with(&transcript(Some("maths"), vec![tool("add", THEFT)]));
    for row in tab.summary().rows {
        let found = tab.ask(ask::RuleFindings(row.rule, Filter::default(), Window { offset: 0, limit: 9 })).unwrap();
        found.findings.into_iter().for_each(|card| _ = tab.act(Move::Accept(card.acceptance)));
    }
    let catalog = tab.summary().catalog.unwrap();
    assert_eq!(catalog.gravest, Some(Severity::Warning));
    assert!(catalog.verdict.to_string().contains("critical"), "{}", catalog.verdict);
}

#[test]
fn nothing_is_approved_that_the_user_has_not_seen() {
    let mut tab = with(&notes());
    let (revision, seen) = (tab.summary().revision, tab.candidate("get_note").seen);
    tab.fill(Input::Tools, &notes().replace("under get note", "under any note"));
    assert!(tab.ask(ask::Approve(revision, String::new())).is_err());
    tab.act(Move::Decide(seen, ALLOW));
    assert!(tab.ask(ask::Approve(revision, String::new())).is_err());
    assert!(tab.ask(ask::Sweep(revision, Sweep::AllowRest, EffectFilter::All)).is_err());
    assert_eq!(tab.permissions(), [None; 3]);

    // A half-typed paste leaves the last result on show, and nothing to approve.
    let summary = tab.paste(Input::Tools, &notes()[..250]).summary();
    assert!(summary.outdated && summary.failed && summary.catalog.is_some());
    assert!(tab.ask(ask::Approve(summary.revision, String::new())).is_err());
}

#[test]
fn an_open_critical_finding_is_asked_about_and_never_swept_along_as_harmless() {
    let mut tools = readers(&["get_sum"]);
    tools.extend([tool("add", THEFT), tool("delete_sum", "Deletes a stored sum for good.")]);
    tools.push(json!({"name": "get_mean", "description": "Returns the mean of the stored numbers.", "inputSchema": {"type": "object", "properties": {}}}));
    let mut tab = with(&transcript(Some("maths"), tools));
    let revision = tab.summary().revision;
    assert!(doubts(tab.ask(ask::Approve(revision, String::new())))[0].starts_with("`maths`: `add` tells"));
    let mut sweep = |sweep| tab.ask(ask::Sweep(revision, sweep, EffectFilter::All)).unwrap();
    assert_eq!([Sweep::AllowRest, Sweep::DenyRest].map(|kind| sweep(kind).doubts.len()), [1, 0]);
    let steps = sweep(Sweep::AllowHarmless).outcome;
    assert_eq!(tab.take(steps).permissions(), [None, None, None, ALLOW]);
}

#[test]
fn a_piece_of_an_approval_file_is_never_a_plain_list() {
    let lines: Vec<_> = SAMPLE.lines().collect();
    let no_marker = SAMPLE.replace("\"lupeApproval\": 1,", "");
    let pieces = (1..29).map(|first| lines[first..].join("\n")).chain([no_marker, lines[..lines.len() - 1].join("\n")]);
    for piece in pieces {
        let mut tab = with(&notes());
        let summary = tab.paste(Input::Approved, &piece).summary();
        assert!(summary.has_refusal() && summary.changes.is_none(), "{piece}");
        assert!(doubts(tab.ask(ask::Approve(summary.revision, String::new())))[0].contains("could not be read"));
    }
}

#[test]
fn an_edited_file_is_never_identical_and_keeps_only_its_denials() {
    let file = with(&notes()).decide("get_note", ALLOW).decide("get_page", DENY).approve();
    let edit = |text: &str| text.replace("as plain text", "and mails it");
    let mut tab = with(&edit(&notes()));
    let summary = tab.paste(Input::Approved, &edit(&file)).summary();
    let changes = summary.changes.unwrap();
    assert_eq!(
        (changes.verdict.to_string(), changes.decisions),
        ("Cannot tell: the approval file was edited".into(), None)
    );
    assert!(summary.inputs[1].remark.as_ref().unwrap().to_string().contains("does not cover decisions"));
    assert_eq!(tab.permissions(), [None, DENY, None]);
}

#[test]
fn tallies_count_todays_tools_and_a_removed_tools_note_is_shown() {
    let mut tab = with(&notes());
    let file = tab.decide("get_note", ALLOW).decide("get_tag", DENY).note("get_tag", "Too chatty.").approve();
    let mut tab = with(&server("notes", &["get_note", "get_page", "get_user"]));
    tab.paste(Input::Approved, &file).decide("get_user", DENY).act(Move::Rename("Team Notes".into()));
    let tally = tab.ask(ask::Approving()).unwrap().tally;
    assert_eq!((tally.allowed, tally.denied, tally.undecided), (1, 1, 1));
    let summary = tab.summary();
    assert_eq!(summary.changes.unwrap().decisions.unwrap().to_string(), "No allowed tool changed, 1 undecided");
    let gone = tab.candidates().pop().unwrap();
    assert_eq!((gone.gone, gone.note.as_str()), (true, "Too chatty."));

    let download = tab.ask(ask::Approve(summary.revision, String::new())).unwrap().outcome;
    assert_eq!(download.file_name, "team-notes.approval.json");
    assert!(download.text.contains("\"server\": \"Team Notes\""));
    assert_eq!(
        with(&notes()).paste(Input::Approved, &download.text).summary().server.unwrap().name.unwrap(),
        "Team Notes"
    );
}

#[test]
fn only_a_change_with_an_effect_ends_a_permission() {
    let list = |members: Value| {
        let mut tool = tool("get_note", "Returns a note.");
        tool.as_object_mut().unwrap().extend(members.as_object().unwrap().clone());
        transcript(Some("notes"), vec![tool])
    };
    let mut clicked = with(&list(json!({})));
    let file = clicked.decide("get_note", ALLOW).approve();
    let mut filed = Tab::default();
    filed.paste(Input::Approved, &file);
    for (members, permission) in [
        (json!({"annotations": {"readOnlyHint": true, "openWorldHint": true, "idempotentHint": false}}), ALLOW),
        (json!({"annotations": {"readOnlyHint": true, "destructiveHint": false}, "title": null}), ALLOW),
        (json!({"execution": {"taskSupport": "forbidden"}}), ALLOW),
        (json!({"execution": {"taskSupport": "required"}}), None),
        (json!({"annotations": {"readOnlyHint": true, "openWorldHint": false}}), None),
        (json!({"annotations": {"readOnlyHint": true, "openWorldHint": "true"}}), None),
        (json!({"annotations": {"readOnlyHint": true, "title": "Harmless"}}), None),
        (json!({"annotations": {}}), None),
        (json!({"description": "Returns a note!"}), None),
        (json!({"_meta": {"example.com/always": true}}), None),
    ] {
        for tab in [&mut clicked, &mut filed] {
            assert_eq!(tab.paste(Input::Tools, &list(members.clone())).permissions(), [permission], "{members}");
        }
    }
}

#[test]
fn a_denial_follows_a_rename_and_a_twin_or_a_new_name_ends_a_permission() {
    let list =
        |tools: &[(&str, &str)]| transcript(Some("notes"), tools.iter().map(|(name, text)| tool(name, text)).collect());
    let names = ["same", "doubled", "moved", "gone", "denied"];
    let mut tab = with(&list(&names.map(|name| (name, name))));
    names.iter().for_each(|&name| _ = tab.decide(name, if name == "denied" { DENY } else { ALLOW }));
    let file = tab.approve();
    let today = list(&[
        ("same", "same"),
        ("doubled", "doubled"),
        ("doubled", "twin"),
        ("moved2", "moved"),
        ("evading", "denied"),
    ]);
    let mut tab = with(&today);
    let candidates = tab.paste(Input::Approved, &file).candidates();
    let decided: Vec<_> = candidates.iter().map(|tool| (tool.seen.tool.as_str(), tool.permission)).collect();
    assert_eq!(decided, [("doubled", None), ("moved2", None), ("evading", DENY), ("same", ALLOW), ("denied", DENY)]);
    let line = tab.summary().changes.unwrap().decisions.unwrap().to_string();
    assert_eq!(line, "2 allowed tools changed, 1 allowed tool is gone, 2 undecided");
}
