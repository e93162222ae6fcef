//! A marker in the repository's README proves nothing if the build leaves that README out.

use crate::{
    checks::{Exhibit, Findings, registry::Check},
    messages::Message,
    registry::{Stage, Submission, package_file::Readme},
};

pub const CHECK: Check = Check::refusal("registry/readme-not-published", Stage::Packages, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some(release) = submission.release() else { return };
    let Readme::Absent(place) = &release.readme else { return };
    let file = release.ecosystem.file_name();
    for package in submission.packages().filter(|package| release.describes(*package)) {
        findings
            .at(package.entry.0)
            .arg("type", release.ecosystem.package_type().name())
            .exhibit(Message::new("registry-exhibit.in-file").arg("file", file), Exhibit::Place(place.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn pypi_needs_the_key() {
        CHECK.flags(pypi("version = '1.2.0'\ndescription = 'mcp-name: a/b'"), "/packages/0");
        CHECK.flags(pypi("dynamic = ['version']"), "/packages/0");
        for readme in
            ["readme = 'a.md'", "readme.file = 'a.md'", "dynamic = ['readme']", "[tool.poetry]\nreadme = ['a']"]
        {
            CHECK.ignores(pypi(readme));
        }
    }

    #[test]
    fn cargo_finds_one_unless_told_not_to() {
        CHECK.flags(cargo("readme = false"), "/packages/0");
        CHECK.flags(cargo("readme.workspace = true\n[workspace.package]\nreadme = false"), "/packages/0");
        for readme in ["", "readme = true", "readme.workspace = true"] {
            CHECK.ignores(cargo(readme));
        }
    }
}
