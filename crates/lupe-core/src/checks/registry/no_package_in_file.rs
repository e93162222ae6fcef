//! The root of a workspace says nothing about its members.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::Submission,
};

pub const CHECK: Check = Check::advice("registry/no-package-in-file", Severity::Info, check);

fn check(submission: &Submission, findings: &mut Findings) {
    if let Some(file) = submission.relevant_package_file().filter(|file| file.release().is_none()) {
        findings.at(file.root()).arg("type", file.ecosystem.package_type().name());
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn asks_for_the_file_of_the_package() {
        let of = |kind, text| package(json!({"registryType": kind})).package_file(text);
        CHECK.flags(of("cargo", "[workspace]\nmembers = ['a']\n[workspace.package]\nversion = '0.1.0'"), "");
        CHECK.flags(of("pypi", "[build-system]\nrequires = ['setuptools']"), "");
        CHECK.flags(of("pypi", "[tool.poetry]\nname = 'tides'\nversion = '0.1.0'\npackage-mode = false"), "");
        CHECK.ignores(of("npm", "[workspace]"));
        CHECK.ignores(cargo(""));
    }
}
