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
        let Some(address) = Address::parse(&filled).filter(|address| !address.is_localhost()) else { continue };
        let kind = match address {
            _ if address.has_user => "user",
            _ if address.is_private() => "private",
            _ if address.is_single_label() && !transport::has_variable_host(url.text) => "label",
            _ => continue,
        };
        findings.at(url).arg("kind", kind).arg("host", address.host);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_what_the_registry_lets_through() {
        for host in ["192.168.1.2/", "127.0.0.2", "[::1]:8443", "0.0.0.0", "YOUR_DOMAIN/mcp", "a.internal", "a.LOCAL"] {
            CHECK.flags(remote(&format!("https://{host}")), "/remotes/0/url");
        }
        CHECK.flags(remote("https://user:secret@example.com"), "/remotes/0/url");
        for host in ["127.0.0.1", "192.0.2.1", "[2001:db8::1]", "local.example.com/@a", "{tenant}/mcp"] {
            CHECK.ignores(remote(&format!("https://{host}")));
        }
    }
}
