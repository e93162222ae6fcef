//! A bundle is named by the address of a release file on GitHub or GitLab.

use crate::{
    checks::{Findings, registry::Check},
    registry::{
        Stage, Submission,
        address::{Address, consists_of},
        package::{Package, PackageType},
        repository::Forge,
    },
};

pub const CHECK: Check = Check::refusal("registry/invalid-bundle-url", Stage::Packages, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let bundles = submission.packages().filter(|package| package.is(PackageType::Mcpb));
    for identifier in bundles.filter_map(Package::identifier) {
        let address =
            Address::parse(identifier.text).filter(|address| address.has_scheme("https") && !address.has_port);
        let kind = match address.and_then(|address| Some((Forge::of_host(address.host)?, address.path))) {
            None => "host",
            Some((forge, path)) if !is_release_file(forge, path) => forge.source(),
            _ if !identifier.text.to_ascii_lowercase().contains("mcp") => "letters",
            _ => continue,
        };
        findings.at(identifier).arg("kind", kind);
    }
}

fn is_release_file(forge: Forge, path: &str) -> bool {
    let segments: Vec<_> = path.split('/').skip(1).collect();
    let project = match (forge, segments.as_slice()) {
        (Forge::Github, [project @ .., "releases", "download", _, _]) if project.len() == 2 => project,
        (Forge::Gitlab, [project @ .., "-", "releases", _, "downloads", _]) => project,
        (Forge::Gitlab, [project @ .., "-", "package_files", number, "download"])
            if number.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            project
        }
        _ => return false,
    };
    !project.is_empty() && project.iter().all(|name| consists_of(name, "._-")) && !segments.contains(&"")
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn wants_a_release_file() {
        let bundle = |url| package(json!({"registryType": "mcpb", "identifier": url, "fileSha256": "a".repeat(64)}));
        for url in [
            "https://www.github.com/a/MCP/releases/download/v1/c.zip",
            "https://gitlab.com/a/b/c/-/releases/v1/downloads/d.mcpb",
            "https://gitlab.com/a/mcp/-/package_files/12/download",
        ] {
            CHECK.ignores(bundle(url));
        }
        for url in [
            "c.mcpb",
            "http://github.com/a/b/releases/download/v1/c.mcpb",
            "https://example.com/a/b/releases/download/v1/c.mcpb",
            "https://github.com/a/b/releases/latest/download/c.mcpb",
            "https://github.com/a/b/releases/download/app/v1/c.mcpb",
            "https://github.com/a/b/releases/download/v1/c.zip",
            "https://gitlab.com/a/mcp/-/package_files/new/download",
        ] {
            CHECK.flags(bundle(url), "/identifier");
        }
    }
}
