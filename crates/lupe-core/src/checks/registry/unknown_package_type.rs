//! Any `registryType` passes the schema; an unknown one fails only at the end.

use crate::{
    checks::{Findings, registry::Check},
    json::Node,
    messages::Arg,
    registry::{
        Entry, Stage, Submission, TextEdit,
        package::{Package, PackageType},
    },
};

pub const CHECK: Check = Check::refusal("registry/unknown-package-type", Stage::Packages, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    for package in submission.packages() {
        let Some(written) = package.entry.text("registryType") else { continue };
        if package.kind.is_none_or(|kind| kind.name() != written.text) {
            let known = Arg::list(PackageType::ALL.map(|kind| Arg::code(kind.name())));
            findings.at(written).arg("type", written.text).arg("known", known);
        }
    }
}

fn correct(_: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    Some(vec![TextEdit::set(node, Package::new(Entry(node.parent()?)).kind?.name())])
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_other_ecosystems_and_corrects_other_spellings() {
        CHECK.ignores(package(json!({"registryType": "cargo"})));
        CHECK.flags(package(json!({"registryType": "maven"})), "/registryType");
        CHECK.corrects(package(json!({"registryType": "NPM"})), "/packages/0/registryType", "npm");
        CHECK.corrects(package(json!({"registryType": "docker"})), "/packages/0/identifier", "tides:1.2.0");
    }
}
