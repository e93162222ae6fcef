//! `registryBaseUrl` can only repeat the default or be refused.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::{Submission, package::Package},
};

pub const CHECK: Check = Check::advice("registry/needless-base-url", Severity::Info, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let urls = submission.packages().filter_map(Package::base_url);
    for url in urls.filter(|url| super::foreign_base_url::could_be_default(url.text)) {
        findings.at(url);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn advises_where_it_cannot_tell() {
        CHECK.flags(package(json!({"registryBaseUrl": "https://github.com"})), "/registryBaseUrl");
        CHECK.ignores(package(json!({"registryBaseUrl": "https://example.com"})));
    }
}
