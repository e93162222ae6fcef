//! A release later than the one in the package file is very unlikely to exist.
//!
//! There is no correction. Usually the release is still to be made, and the earlier one may be listed already or lack
//! its proof of ownership.

use super::in_package_file;
use crate::{
    checks::{Findings, registry::Check},
    registry::{Stage, Submission, drift::Drift},
};

pub const CHECK: Check = Check::refusal("registry/version-ahead", Stage::Packages, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Drift { local: Some((local, ecosystem)), ahead, .. } = Drift::of(submission) else { return };
    for version in ahead {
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
    fn orders_as_semantic_versions() {
        CHECK.flags(versions("1.10.0", "1.10.0", "1.9.0"), "/packages/0/version");
        CHECK.flags(versions("1.2.0", "1.2.0", "1.2.0-rc.1"), "/packages/0/version");
        CHECK.flags(cargo("version = '1.1.9'"), "/packages/0/version");
        CHECK.flags(cargo("version.workspace = true\n[workspace.package]\nversion = '1.1.9'"), "/packages/0/version");
        CHECK.ignores(versions("1.2.0", "1.2.0+2", "1.2.0+1"));
        CHECK.ignores(versions("1.2.0", "beta", "1.2.0"));
    }

    #[test]
    fn orders_as_pep_440() {
        let at = |listed, local: &str| {
            let python = entry(json!({"registryType": "pypi", "version": listed}));
            let file = format!("[tool.poetry]\nname = 'tides'\nreadme = 'a'\nversion = '{local}'");
            server(json!({"version": listed, "packages": [python]})).package_file(&file)
        };
        let ascending = ["1.2.0.dev1", "1.2.0a1", "1.2.0-beta.1", "1.2.0rc1", "1.2", "1.2.0-1", "1.10"];
        for pair in ascending.windows(2) {
            CHECK.flags(at(pair[1], pair[0]), "/packages/0/version");
            assert_eq!(at(pair[0], pair[1]).rules(), ["registry/version-forgotten"], "{pair:?}");
        }
        for (listed, local) in [("V1.2.0", "1.2"), ("1.2.0-beta.1", "1.2.0b1"), ("1.2.0-1", "1.2.0.post1")] {
            assert_eq!(at(listed, local).rules(), [""; 0], "{listed}");
        }
    }

    #[test]
    fn compares_nothing_that_a_build_sets() {
        for rest in [
            "dynamic = ['version']\n[tool.poetry]\nversion = '0.0.0'",
            "[tool.poetry]\nversion = '0.0.0'\n[tool.poetry-dynamic-versioning]\nenable = true",
        ] {
            assert_eq!(pypi(&format!("readme = 'a'\n{rest}")).rules(), [""; 0], "{rest}");
        }
        assert_eq!(cargo("version = {workspace = true}").rules(), [""; 0]);
        assert_eq!(versions("1.2.0", "1.2.0", "0.0.0-development").rules(), [""; 0]);
    }

    #[test]
    fn never_lowers_a_version() {
        let case = versions("1.4.0", "1.4.0", "1.3.0");
        assert_eq!((case.rules(), case.corrected()), (vec![CHECK.rule.id.to_owned()], None));
        assert_eq!(case.npm(json!({"version": "1.3.0", "mcpName": "tides"})).corrected(), None);
    }
}
