//! The registry lists only what is published, so whatever keeps a package from being published matters here too.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::{Submission, package_file::Obstacle},
};

pub const CHECK: Check = Check::advice("registry/unpublishable-package", Severity::Warning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some(file) = submission.relevant_package_file() else { return };
    for (place, obstacle) in file.release().into_iter().flat_map(|release| release.obstacles) {
        let mut finding = findings.at(place);
        finding.arg("file", file.ecosystem.file_name());
        match obstacle {
            Obstacle::Missing(key) => finding.arg("kind", "missing").arg("key", key),
            Obstacle::InvalidVersion => finding.arg("kind", "version"),
            Obstacle::Private => finding.arg("kind", "private"),
            Obstacle::Syntax(offset) => {
                finding.arg("kind", "syntax").arg("line", file.file.document.line_column(offset).line.to_string())
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_what_npm_refuses() {
        CHECK.flags(package(json!({})).npm(json!({"name": null})), "/name");
        CHECK.flags(package(json!({})).npm(json!({"version": 1})), "/version");
        CHECK.flags(package(json!({})).npm(json!({"private": true})), "/private");
        let commented = format!(r#"{{"name": "tides", /* a */ "version": "1.2.0", "mcpName": "{NAME}"}}"#);
        CHECK.flags(package(json!({})).package_file(&commented), "");
        CHECK.ignores(remote("https://example.com").npm(json!({"private": true})));
    }

    #[test]
    fn flags_what_cargo_and_pypi_refuse() {
        for publish in ["false", "[]", "['company']"] {
            CHECK.flags(cargo(&format!("version = '1.2.0'\npublish = {publish}")), "/package/publish");
        }
        CHECK.flags(cargo(""), "/package/version");
        CHECK.flags(cargo("version = 'v1.2.0'"), "/package/version");
        CHECK.flags(pypi("readme = 'a'"), "/project/version");
        CHECK.flags(pypi("readme = 'a'\nversion = '1.2.0+local'"), "/project/version");
        CHECK.ignores(cargo("version.workspace = true\npublish = ['company', 'crates-io']"));
        CHECK.ignores(cargo("version = '1.2.0'\npublish.workspace = true"));
    }
}
