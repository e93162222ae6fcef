//! Holds `docs/rules.md` to the rules and their messages. `cargo xtask rules` rewrites it.

use super::{Rich, Speaker, Style, help};
use crate::Language;

const INTRODUCTION: &str = "\
# Rules

`cargo xtask rules` writes this page from the rules and their messages, and a test fails when it is out of date. Help in
the page has the same entries in both languages. A rule's id never changes.

| Severity | Meaning |
|---|---|
| `critical` | One tool asks to read something sensitive and to send it |
| `error` | Breaks, is refused, or deceives |
| `warning` | Probably hurts |
| `info` | Advice |
";

fn cell(text: &Rich) -> String {
    let mut text = text.clone();
    for span in text.0.iter_mut().filter(|span| span.style != Style::Code) {
        span.text = span.text.replace('<', "&lt;").replace('*', "\\*");
    }
    text.to_string().replace('|', "\\|").replace('\n', " ")
}

#[test]
fn the_manual_lists_todays_rules() {
    let mut page = INTRODUCTION.to_owned();
    for category in help::categories(&Speaker::of(Language::English)) {
        page += &format!("\n## {}\n\n{}\n\n", category.name, cell(&category.limit));
        page += "| Rule | Severity | Why it matters | Example |\n|---|---|---|---|\n";
        for help::RuleEntry { rule, severity, name, why, example, limit } in &category.rules {
            let [name, why, example] = [name, why, example].map(cell);
            let limit = limit.as_ref().map(|limit| format!("<br>Limits: {}", cell(limit))).unwrap_or_default();
            page += &format!("| `{rule}`<br>{name} | {} | {why}{limit} | {example} |\n", severity.name());
        }
    }
    expect_test::expect_file!["../../../../docs/rules.md"].assert_eq(&page);
}
