//! An old `$schema` does not bring back old key names: they are dropped.

use crate::{
    Severity,
    checks::{Findings, Place, registry::Check},
    json::Node,
    registry::{Entry, Submission, TextEdit, layout::Successor, walk::Visit},
};

pub const CHECK: Check = Check::advice("registry/old-key", Severity::Warning, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    submission.walk(|visit| {
        let Visit::Unknown { node, layout } = visit else { return };
        let key = node.key().unwrap_or_default();
        let (kind, new) = match layout.successor(key) {
            Some(Successor::Renamed(new) | Successor::Unwrapped(new)) => ("renamed", new),
            Some(Successor::Removed) => ("removed", ""),
            None => return,
        };
        findings.at(Place::key(node)).arg("kind", kind).arg("key", key).arg("new", new);
    });
}

fn correct(submission: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let Visit::Unknown { layout, .. } = submission.visit_of(node)? else { return None };
    let object = Entry(node.parent()?);
    Some(match layout.successor(node.key()?)? {
        Successor::Renamed(new) | Successor::Unwrapped(new) if object.member(new).is_some() => return None,
        Successor::Renamed(new) => vec![TextEdit::rename(node, new)],
        Successor::Unwrapped(new) => vec![TextEdit::rename(node, new), TextEdit::set(node, node.get_str(new)?)],
        Successor::Removed => vec![TextEdit::remove(node)?],
    })
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn renames_at_every_depth_but_not_the_authors_own_keys() {
        let input = json!({"name": "KEY", "is_secret": true, "variables": {"is_secret": {"is_required": true}}});
        let case = package(json!({"environment_variables": [input]}));
        CHECK.flags(case.clone(), "/environment_variables");
        let renamed = json!({"name": "KEY", "isSecret": true, "variables": {"is_secret": {"isRequired": true}}});
        CHECK.corrects(case, "/packages/0/environmentVariables/0", renamed);
        CHECK.ignores(server(
            json!({"_meta": {"io.modelcontextprotocol.registry/publisher-provided": {"website_url": 1}}}),
        ));
    }

    #[test]
    fn removes_what_the_registry_now_sets_itself() {
        let case = server(json!({"status": "active", "_meta": {"io.modelcontextprotocol.registry/official": {}}}));
        CHECK.corrects(case, "/_meta", json!({}));
    }

    #[test]
    fn does_not_overwrite_the_new_key() {
        assert_eq!(package(json!({"name": "other"})).corrected(), None);
    }
}
