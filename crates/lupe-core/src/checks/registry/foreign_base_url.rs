//! `registryBaseUrl` must be the ecosystem's public default, character for character.

use crate::{
    checks::{Findings, registry::Check},
    registry::{Stage, Submission, address::Address, package::Package},
};

pub const CHECK: Check = Check::refusal("registry/foreign-base-url", Stage::Packages, check);

/// Lupe does not hold the defaults, so it refuses only what cannot be one.
pub fn could_be_default(url: &str) -> bool {
    let is_plain = url.starts_with("https://") && !url.ends_with('/') && !url.contains(['@', '?', '#']);
    is_plain && Address::parse(url).is_some_and(|address| address.has_public_name() && !address.has_port)
}

fn check(submission: &Submission, findings: &mut Findings) {
    for url in submission.packages().filter_map(Package::base_url).filter(|url| !could_be_default(url.text)) {
        findings.at(url);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_what_plainly_is_no_default() {
        let based = |url| package(json!({"registryBaseUrl": url}));
        CHECK.ignores(based("https://github.com/v3/index.json"));
        for url in [
            "https://a.example.org",
            "https://localhost",
            "https://10.0.0.1",
            "http://github.com",
            "https://github.com:443",
            "https://github.com/",
        ] {
            CHECK.flags(based(url), "/registryBaseUrl");
        }
    }
}
