//! A title may be left out, but not blank.

use crate::{
    checks::{Findings, registry::Check},
    registry::{Stage, Submission, TextEdit},
};

pub const CHECK: Check = Check::refusal("registry/blank-title", Stage::Meaning, check)
    .corrected_by(|_, node| Some(vec![TextEdit::remove(node)?]));

fn check(submission: &Submission, findings: &mut Findings) {
    if let Some(title) = submission.text("title").filter(|title| title.text.trim().is_empty()) {
        findings.at(title);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_white_space_but_not_an_empty_string() {
        CHECK.flags(server(json!({"title": " \t\u{A0}"})), "/title");
        CHECK.corrects(server(json!({"title": " "})), "/title", json!(null));
        CHECK.ignores(server(json!({"title": ""})));
    }
}
