//! Fields that hold a URL must parse and have a scheme.

use crate::{
    checks::{Findings, registry::Check},
    json::Node,
    registry::{Stage, Submission, TextEdit, address::Address, facts, layout::Form, walk::Visit},
};

pub const CHECK: Check = Check::refusal("registry/not-a-url", Stage::Shape, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    submission.walk_texts(|value, field| {
        if field.form == Form::Uri && !value.text.is_empty() && Address::parse(value.text).is_none() {
            findings.at(value).arg("key", field.key);
        }
    });
}

fn correct(submission: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let Visit::Kept { field, .. } = submission.visit_of(node)? else { return None };
    match field.key {
        "$schema" => Some(vec![TextEdit::set(node, facts::SCHEMA_URL)]),
        "url" => submission.repository_edits(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::registry::testing::*;

    #[test]
    fn flags_a_missing_scheme() {
        CHECK.flags(server(json!({"websiteUrl": "example.com"})), "/websiteUrl");
        CHECK.flags(server(json!({"icons": [{"src": "./icon.png"}]})), "/src");
        CHECK.flags(package(json!({"registryBaseUrl": "example.com"})), "/registryBaseUrl");
    }

    #[test]
    fn corrects_a_clone_address_and_a_local_schema() {
        CHECK.corrects(repository("git@github.com:a/b.git", "github"), "/repository/url", "https://github.com/a/b");
        CHECK.corrects(server(json!({"$schema": "./server.schema.json"})), "/$schema", facts::SCHEMA_URL);
    }

    #[test]
    fn leaves_an_empty_optional_url_alone() {
        CHECK.ignores(server(json!({"websiteUrl": ""})));
    }
}
