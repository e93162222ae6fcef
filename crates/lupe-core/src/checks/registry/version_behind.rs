//! The registry takes an older release of the package without a word.

use crate::{
    Severity,
    checks::{Exhibit, Findings, registry::Check},
    messages::Message,
    registry::{Submission, Value, versions::Drift},
};

pub const CHECK: Check = Check::advice("registry/version-behind", Severity::Error, check)
    .corrected_by(|submission, node| submission.aligned(Value::of(node)));

fn check(submission: &Submission, findings: &mut Findings) {
    let drift = Drift::of(submission);
    let Some(local) = drift.local.filter(|_| !drift.is_forgotten()) else { return };
    for version in drift.behind {
        findings
            .at(version)
            .arg("version", version.text)
            .arg("local", local.text)
            .exhibit(Message::new("registry-exhibit.package-json"), Exhibit::Place(local.into()));
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn is_an_error_under_200() {
        CHECK.flags(versions("1.3.0", "1.2.0", "1.3.0"), "/packages/0/version");
        CHECK.corrects(versions("1.3.0", "1.2.0", "1.3.0"), "/packages/0/version", "1.3.0");
        CHECK.ignores(versions("1.2.0", "1.2.0", "1.3.0"));
    }
}
