//! The schema calls `version` and `fileSha256` optional; most package types need one of them.

use crate::{
    checks::{Findings, registry::Check},
    json::Node,
    registry::{Entry, Stage, Submission, TextEdit, package::Package},
};

pub const CHECK: Check = Check::refusal("registry/package-field-missing", Stage::Packages, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    for package in submission.packages() {
        if let Some(kind) = package.kind
            && let Some(key) = kind.required_field().filter(|key| package.entry.lacks(key))
        {
            findings.at(package.entry.place(key)).arg("key", key).arg("type", kind.name());
        }
    }
}

fn correct(submission: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let package = Package::new(Entry(if node.is_object() { node } else { node.parent()? }));
    let version =
        submission.listable_version().filter(|_| submission.release().is_some_and(|own| own.describes(package)))?;
    Some(vec![TextEdit::put(package.identifier()?.node, "version", version)])
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn each_type_has_its_field() {
        for kind in ["npm", "pypi", "nuget", "cargo"] {
            CHECK.flags(package(json!({"registryType": kind, "version": ""})), "/packages/0/version");
        }
        CHECK.flags(package(json!({"registryType": "mcpb"})), "/packages/0/fileSha256");
        CHECK.ignores(package(json!({"registryType": "oci", "version": null})));
    }

    #[test]
    fn takes_the_version_from_package_json() {
        CHECK.corrects(package(json!({"version": null})).npm(json!({})), "/packages/0/version", "1.2.0");
    }
}
