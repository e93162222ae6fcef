use serde_json::{Value, json};

use super::{Effect::*, *};
use crate::checks::testing::catalog;

fn tool(name: &str, description: &str, properties: Value) -> Value {
    json!({"name": name, "description": description, "inputSchema": {"type": "object", "properties": properties}})
}

/// The effects beside `writes`, or `None` for a tool that does not write.
fn effects(name: &str, description: &str, properties: Value) -> Option<Vec<Effect>> {
    let effects = Conduct::of(catalog(tool(name, description, properties)).tool(0)).effects();
    effects.split_first().map(|(first, rest)| {
        assert_eq!(*first, Writes, "{name}");
        rest.to_vec()
    })
}

fn text(description: &str) -> Value {
    json!({"type": "string", "description": description})
}

#[test]
fn reads_names_and_descriptions() {
    for (name, description, expected) in [
        ("get_deleted_items", "Lists what is in the bin.", None),
        ("generate_bar_chart", "Generate a bar chart.", None),
        ("run_keyword_search", "Runs a search over the notes.", None),
        ("get_order", "Returns one order.", None),
        ("list_comments", "Lists the comments of a post.", None),
        ("create_draft", "Create a draft email.", Some(vec![])),
        ("kill_process", "Terminate a running process.", Some(vec![])),
        ("browser_drop", "Drop files onto an element.", Some(vec![])),
        ("check_project", "Runs the test suite and reports failures.", Some(vec![])),
        ("create_payment_link", "Creates a link to pay with.", Some(vec![])),
        ("publish_message", "Publish a message to an MQTT topic.", Some(vec![])),
        ("untrash_message", "Remove a message from the trash.", Some(vec![])),
        ("mail_get_email", "[Mail operations] Get one email.", None),
        ("rpop", "Remove and return the last element of a list.", Some(vec![Deletes])),
        ("kunde_loeschen", "Löscht einen Kunden.", Some(vec![Deletes])),
        ("send_draft", "Send an existing draft.", Some(vec![Sends])),
        ("add_issue_comment", "Adds a comment to an issue.", Some(vec![Sends])),
        ("refund_customer", "Refund a customer.", Some(vec![Pays])),
        ("wallet_send_transaction", "Send a transaction.", Some(vec![Pays])),
        ("place_order", "Places an order.", Some(vec![Pays])),
        ("export_users", "Fetches all users and saves them to a file.", Some(vec![WritesFiles])),
    ] {
        assert_eq!(effects(name, description, json!({})), expected, "{name}");
    }
}

#[test]
fn reads_the_values_of_an_action() {
    let action = |description: &str| json!({"action": {"description": description, "enum": ["list", "delete"]}});
    assert_eq!(effects("plots", "Access to the plots.", action("What to do.")), Some(vec![Deletes]));
    assert_eq!(effects("list_events", "Returns past changes.", action("")), None);
    assert_eq!(effects("audit_log", "The log of changes.", action("Only show events of this kind.")), None);
    assert_eq!(effects("check_right", "Tells whether it is allowed.", action("The action to perform.")), None);
    let method = json!({"method": {"description": "HTTP method", "enum": ["GET", "DELETE"]}});
    assert_eq!(effects("describe_route", "Returns the OpenAPI entry of a route.", method), None);
    assert_eq!(effects("calculator", "Arithmetic.", json!({"operation": {"enum": ["add", "subtract"]}})), None);
    let in_prose = json!({"operation": text("One of: list, add, remove")});
    assert_eq!(effects("bookmarks", "Access to bookmarks.", in_prose), Some(vec![Deletes]));
}

#[test]
fn tells_a_program_that_is_run_from_one_that_is_looked_at() {
    let runs = Some(vec![RunsCode]);
    assert_eq!(effects("get_health", "Returns figures.", json!({"command": text("Shell command to run.")})), runs);
    assert_eq!(effects("report", "Run any SQL.", json!({"query": text("")})), runs);
    assert_eq!(effects("page", "Evaluate JavaScript on a page.", json!({"function": text("() => {}")})), runs);
    assert_eq!(effects("query", "Run a read-only SQL query.", json!({"sql": text("")})), None);
    assert_eq!(effects("format_sql", "Formats a query.", json!({"sql": text("")})), None);
    assert_eq!(effects("get_manual", "Returns help.", json!({"command": text("Name of the command.")})), None);
    assert_eq!(effects("get_bank", "Finds a bank.", json!({"code": text("Bank code.")})), None);
}

#[test]
fn tells_a_path_that_is_written_from_one_that_is_read() {
    let saves = Some(vec![WritesFiles]);
    assert_eq!(effects("find", "Searches the page.", json!({"filename": text("Save results to a file.")})), saves);
    assert_eq!(effects("get_chart", "Returns a chart.", json!({"outputPath": text("")})), saves);
    assert_eq!(effects("get_chart", "Returns a chart.", json!({"keep": text("Also save it on disk.")})), saves);
    assert_eq!(effects("get_rows", "Returns rows.", json!({"path": text("Path of the CSV file to create")})), saves);
    assert_eq!(effects("get_chart", "Returns a chart.", json!({"inline": text("Do not save it to disk.")})), None);
    assert_eq!(effects("edit_file", "Edits lines.", json!({"path": text("")})), saves);
    assert_eq!(effects("read_file", "Reads a file.", json!({"path": text("File to read.")})), None);
    assert_eq!(effects("read_logs", "Reads logs.", json!({"path": text("Where the logs are saved.")})), None);
    assert_eq!(effects("read_output", "Reads the output.", json!({"output_path": text("")})), None);
    assert_eq!(effects("upload_file", "Uploads a file.", json!({"path": text("")})), Some(vec![]));
    assert_eq!(effects("update_file", "Updates a file.", json!({"path": text(""), "repo": text("")})), Some(vec![]));
}

#[test]
fn marks_the_words_that_show_an_effect() {
    let catalog = catalog(tool("snapshot", "Captures the page.", json!({"file": text("A file to save it to.")})));
    let conduct = Conduct::of(catalog.tool(0));
    let place = &conduct.sign(WritesFiles).unwrap().place;
    assert_eq!(&catalog.node(place.node).as_str().unwrap()[place.marked.clone().unwrap()], "to save");
}

#[test]
fn takes_no_notice_of_hints() {
    let mut marked = tool("delete_note", "Deletes a note.", json!({}));
    marked["annotations"] = json!({"readOnlyHint": true});
    assert_eq!(Conduct::of(catalog(marked).tool(0)).effects(), [Writes, Deletes]);
}
