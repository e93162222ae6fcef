//! The registry refuses only three spellings of a local address, and may soon refuse more.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::{Submission, address::Address, transport},
};

pub const CHECK: Check = Check::advice("registry/private-remote", Severity::Warning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    for url in submission.entries("remotes").filter_map(|remote| remote.text("url")) {
        let filled = transport::filled_in(url.text);
        if let Some(address) = Address::parse(&filled).filter(|address| address.is_private() && !address.is_localhost())
        {
            findings.at(url).arg("host", address.host);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_what_the_registry_lets_through() {
        for url in ["https://192.168.1.2/", "https://127.0.0.2", "https://[::1]:8443", "https://0.0.0.0"] {
            CHECK.flags(remote(url), "/remotes/0/url");
        }
        CHECK.ignores(remote("https://127.0.0.1"));
        CHECK.ignores(remote("https://192.0.2.1"));
    }
}
