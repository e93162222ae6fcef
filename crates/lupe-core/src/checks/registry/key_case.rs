//! The registry reads a key in any letter case; its JSON Schema and other readers do not.

use crate::{
    Severity,
    checks::{Findings, Place, registry::Check},
    json::Node,
    registry::{Submission, TextEdit, layout::Shape, walk::Visit},
};

pub const CHECK: Check = Check::advice("registry/key-case", Severity::Info, check).corrected_by(correct);

fn spelling(visit: Visit<'_>) -> Option<(Node<'_>, &str, &'static str)> {
    let Visit::Kept { node, field, shape } = visit else { return None };
    let is_map_entry = matches!((field.shape, shape), (Shape::Map(_), Shape::Object(_)));
    node.key().filter(|key| *key != field.key && !is_map_entry).map(|key| (node, key, field.key))
}

fn check(submission: &Submission, findings: &mut Findings) {
    submission.walk(|visit| {
        if let Some((node, key, known)) = spelling(visit) {
            findings.at(Place::key(node)).arg("key", key).arg("known", known);
        }
    });
}

fn correct(submission: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let (_, _, known) = spelling(submission.visit_of(node)?)?;
    Some(vec![TextEdit::rename(node, known)])
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn reads_the_key_and_corrects_it() {
        CHECK.corrects(server(json!({"websiteURL": "https://example.com"})), "/websiteUrl", "https://example.com");
        assert_eq!(server(json!({"websiteURL": "http://example.com"})).status(), 422);
        CHECK.ignores(argument(json!({"type": "named", "name": "-a", "variables": {"Variables": {}}})));
    }
}
