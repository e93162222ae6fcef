//! A difference whose consequence cannot be told from the files at hand.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::{Submission, drift::Drift},
};

pub const CHECK: Check = Check::advice("registry/package-version-differs", Severity::Warning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Drift { top, local, unlike, .. } = Drift::of(submission);
    let Some(other) = local.map(|(local, _)| local).or(top) else { return };
    for version in unlike {
        findings
            .at(version)
            .arg("version", version.text)
            .arg("other", other.text)
            .arg("local", local.is_some())
            .arg("file", local.map_or("", |(_, ecosystem)| ecosystem.file_name()));
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn compares_with_the_package_file_or_else_the_top() {
        CHECK.flags(versions("1.2.0", "v1.2.0", "1.2.0"), "/packages/0/version");
        CHECK.flags(package(json!({"registryType": "pypi", "version": "1.1"})), "/packages/0/version");
        CHECK.flags(package(json!({"identifier": "other", "version": "0.9.0"})).npm(json!({})), "/packages/0/version");
        CHECK.ignores(versions("3.0.0", "1.2.0", "1.2.0"));
    }

    #[test]
    fn knows_pythons_spelling_of_the_same_version() {
        let python = entry(json!({"registryType": "pypi", "version": "1.2.0rc1"}));
        assert_eq!(server(json!({"version": "1.2.0-rc.1", "packages": [python]})).rules(), [""; 0]);
    }
}
