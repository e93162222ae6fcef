//! The registry stops reading a request at 1 MiB.

use crate::{
    checks::{Findings, registry::Check},
    registry::{Stage, Submission, facts},
};

pub const CHECK: Check = Check::refusal("registry/request-too-large", Stage::Size, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let size = submission.body_size();
    if let Some(root) = submission.root().filter(|_| size > facts::LARGEST_BODY) {
        findings.at(root).arg("size", size).arg("limit", facts::LARGEST_BODY);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::registry::testing::*;

    #[test]
    fn flags_one_byte_over() {
        let sized = |length| server(json!({"websiteUrl": format!("https://example.com/{}", "a".repeat(length))}));
        let compact: serde_json::Value = serde_json::from_slice(&sized(0).0.server.unwrap()).unwrap();
        let room = facts::LARGEST_BODY - compact.to_string().len();
        CHECK.ignores(sized(room));
        CHECK.flags(sized(room + 1), "");
    }

    #[test]
    fn does_not_count_what_is_dropped() {
        CHECK.ignores(server(json!({"notes": "a".repeat(facts::LARGEST_BODY)})));
    }
}
