//! An image is named by one reference, on one of a few hosts.

use crate::{
    checks::{Findings, registry::Check},
    json::Node,
    messages::Arg,
    registry::{
        Stage, Submission, TextEdit, Value,
        address::consists_of,
        facts,
        image::{self, Image},
        package::{Package, PackageType},
    },
};

pub const CHECK: Check = Check::refusal("registry/invalid-image", Stage::Packages, check).corrected_by(correct);

fn flaw(reference: &str) -> Option<&'static str> {
    let Image { host, repository, tag, digest } = Image::split(reference);
    let is_repository = consists_of(repository, "_./-")
        && !repository.contains(char::is_uppercase)
        && !repository.split('/').any(str::is_empty);
    let flaws = [
        ("scheme", reference.contains("://")),
        ("repository", !is_repository),
        ("tag", tag.is_some_and(|tag| !image::is_tag(tag))),
        ("digest", digest.is_some_and(|digest| !digest.strip_prefix("sha256:").is_some_and(image::is_sha256))),
        ("host", host.is_some_and(|host| !image::is_allowed_host(host))),
    ];
    flaws.into_iter().find(|(_, applies)| *applies).map(|(kind, _)| kind)
}

fn check(submission: &Submission, findings: &mut Findings) {
    let images = submission.packages().filter(|package| package.is(PackageType::Oci));
    for identifier in images.filter_map(Package::identifier).filter(Value::is_final) {
        if let Some(kind) = flaw(identifier.text) {
            let hosts = facts::IMAGE_HOSTS
                .iter()
                .map(|host| Arg::code(&[if host.starts_with('.') { "*" } else { "" }, host].concat()));
            findings.at(identifier).arg("kind", kind).arg("hosts", Arg::list(hosts));
        }
    }
}

fn correct(_: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let image = Image::split(node.as_str()?.rsplit("://").next()?);
    let (host, repository) = (image.host.map(str::to_ascii_lowercase), image.repository.to_ascii_lowercase());
    let reference = Image { host: host.as_deref(), repository: &repository, ..image }.to_string();
    flaw(&reference).is_none().then(|| vec![TextEdit::set(node, &reference)])
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn judges_each_part() {
        let image = |reference: &str| package(json!({"registryType": "oci", "identifier": reference, "version": null}));
        let (tag, digest) = (format!("a:{}", "T".repeat(128)), format!("a:1@sha256:{}", "0".repeat(64)));
        for reference in ["a", "a.b:latest", "a/b", "eu-docker.pkg.dev/a/b/c:V1", "a.azurecr.io/b", &tag, &digest] {
            CHECK.ignores(image(reference));
        }
        for reference in [
            "example.com/a",
            "ghcr.io:443/a",
            "pkg.dev/a",
            "ghcr.io/",
            "a:",
            "a:1+b",
            "a@1.0",
            &(tag + "T"),
            &(digest + "0"),
        ] {
            CHECK.flags(image(reference), "/identifier");
        }
        CHECK.corrects(image("https://ghcr.io/Sample/Tides:V1"), "/packages/0/identifier", "ghcr.io/sample/tides:V1");
    }
}
