//! PyPI and Cargo's registry hold only versions of a certain form, so no release can have another.

use crate::{
    checks::{Findings, registry::Check},
    registry::{Stage, Submission, Value, versions},
};

pub const CHECK: Check = Check::refusal("registry/impossible-version", Stage::Packages, check);

fn check(submission: &Submission, findings: &mut Findings) {
    for package in submission.packages() {
        if let Some((ecosystem, version)) =
            package.ecosystem().zip(package.entry.text("version").filter(Value::is_final))
            && !ecosystem.can_hold(version.text)
            && versions::inexact(version.text).is_none()
        {
            findings.at(version).arg("version", version.text).arg("type", ecosystem.package_type().name());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn knows_the_form_of_each_ecosystem() {
        let at = |kind, version| package(json!({"registryType": kind, "version": version}));
        for (kind, version) in
            [("pypi", "1.2.0-nightly"), ("pypi", "1.2.0+build5"), ("cargo", "v1.2.0"), ("cargo", "1.2")]
        {
            CHECK.flags(at(kind, version), "/packages/0/version");
        }
        for (kind, version) in
            [("pypi", "V1.2"), ("pypi", "1.2.0-beta.1"), ("cargo", "1.2.0+a"), ("npm", "beta"), ("pypi", "^1")]
        {
            CHECK.ignores(at(kind, version));
        }
    }
}
