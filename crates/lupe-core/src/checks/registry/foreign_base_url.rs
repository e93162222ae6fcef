//! `registryBaseUrl` must be the ecosystem's public default, character for character.

use crate::{
    checks::{Findings, registry::Check},
    registry::{
        Stage, Submission,
        address::Address,
        package::{Package, PackageType},
    },
};

pub const CHECK: Check = Check::refusal("registry/foreign-base-url", Stage::Packages, check);

/// Lupe does not hold the defaults, so it refuses only what cannot be one.
pub fn could_be_default(package: Package, url: &str) -> bool {
    let is_plain = url.starts_with("https://") && !url.contains(|c: char| "@?#".contains(c) || c.is_uppercase());
    let Some(address) = Address::parse(url).filter(|_| is_plain) else { return false };
    let is_forge = ["github", "gitlab", "ghcr"].iter().any(|forge| address.host.contains(forge));
    // Only NuGet names a feed by a document.
    let is_index = package.is(PackageType::Nuget) && address.path.ends_with("/index.json");
    address.has_public_name() && !address.has_port && !is_forge && (address.path.is_empty() || is_index)
}

fn check(submission: &Submission, findings: &mut Findings) {
    for package in submission.packages() {
        if let Some(url) = package.base_url().filter(|url| !could_be_default(package, url.text)) {
            findings.at(url);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_what_plainly_is_no_default() {
        let based = |kind, url: &str| package(json!({"registryType": kind, "registryBaseUrl": url}));
        CHECK.ignores(based("pypi", PLAUSIBLE_BASE));
        CHECK.ignores(based("nuget", &format!("{PLAUSIBLE_BASE}/v3/index.json")));
        for ending in ["/", ":443", "/simple", "/v3/index.json"] {
            CHECK.flags(based("pypi", &format!("{PLAUSIBLE_BASE}{ending}")), "/registryBaseUrl");
        }
        for url in [
            "https://a.example.org",
            "https://localhost",
            "https://10.0.0.1",
            "https://github.com",
            "https://gitlab.com/a/index.json",
            &PLAUSIBLE_BASE.replace("https", "http"),
        ] {
            CHECK.flags(based("nuget", url), "/registryBaseUrl");
        }
    }
}
