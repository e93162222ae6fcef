//! `registryBaseUrl` can only repeat the default or be refused.

use super::foreign_base_url::could_be_default;
use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::Submission,
};

pub const CHECK: Check = Check::advice("registry/needless-base-url", Severity::Info, check);

fn check(submission: &Submission, findings: &mut Findings) {
    for package in submission.packages() {
        if let Some(url) = package.base_url().filter(|url| could_be_default(package, url.text)) {
            findings.at(url);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn advises_where_it_cannot_tell() {
        CHECK.flags(package(json!({"registryBaseUrl": PLAUSIBLE_BASE})), "/registryBaseUrl");
        CHECK.ignores(package(json!({"registryBaseUrl": "https://example.com"})));
    }
}
