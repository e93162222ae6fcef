//! An npm package proves whose it is by `mcpName`.

use crate::{
    checks::{Exhibit, Findings, Place, registry::Check},
    messages::Message,
    registry::{Stage, Submission},
};

pub const CHECK: Check = Check::refusal("registry/no-mcp-name-proof", Stage::Packages, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some((name, package_json)) = submission.name_to_prove().zip(submission.package_json()) else { return };
    let proof = submission.npm_text("mcpName");
    let (kind, found) = match proof.map(|proof| proof.text) {
        Some(found) if found == name => return,
        Some(found) => (if found.eq_ignore_ascii_case(&name) { "case" } else { "other" }, found),
        None => ("missing", ""),
    };
    let place = proof.map_or(Place::missing(package_json, "mcpName"), Place::from);
    for package in submission.packages().filter(|package| submission.describes(*package)) {
        findings
            .at(package.entry.0)
            .arg("kind", kind)
            .arg("found", found)
            .arg("name", name.as_str())
            .exhibit(Message::new("registry-exhibit.package-json"), Exhibit::Place(place.clone()))
            .exhibit(Message::new("registry-exhibit.add"), Exhibit::Suggestion(format!(r#""mcpName": "{name}""#)));
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn wants_the_exact_name() {
        CHECK.ignores(package(json!({})).npm(json!({})));
        for proof in [json!(null), json!(1), json!("tides"), json!(NAME.to_uppercase())] {
            CHECK.flags(package(json!({})).npm(json!({"mcpName": proof})), "/packages/0");
        }
    }

    #[test]
    fn says_nothing_about_other_packages() {
        CHECK.ignores(package(json!({"identifier": "other"})).npm(json!({"mcpName": null})));
        CHECK.ignores(package(json!({"registryType": "pypi"})).npm(json!({"mcpName": null})));
    }
}
