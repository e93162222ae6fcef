//! A bundle is named by the address of a release file on GitHub or GitLab.

use percent_encoding::percent_decode_str;

use crate::{
    checks::{Findings, registry::Check},
    registry::{
        Stage, Submission, Value,
        address::{Address, consists_of},
        facts,
        package::{Package, PackageType},
        repository::Forge,
    },
};

pub const CHECK: Check = Check::refusal("registry/invalid-bundle-url", Stage::Packages, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let bundles = submission.packages().filter(|package| package.is(PackageType::Mcpb));
    for identifier in bundles.filter_map(Package::identifier).filter(Value::is_final) {
        let address =
            Address::parse(identifier.text).filter(|address| address.has_scheme("https") && !address.has_port);
        let decoded = |path| percent_decode_str(path).decode_utf8_lossy();
        let kind = match address.and_then(|address| Some((Forge::of_host(address.host)?, decoded(address.path)))) {
            None => "host",
            Some((forge, path)) if !is_release_file(forge, &path) => forge.source(),
            Some((Forge::Github, path)) if !path.split('/').nth(1).is_some_and(is_github_owner) => "owner",
            _ if !identifier.text.to_ascii_lowercase().contains("mcp") => "letters",
            _ => continue,
        };
        findings.at(identifier).arg("kind", kind);
    }
}

fn is_github_owner(owner: &str) -> bool {
    owner.len() <= facts::LONGEST_GITHUB_OWNER && consists_of(owner, "-") && owner.trim_matches('-') == owner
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
        let bundle =
            |url: &str| package(json!({"registryType": "mcpb", "identifier": url, "fileSha256": "a".repeat(64)}));
        for url in [
            "https://www.github.com/a/MCP/releases/download/v1/c.zip",
            "https://gitlab.com/a/b/c/-/releases/v1/downloads/d.mcpb",
            &format!("https://github.com/a--{}/b_c.d/releases/download/v1%2Ba/c%20d.mcpb", "a".repeat(36)),
            "https://gitlab.com/a/mcp/-/package_files/12/download",
        ] {
            CHECK.ignores(bundle(url));
        }
        for url in [
            "c.mcpb",
            "https://github.com/a/b/releases/download/app%2Fv1/c.mcpb",
            "https://gitlab.com/a/b/-/releases/v1/downloads/bin%2fc.mcpb",
            "https://github.com/a_b/b/releases/download/v1/c.mcpb",
            "https://github.com/a.b/b/releases/download/v1/c.mcpb",
            "https://github.com/a-/b/releases/download/v1/c.mcpb",
            &format!("https://github.com/{}/b/releases/download/v1/c.mcpb", "a".repeat(40)),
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
