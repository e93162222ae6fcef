//! An npm package proves whose it is by `mcpName`.

use crate::{
    checks::{Exhibit, Findings, Place, registry::Check},
    messages::Message,
    registry::{Stage, Submission, Value, package_file::Ecosystem, space_before},
};

pub const CHECK: Check = Check::refusal("registry/no-mcp-name-proof", Stage::Packages, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let release = submission.release().filter(|release| release.ecosystem == Ecosystem::Npm);
    let Some((name, release)) = submission.name_to_prove().zip(release) else { return };
    let Some(package_name) = release.name.map(|name| name.node) else { return };
    let proof = package_name.parent().and_then(|root| root.get("mcpName"));
    let (kind, found) = match proof.and_then(Value::of).map(|proof| proof.text) {
        Some(found) if found == name => return,
        Some(found) => (if found.eq_ignore_ascii_case(&name) { "case" } else { "other" }, found),
        None => ("missing", ""),
    };
    // What is copied takes the place of exactly what the page selects.
    let (place, label, text) = match proof {
        Some(proof) => (proof.into(), "registry-exhibit.replace", format!(r#""{name}""#)),
        None => {
            let member = format!(r#""mcpName": "{name}",{}"#, space_before(package_name));
            (Place::key(package_name).mark(0..0), "registry-exhibit.insert", member)
        }
    };
    let in_file = Message::new("registry-exhibit.in-file").arg("file", release.ecosystem.file_name());
    for package in submission.packages().filter(|package| release.describes(*package)) {
        findings
            .at(package.entry.0)
            .arg("kind", kind)
            .arg("found", found)
            .arg("name", name.as_str())
            .exhibit(in_file.clone(), Exhibit::Place(place.clone()))
            .exhibit(Message::new(label), Exhibit::Suggestion(text.clone()));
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

    #[test]
    fn the_copied_text_fits_the_selected_place() {
        for proof in ["", r#", "mcpName": "é""#, r#", "mcpName": null"#, r#", "mcpName": {"a": 1}"#] {
            let text =
                format!("{{\r\n  \"description\": \"🌊\", \"name\": \"tides\", \"version\": \"1.2.0\"{proof}\r\n}}");
            let mended = package(json!({})).package_file(&text).with_remedy_pasted(CHECK.rule.id).unwrap();
            let file: serde_json::Value = serde_json::from_slice(mended.0.package.as_ref().unwrap()).unwrap();
            assert_eq!(file, json!({"description": "🌊", "name": "tides", "version": "1.2.0", "mcpName": NAME}));
        }
    }
}
