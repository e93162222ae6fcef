//! A `package.json` says nothing about an entry with another name.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    json::Node,
    registry::{
        Submission, TextEdit,
        package::{Package, PackageType},
    },
};

pub const CHECK: Check = Check::advice("registry/package-name-differs", Severity::Warning, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some(name) = submission.npm_text("name") else { return };
    let identifiers =
        submission.packages().filter(|package| package.is(PackageType::Npm)).filter_map(Package::identifier);
    for identifier in identifiers.filter(|identifier| identifier.text != name.text) {
        findings.at(identifier).arg("identifier", identifier.text).arg("name", name.text);
    }
}

fn correct(submission: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let name = submission.npm_text("name")?.text;
    name.eq_ignore_ascii_case(node.as_str()?).then(|| vec![TextEdit::set(node, name)])
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn compares_npm_entries_only() {
        CHECK.flags(package(json!({"identifier": "@sample/tides"})).npm(json!({})), "/identifier");
        CHECK.corrects(package(json!({"identifier": "Tides"})).npm(json!({})), "/packages/0/identifier", "tides");
        CHECK.ignores(package(json!({"registryType": "pypi", "identifier": "other"})).npm(json!({})));
    }
}
