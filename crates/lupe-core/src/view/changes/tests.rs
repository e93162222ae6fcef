use serde_json::{Value, json};

use super::*;
use crate::{
    Audit, Language,
    compare::testing::{compared, described, hinted, marked, taking, tool},
    messages::Speaker,
};

/// The head and every row as lines. Each row is also opened, and all is spoken in each language.
fn page(audit: &Audit) -> Vec<String> {
    let [english, _] = Language::ALL.map(|language| {
        let speaker = &Speaker::of(language);
        let head = head(audit, speaker).unwrap();
        let mut lines: Vec<_> = [&head.verdict].into_iter().chain(&head.gaps).map(marked).collect();
        for row in head.sections.iter().flat_map(|heading| rows(audit, speaker, heading.section, 0, 500)) {
            assert!(!detail(audit, speaker, row.id, 0, 50).unwrap().parts.is_empty());
            lines.push(format!("{}{}", marked(&row.title), if row.breaking { " !" } else { "" }));
        }
        lines
    });
    english
}

fn many(count: usize, tool: impl Fn(usize) -> Value) -> Value {
    let named = |at| {
        let mut tool = tool(at);
        tool["name"] = json!(format!("get_{at}"));
        tool
    };
    (0..count).map(named).collect()
}

#[test]
fn says_identical_only_where_everything_was_compared() {
    assert_eq!(page(&compared(described("a"), described("a"))), ["Identical"]);
    let lines = page(&compared(described("a"), json!({"tools": [described("a")], "instructions": "Notes."})));
    assert_eq!(lines[0], "No change in what could be compared");
    assert!(lines[1].starts_with("`instructions` were not compared: the approved snapshot"));
}

#[test]
fn the_same_change_in_many_tools_is_one_row() {
    let audit = compared(many(77, |_| hinted(json!({}))), many(77, |_| hinted(json!({"idempotentHint": false}))));
    assert_eq!(page(&audit), ["1 ordinary", "77 tools now state a default explicitly"]);
    let opened = detail(&audit, &Speaker::of(Language::English), 0, 75, 10).unwrap();
    assert_eq!((opened.total, opened.parts.len()), (77, 2));

    let ending = |end: &'static str| many(3, move |at| described(&format!("Finds {at} notes.{end}")));
    assert_eq!(
        page(&compared(ending(""), ending(" Results are cached."))),
        ["1 ordinary", "3 tools: description changed"]
    );
}

#[test]
fn many_ordinary_edits_of_one_sort_are_one_row_that_quotes_none() {
    let audit =
        compared(many(6, |at| described(&format!("Old {at}"))), many(6, |at| described(&format!("New {}", at + 1))));
    assert_eq!(page(&audit), ["1 ordinary", "6 tools: description changed"]);
    let row = rows(&audit, &Speaker::of(Language::English), Section::Ordinary, 0, 1).remove(0);
    assert!(row.note.unwrap().to_string().starts_with("`get_0`, `get_1`"));
}

#[test]
fn many_new_tools_are_one_row_that_hides_no_deleter() {
    let mut current = many(6, |at| described(&format!("New {at}")));
    current.as_array_mut().unwrap().push(tool(json!({"name": "remove_tag"})));
    let audit = compared(json!([]), current);
    assert_eq!(page(&audit), ["2 to review", "`remove_tag`: new tool that can delete", "6 tools are new"]);
    let row = rows(&audit, &Speaker::of(Language::English), Section::Review, 1, 1).remove(0);
    assert!(row.note.unwrap().to_string().starts_with("`get_0`, `get_1`"));
}

#[test]
fn punctuation_is_folded_away() {
    let audit = compared(described("Finds notes"), described("Finds  notes."));
    let sections = head(&audit, &Speaker::of(Language::English)).unwrap().sections;
    assert_eq!(sections.iter().map(|heading| heading.section).collect::<Vec<_>>(), [Section::Cosmetic]);
}

#[test]
fn a_deleter_leads_the_new_tools_and_alarms_lead_all() {
    let named = |name| tool(json!({"name": name, "description": name}));
    let current = json!([named("add_tag"), hinted(json!({})), named("remove_tag")]);
    let lines = page(&compared(hinted(json!({"readOnlyHint": true})), current));
    let rows = ["`find_notes`: no longer read-only", "`remove_tag`: new tool that can delete", "`add_tag`: new tool"];
    assert_eq!((lines[0].as_str(), &lines[1..]), ("1 alarm, 2 to review", &rows.map(String::from)[..]));
}

#[test]
fn empty_approved_schemas_are_said_and_are_one_row() {
    let empty = many(2, |_| tool(json!({"inputSchema": {"$schema": "http://json-schema.org/draft-07/schema#"}})));
    let lines = page(&compared(empty, many(2, |at| taking(json!({format!("p{at}"): {"type": "string"}})))));
    assert!(lines[1].starts_with("The approved input schemas of 2 tools were empty"));
    assert_eq!(lines[2..], ["2 tools: parameters added (the approved schema was empty)"]);
}

#[test]
fn a_row_opens_to_the_diff_the_parameters_and_the_hints() {
    let version = |default, text| {
        let mut tool = taking(
            json!({"all": {"type": "boolean"}, "limit": {"type": "integer", "default": default, "description": text}}),
        );
        tool["annotations"] = json!({"readOnlyHint": true});
        tool
    };
    let audit = compared(version(20, "At most this many."), version(100, "At most this many notes of a page."));
    let rows = [
        "`find_notes`: `default` changed for parameter `limit` !",
        "`find_notes`: `description` changed for parameter `limit`",
    ];
    assert_eq!(page(&audit)[1..], rows);

    let part = detail(&audit, &Speaker::of(Language::English), 1, 0, 1).unwrap().parts.remove(0);
    assert_eq!(marked(&part.diffs[0].text), "At most this many[+ notes of a page+].");
    let cells =
        |c: &Contrast| format!("{} {} {} {}", c.name, c.before.as_ref().unwrap(), c.after.as_ref().unwrap(), c.changed);
    assert_eq!(cells(&part.parameters[0]), "limit `integer = 20` `integer = 100` true");
    assert_eq!(cells(&part.hints[3]), "openWorldHint `true` (by default) `true` (by default) false");
    assert!(part.tokens.unwrap().to_string().contains("tokens (+"));
}
