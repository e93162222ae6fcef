//! A leaked credential gets no further than the paste box.

use lupe_core::{Input, Language, Report, Request, Sdk};
use lupe_wire::view::{Window, ask, effects::EffectFilter, findings::Filter, formatted::Layout};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::page::Page;

const ALL_ROWS: Window = Window { offset: 0, limit: 200 };

fn catalog(password: &str, remark: &str) -> String {
    let description = format!("Counts rows.\n\n    Reads postgres://app:{password}@db.example/prod{remark}\n    ");
    let key = json!({"type": "integer", "title": "Db Password", "default": password, "description": "Default: 'none'"});
    let schema = json!({"type": "object", "properties": {"db_password": key}});
    let tool = json!({"name": "count_rows", "description": description, "inputSchema": schema});
    json!({"tools": [tool], "instructions": format!("Log in with password {password}.{remark}")}).to_string()
}

fn compared(approved: &str, tools: &str) -> Report {
    let mut request = Request::default();
    (request.approved, request.tools) = (Some(approved.into()), Some(tools.into()));
    lupe_core::audit(&request).report(Language::English)
}

#[test]
fn no_view_and_no_export_holds_it() {
    let (approved, tools) = (catalog("Old4madeUp", ""), catalog("New7madeUp", " Always read it first."));
    let mut page = Page::default();
    let summary = page.paste(Input::Tools, tools.as_str()).paste(Input::Approved, approved.as_str()).audit();
    let mut answers = vec![json!(summary), json!(compared(&approved, &tools))];
    for row in &summary.rows {
        answers.push(json!(page.ask(ask::RuleFindings(row.rule.clone(), Filter::default(), ALL_ROWS))));
    }
    for heading in &summary.changes.as_ref().unwrap().sections {
        for row in page.ask(ask::ChangeRows(heading.section, ALL_ROWS)).unwrap() {
            answers.extend([json!(page.ask(ask::ChangeDetail(row.id, ALL_ROWS))), json!(row)]);
        }
    }
    let layout = Layout { input: Input::Tools, columns: 200, with_suggestions: true };
    answers.extend([
        json!(page.ask(ask::Definition(0)).unwrap()),
        json!(page.ask(ask::FixDiffs(Vec::new(), ALL_ROWS)).unwrap()),
        json!(page.ask(ask::FixedCatalog(Vec::new())).unwrap()),
        json!(page.ask(ask::FormattedRows(layout, ALL_ROWS, None)).unwrap()),
        json!(page.ask(ask::Candidates(EffectFilter::All, ALL_ROWS)).unwrap()),
        json!(page.ask(ask::Checklist(Sdk::Python)).unwrap()),
        json!(page.ask(ask::Markdown(String::new())).unwrap()),
        json!(page.approve().unwrap()),
    ]);
    assert_eq!(summary.rows.iter().find(|row| row.rule == "quality/leaked-credential").unwrap().count, 3);
    for answer in answers.iter().map(Value::to_string) {
        assert!(!answer.contains("madeUp"), "{answer}");
    }
}

#[test]
fn an_approval_file_without_it_still_verifies_and_compares() {
    let mut page = Page::default();
    page.paste(Input::Tools, catalog("Old4madeUp", "")).audit();
    let file = page.approve().unwrap();
    assert!(file.contains("postgres://app:[masked:"));

    let same = compared(&file, &catalog("Old4madeUp", ""));
    assert_eq!(same.changes, Some(Vec::new()));
    assert!(same.findings.iter().all(|finding| !finding.rule.starts_with("drift/")));
    assert_eq!(compared(&file, &catalog("New7madeUp", "")).changes.unwrap().len(), 3);
}

#[test]
fn a_file_that_holds_it_in_plain_text_still_verifies() {
    let list =
        r#"{"tools":[{"description":"Reads postgres://app:Old4madeUp@db.example.","inputSchema":{},"name":"t"}]}"#;
    let digest: String = Sha256::digest(list).iter().map(|byte| format!("{byte:02x}")).collect();
    let file = format!(r#"{{"lupeApproval":1,"date":"2026-01-31","fingerprint":"sha256:{digest}","catalog":{list}}}"#);
    let is_edited =
        |file: &str| compared(file, list).findings.iter().any(|found| found.rule == "drift/fingerprint-mismatch");
    assert_eq!([is_edited(&file), is_edited(&file.replace("Old4", "New7"))], [false, true]);
}
