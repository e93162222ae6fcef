//! Each package type refuses the fields that belong to the others.

use crate::{
    checks::{Findings, registry::Check},
    json::Node,
    registry::{
        Entry, Stage, Submission, TextEdit,
        address::Address,
        image::{self, Image},
        package::{Package, PackageType},
    },
};

pub const CHECK: Check = Check::refusal("registry/package-field-refused", Stage::Packages, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    for package in submission.packages() {
        let Some(kind) = package.kind else { continue };
        for &key in kind.refused_fields() {
            if let Some(value) = package.entry.text(key) {
                let moves = kind == PackageType::Oci && key != "fileSha256";
                findings.at(value).arg("key", key).arg("type", kind.name()).arg("moves", moves);
            }
        }
    }
}

/// An image's host and version move into its reference, unless that has its own.
fn correct(_: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let (package, text) = (Package::new(Entry(node.parent()?)), node.as_str()?);
    let mut edits = vec![TextEdit::remove(node)?];
    if package.is(PackageType::Oci) {
        let identifier = package.identifier()?;
        let mut image = Image::split(identifier.text);
        let is = |key| package.entry.member(key) == Some(node);
        if is("version") && image.tag.is_none() && image.digest.is_none() {
            image.tag = Some(image::is_tag(text).then_some(text)?);
        } else if is("registryBaseUrl") && image.host.is_none() {
            let host = Address::parse(text).map_or(text, |address| address.host);
            image.host = Some(image::is_allowed_host(host).then_some(host)?);
        }
        edits.push(TextEdit::set(identifier.node, &image.to_string()));
    }
    Some(edits)
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn only_a_bundle_has_a_hash() {
        for kind in ["npm", "pypi", "nuget", "cargo", "oci"] {
            CHECK.flags(package(json!({"registryType": kind, "fileSha256": "a".repeat(64)})), "/fileSha256");
        }
        CHECK.ignores(package(json!({"registryType": "mcpb", "fileSha256": "a".repeat(64)})));
        CHECK.flags(
            package(json!({"registryType": "mcpb", "registryBaseUrl": "https://github.com"})),
            "/registryBaseUrl",
        );
    }

    #[test]
    fn builds_one_image_reference() {
        let image = |identifier, base| {
            package(json!({"registryType": "oci", "identifier": identifier, "registryBaseUrl": base}))
        };
        CHECK.corrects(image("a/b", "https://ghcr.io"), "/packages/0/identifier", "ghcr.io/a/b:1.2.0");
        CHECK.corrects(image("quay.io/a/b:2", "https://ghcr.io"), "/packages/0/identifier", "quay.io/a/b:2");
        assert!(image("a/b", "https://example.com").corrected().unwrap().contains("registryBaseUrl"));
    }
}
