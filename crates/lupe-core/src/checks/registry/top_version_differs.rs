//! The registry compares the top-level version with nothing, so nobody else will mention a difference.

use crate::{
    Severity,
    checks::{Exhibit, Findings, registry::Check},
    json::Node,
    messages::Message,
    registry::{Submission, TextEdit, versions::Drift},
};

pub const CHECK: Check = Check::advice("registry/top-version-differs", Severity::Warning, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    let drift = Drift::of(submission);
    if let Some((top, local)) = drift.top.zip(drift.local).filter(|_| drift.top_differs() && !drift.is_forgotten()) {
        findings
            .at(top)
            .arg("version", top.text)
            .arg("local", local.text)
            .exhibit(Message::new("registry-exhibit.package-json"), Exhibit::Place(local.into()));
    }
}

/// A later version may be deliberate, and lowering it could make a duplicate.
fn correct(submission: &Submission, _: Node) -> Option<Vec<TextEdit>> {
    let drift = Drift::of(submission);
    submission.aligned(drift.top).filter(|_| drift.top_is_behind())
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn warns_of_any_difference_but_corrects_only_a_lag() {
        CHECK.corrects(versions("1.1.0", "1.2.0", "1.2.0"), "/version", "1.2.0");
        for top in ["3.0.0", "1.2.0-1", "v1.2.0", "2026-03-09"] {
            CHECK.flags(versions(top, "1.2.0", "1.2.0"), "/version");
            assert_eq!(versions(top, "1.2.0", "1.2.0").corrected(), None);
        }
        CHECK.flags(remote("https://example.com").npm(json!({"version": "2.0.0"})), "/version");
        CHECK.ignores(versions("1.2.0", "1.2.0", "1.2.0"));
    }
}
