//! PyPI, NuGet and Cargo packages prove whose they are by a marker in the README.

use crate::{
    checks::{Exhibit, Findings, registry::Check},
    messages::Message,
    registry::{Stage, Submission, facts, package::PackageType},
};

pub const CHECK: Check = Check::refusal("registry/no-readme-proof", Stage::Packages, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some((name, readme)) = submission.name_to_prove().zip(submission.readme.as_deref()) else { return };
    let marker = format!("{}{name}", facts::README_MARKER);
    let as_written = flaw(readme, &marker);
    let as_rendered = as_written.or_else(|| flaw(&without_comments(readme), &marker).map(|_| "comment"));
    for package in submission.packages().filter(|package| package.kind.is_some_and(PackageType::is_proven_by_readme)) {
        if let Some(kind) = if package.is(PackageType::Cargo) { as_rendered } else { as_written } {
            findings
                .at(package.entry.0)
                .arg("kind", kind)
                .arg("marker", marker.as_str())
                .exhibit(Message::new("registry-exhibit.add"), Exhibit::Suggestion(marker.clone()));
        }
    }
}

fn flaw(readme: &str, marker: &str) -> Option<&'static str> {
    let ends_name = |rest: &str| {
        !rest.starts_with(|c: char| c.is_ascii_alphanumeric() || "._/-".contains(c))
            || ["-->", "--!>"].iter().any(|close| rest.starts_with(close))
    };
    if readme.match_indices(marker).any(|(at, _)| ends_name(&readme[at + marker.len()..])) {
        return None;
    }
    Some(if readme.contains(marker) {
        "runs-on"
    } else if readme.contains(facts::README_MARKER.trim_end()) {
        "other"
    } else {
        "missing"
    })
}

/// Between backticks, a comment is shown as text.
fn without_comments(mut readme: &str) -> String {
    let (mut visible, mut in_code) = (String::new(), false);
    while let Some((before, after)) = readme.split_once("<!--") {
        visible.extend([before, " "]);
        in_code ^= before.matches('`').count() % 2 == 1;
        readme = if in_code { after } else { after.split_once("-->").map_or("", |(_, rest)| rest) };
    }
    visible + readme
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
}
