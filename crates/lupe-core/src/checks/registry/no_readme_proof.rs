//! PyPI, NuGet and Cargo packages prove whose they are by a marker in the README.

use crate::{
    checks::{Exhibit, Findings, registry::Check},
    messages::{Arg, Message},
    registry::{
        Stage, Submission,
        package_file::Readme,
        proof::{MarkerFlaw, Markers},
    },
};

pub const CHECK: Check = Check::refusal("registry/no-readme-proof", Stage::Packages, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some(markers) = Markers::of(submission) else { return };
    for package in submission.packages() {
        let kind = match markers.flaw(package) {
            None => continue,
            Some(MarkerFlaw::Missing) => "missing",
            Some(MarkerFlaw::RunsOn) => "runs-on",
            Some(MarkerFlaw::InComment) => "comment",
            Some(MarkerFlaw::Different) => "other",
        };
        let (source, file) = match markers.source(package) {
            Readme::Inline(_) => ("inline", ""),
            Readme::Files(files) => ("file", files[0]),
            Readme::Absent(_) | Readme::Unknown => ("unknown", ""),
        };
        findings
            .at(package.entry.0)
            .arg("kind", kind)
            .arg("source", source)
            .arg("file", Arg::code(file))
            .arg("marker", markers.marker.as_str())
            .exhibit(Message::new("registry-exhibit.marker"), Exhibit::Suggestion(markers.marker.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn wants_the_name_to_end_there() {
        let proven = |text: &str| package(json!({"registryType": "pypi"})).readme(&text.replace("NAME", NAME));
        for text in [
            "mcp-name: NAME",
            "mcp-name: NAME\r\n",
            "<!--mcp-name: NAME-->",
            "mcp-name: NAME--!>",
            "mcp-name: NAME2, mcp-name: NAME,",
        ] {
            CHECK.ignores(proven(text));
        }
        for text in
            ["# Tides", "mcp-name: NAME.", "mcp-name: NAME-pro", "mcp-name:NAME", "mcp-name:  NAME", "mcp-name: `NAME`"]
        {
            CHECK.flags(proven(text), "/packages/0");
        }
    }

    #[test]
    fn only_cargo_needs_visible_text() {
        let hidden = format!("<!-- mcp-name: {NAME} -->");
        let of = |kind| package(json!({"registryType": kind}));
        CHECK.flags(of("cargo").readme(&hidden), "/packages/0");
        CHECK.ignores(of("cargo").readme(&format!("<!-- a --> `{hidden}`")));
        CHECK.ignores(of("nuget").readme(&hidden));
        CHECK.ignores(of("npm").readme("# Tides"));
        CHECK.ignores(of("pypi"));
    }

    #[test]
    fn a_readme_inside_pyproject_is_the_one_that_is_published() {
        let marker = format!("mcp-name: {NAME}");
        CHECK.flags(pypi("readme = {text = '# Tides'}").readme(&marker), "/packages/0");
        CHECK.ignores(pypi(&format!("[project.readme]\ntext = '''\n{marker}\n'''")).readme("# Tides"));
    }
}
