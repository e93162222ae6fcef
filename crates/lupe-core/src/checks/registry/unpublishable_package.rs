//! What keeps npm from publishing `package.json` also keeps Lupe from comparing it.

use crate::{
    Severity,
    checks::{Findings, Place, registry::Check},
    intake::Repair,
    registry::{Submission, package::PackageType},
};

pub const CHECK: Check = Check::advice("registry/unpublishable-package", Severity::Warning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some((file, root)) = submission.package_file.as_ref().zip(submission.package_json()) else { return };
    if !submission.packages().any(|package| package.is(PackageType::Npm)) {
        return;
    }
    for key in ["name", "version"].into_iter().filter(|key| submission.npm_text(key).is_none()) {
        findings
            .at(root.get(key).map_or(Place::missing(root, key), Place::from))
            .arg("kind", "missing")
            .arg("key", key);
    }
    if let Some(private) = root.get("private").filter(|private| private.as_bool() == Some(true)) {
        findings.at(private).arg("kind", "private");
    }
    let is_fatal = |repair: &Repair| !matches!(repair, Repair::ByteOrderMark | Repair::Encoding | Repair::Surroundings);
    if let Some((_, offset)) = file.repairs.iter().find(|(repair, _)| is_fatal(repair)) {
        findings.at(root).arg("kind", "syntax").arg("line", file.document.line_column(*offset).line.to_string());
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
        let mut commented = package(json!({}));
        commented.0.package =
            Some(format!(r#"{{"name": "tides", /* a */ "version": "1.2.0", "mcpName": "{NAME}"}}"#).into());
        CHECK.flags(commented, "");
        CHECK.ignores(remote("https://example.com").npm(json!({"private": true})));
    }
}
