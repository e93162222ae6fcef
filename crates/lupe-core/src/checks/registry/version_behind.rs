//! The registry takes an older release of the package without a word.

use super::in_package_file;
use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::{Submission, Value, drift::Drift},
};

pub const CHECK: Check = Check::advice("registry/version-behind", Severity::Error, check)
    .corrected_by(|submission, node| submission.raised(Value::of(node)));

fn check(submission: &Submission, findings: &mut Findings) {
    let drift = Drift::of(submission);
    let Some((local, ecosystem)) = drift.local.filter(|_| !drift.is_forgotten()) else { return };
    for version in drift.behind {
        let (label, exhibit) = in_package_file((local, ecosystem));
        findings
            .at(version)
            .arg("version", version.text)
            .arg("local", local.text)
            .arg("file", ecosystem.file_name())
            .exhibit(label, exhibit);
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
