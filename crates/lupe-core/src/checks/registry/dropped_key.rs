//! The publishing tool drops what it does not know, and says nothing.

use crate::{
    Severity,
    checks::{Findings, Place, registry::Check},
    registry::{Submission, facts, walk::Visit},
};

pub const CHECK: Check = Check::advice("registry/dropped-key", Severity::Warning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    submission.walk(|visit| {
        let Visit::Unknown { node, layout } = visit else { return };
        let Some(key) = node.key().filter(|key| layout.successor(key).is_none()) else { return };
        let mut finding = findings.at(Place::key(node));
        if finding.is_listed() {
            let is_near = |known: &&str| {
                known.len().abs_diff(key.len()) <= 2 && strsim::osa_distance(known, key) <= known.len().min(12) / 5
            };
            let near = layout.fields().map(|field| field.key).find(is_near);
            finding.arg("key", key).arg("typo", near.is_some()).arg("near", near.unwrap_or(facts::PUBLISHER_BLOCK));
        }
    });
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_unknown_keys_at_any_depth() {
        CHECK.flags(server(json!({"license": "MIT"})), "/license");
        CHECK.flags(server(json!({"_meta": {"com.example/notes": {}}})), "/_meta/com.example~1notes");
        CHECK.flags(package(json!({"transport": {"type": "stdio", "command": "npx"}})), "/transport/command");
        CHECK.ignores(server(json!({"websiteURL": "https://example.com", "website_url": ""})));
    }

    #[test]
    fn names_the_key_that_was_meant() {
        let found = crate::checks::testing::findings(CHECK.rule, package(json!({"enviromentVariables": []})).0);
        assert!(found[0].message.contains("`environmentVariables`"), "{found:?}");
    }
}
