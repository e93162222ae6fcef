//! A package file says nothing about an entry with another name.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    json::Node,
    registry::{Submission, TextEdit, Value, package::Package},
};

pub const CHECK: Check = Check::advice("registry/package-name-differs", Severity::Warning, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some(release) = submission.release() else { return };
    let Some(name) = release.name else { return };
    let is_other = |package: &Package| package.is(release.ecosystem.package_type()) && !release.describes(*package);
    for identifier in submission.packages().filter(is_other).filter_map(Package::identifier).filter(Value::is_final) {
        findings
            .at(identifier)
            .arg("identifier", identifier.text)
            .arg("name", name.text)
            .arg("file", release.ecosystem.file_name())
            .arg("respelt", is_respelt(identifier.text, name.text));
    }
}

/// In another letter case, or with `_` for `-`.
fn is_respelt(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.replace('_', "-").eq_ignore_ascii_case(&b.replace('_', "-"))
}

fn correct(submission: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    // If another entry is for this package, then this one is meant for a different one.
    let name = submission.release().filter(|_| submission.listed_release().is_none())?.name?.text;
    is_respelt(node.as_str()?, name).then(|| vec![TextEdit::set(node, name)])
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn compares_entries_of_the_same_ecosystem() {
        CHECK.flags(package(json!({"identifier": "@sample/tides"})).npm(json!({})), "/identifier");
        CHECK.corrects(package(json!({"identifier": "Tides"})).npm(json!({})), "/packages/0/identifier", "tides");
        CHECK.ignores(package(json!({"registryType": "pypi", "identifier": "other"})).npm(json!({})));
    }

    #[test]
    fn only_pypi_is_known_to_ignore_the_spelling() {
        let named = |kind, table: &str, name: &str| {
            let file =
                format!("[{table}]\nname = '{name}'\nversion = '1.2.0'\nreadme = 'a'\n[[bin]]\nname = 'tide-tables'");
            package(json!({"registryType": kind, "identifier": "tide-tables"})).package_file(&file)
        };
        CHECK.ignores(named("pypi", "project", "Tide._Tables"));
        CHECK.ignores(named("pypi", "tool.poetry", "tide_tables"));
        CHECK.flags(named("pypi", "project", "tidetables"), "/identifier");
        CHECK.flags(named("cargo", "package", "other"), "/identifier");
        CHECK.corrects(named("cargo", "package", "tide_tables"), "/packages/0/identifier", "tide_tables");
    }
}
