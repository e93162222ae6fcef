//! Rules that have been proposed for the registry and are not known to be merged. They leave the status alone.

use crate::{
    Severity,
    checks::{Findings, Place, registry::Check},
    json::Node,
    registry::{Entry, Submission, facts},
};

pub const CHECK: Check = Check::advice("registry/proposed-limit", Severity::Warning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some(root) = submission.root() else { return };
    let mut report = |place: Place, kind, size: usize, limit: usize| {
        findings.at(place).arg("kind", kind).arg("size", size).arg("limit", limit);
    };
    let size = submission.body_size();
    if (facts::PROPOSED_LARGEST_BODY + 1..=facts::LARGEST_BODY).contains(&size) {
        report(root.into(), "record", size, facts::PROPOSED_LARGEST_BODY);
    }
    let lists = ["packages", "remotes"].map(|key| Entry(root).member(key));
    let is_listed = |node: Node| lists.iter().flatten().any(|list| list.contains(node.id()));
    submission.walk_texts(|value, _| {
        if value.text.len() > facts::PROPOSED_LONGEST_STRING && is_listed(value.node) {
            report(value.into(), "string", value.text.len(), facts::PROPOSED_LONGEST_STRING);
        }
    });
    for hint in submission.named_arguments().filter_map(|argument| argument.member("valueHint")) {
        report(Place::key(hint), "hint", 0, 0);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn warns_one_byte_over() {
        let described = |text: String| argument(json!({"type": "named", "name": "-a", "description": text}));
        CHECK.ignores(described("é".repeat(2048)));
        CHECK.flags(described("é".repeat(2048) + "a"), "/description");
        let linked = |length| server(json!({"websiteUrl": format!("https://example.com/{}", "a".repeat(length))}));
        CHECK.ignores(linked(127 << 10));
        CHECK.flags(linked(128 << 10), "");
    }

    #[test]
    fn a_hint_is_for_positional_arguments() {
        CHECK.flags(argument(json!({"type": "named", "name": "-a", "valueHint": "file"})), "/valueHint");
        CHECK.ignores(argument(json!({"type": "positional", "valueHint": "file"})));
    }
}
