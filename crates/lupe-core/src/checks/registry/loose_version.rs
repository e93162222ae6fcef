//! Some texts that name no single release slip through the registry's test.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::{Submission, versions},
};

pub const CHECK: Check = Check::advice("registry/loose-version", Severity::Warning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    for version in submission.versions().filter(|version| version.is_final() && is_loose(version.text)) {
        findings.at(version).arg("version", version.text);
    }
}

fn is_loose(version: &str) -> bool {
    let is_range = version.contains(|c: char| "^~<>=|*".contains(c) || c.is_whitespace()) || version.ends_with(".x");
    (is_range || !version.contains(|c: char| c.is_ascii_digit())) && versions::inexact(version).is_none()
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn warns_only_where_the_registry_does_not_refuse() {
        for version in ["*", "Latest", ">=1.0.0 <2.0.0", "beta", "1.0.0 "] {
            CHECK.flags(server(json!({"version": version})), "/version");
        }
        for version in ["latest", "^1.0.0", "2025-06-18", "1.0.0+build.5"] {
            CHECK.ignores(server(json!({"version": version})));
        }
    }
}
