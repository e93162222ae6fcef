//! A `repository` with neither `url` nor `source` used to pass.

use crate::{
    checks::{Findings, registry::Check},
    registry::{Entry, Stage, Submission},
};

pub const CHECK: Check = Check::refusal("registry/empty-repository", Stage::Meaning, check).recent();

fn check(submission: &Submission, findings: &mut Findings) {
    if let Some(Entry(node)) = submission.repository().filter(|entry| entry.lacks("url") && entry.lacks("source")) {
        findings.at(node);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn is_expected_to_fail() {
        CHECK.flags(repository("", ""), "/repository");
        assert!(repository("", "").view().headline.to_string().contains("expected"));
        CHECK.ignores(server(json!({"repository": null})));
    }
}
