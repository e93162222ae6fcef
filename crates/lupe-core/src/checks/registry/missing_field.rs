//! A required field that is absent is sent as an empty string, and refused.

use crate::{
    checks::{Findings, registry::Check},
    json::Node,
    registry::{Entry, Stage, Submission, TextEdit, facts, layout::Shape, walk::Visit},
};

pub const CHECK: Check = Check::refusal("registry/missing-field", Stage::Shape, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    submission.walk(|visit| {
        let Visit::Kept { node, shape: Shape::Object(layout), .. } = visit else { return };
        let entry = Entry(node);
        for field in layout.fields().filter(|field| field.required && entry.lacks(field.key)) {
            findings
                .at(entry.place(field.key))
                .arg("key", field.key)
                .arg("field", field.key.trim_start_matches('$'))
                .arg("schema", facts::SCHEMA_URL);
        }
    });
}

fn correct(submission: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let root = Entry(submission.root().filter(|root| node == *root || node.parent() == Some(*root))?);
    Some(vec![match root.0.get("$schema") {
        _ if !root.lacks("$schema") => return None,
        Some(empty) if node == empty || node == root.0 => TextEdit::set(empty, facts::SCHEMA_URL),
        None if node == root.0 => TextEdit::insert_before(node.members().next()?.1, "$schema", facts::SCHEMA_URL),
        _ => return None,
    }])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::registry::testing::*;

    #[test]
    fn flags_absent_null_and_empty() {
        CHECK.flags(raw("{}"), "/name");
        CHECK.flags(server(json!({"description": ""})), "/description");
        CHECK.flags(server(json!({"version": null})), "/version");
        CHECK.flags(package(json!({"transport": null})), "/packages/0/transport");
        CHECK.flags(server(json!({"packages": [null]})), "/packages/0/identifier");
        CHECK.flags(server(json!({"icons": [{}]})), "/icons/0/src");
    }

    #[test]
    fn adds_the_schema() {
        let without = r#"{"name": "com.example/tides", "description": "Tides", "version": "1"}"#;
        for case in [raw(without), server(json!({"$schema": ""})), server(json!({"$schema": null}))] {
            CHECK.corrects(case, "/$schema", facts::SCHEMA_URL);
        }
    }

    #[test]
    fn takes_a_blank_description_and_a_key_in_other_case() {
        CHECK.ignores(server(json!({"description": " ", "title": ""})));
        CHECK.ignores(server(json!({"version": null, "Version": "1.0.0"})));
    }
}
