//! A version must name one release, and the registry's test for that is coarse.

use crate::{
    checks::{Findings, registry::Check},
    registry::{
        Stage, Submission,
        versions::{self, Inexact},
    },
};

pub const CHECK: Check = Check::refusal("registry/version-not-exact", Stage::Meaning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    for version in submission.versions() {
        let kind = match versions::inexact(version.text) {
            Some(Inexact::Latest) => "latest",
            Some(Inexact::Range) => "range",
            Some(Inexact::LetterX) => "letter",
            None => continue,
        };
        findings.at(version).arg("kind", kind).arg("version", version.text);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_every_form_of_range() {
        let ranges = [
            "^1.2.3",
            "~ v1",
            ">=1.0.0-rc.1",
            "=1.0.0",
            " <2 ",
            "1.0 - 2.0",
            "1 -2",
            "1||2 || 3",
            "1.x",
            "*.*",
            "v1.2.X",
        ];
        for version in ranges.into_iter().chain(["latest", "1.0.0-next.1", "2.1.0-hotfix"]) {
            CHECK.flags(server(json!({"version": version})), "/version");
            CHECK.flags(package(json!({"version": version})), "/packages/0/version");
        }
    }

    #[test]
    fn takes_what_the_registry_takes() {
        let gaps = ["*", "x", "Latest", " latest", ">=1.0.0 <2.0.0", "1.0.0-next+1", "1.2.3.x", "1-fix", "^1.2.3.4.5"];
        for version in gaps.into_iter().chain(["v1.0", "2025-06-18", "1.0.0+build.5", "1.0.0-beta.1"]) {
            CHECK.ignores(server(json!({"version": version})));
        }
    }
}
