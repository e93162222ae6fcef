//! A remote's URL can be listed by one server only, and the registry compares it as written.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::{Submission, transport},
};

pub const CHECK: Check = Check::advice("registry/generic-remote", Severity::Info, check);

fn check(submission: &Submission, findings: &mut Findings) {
    for url in submission.entries("remotes").filter_map(|remote| remote.text("url")) {
        if transport::has_variable_host(url.text) {
            findings.at(url);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn mentions_a_host_that_is_all_variable() {
        let at = |url| server(json!({"remotes": [{"type": "sse", "url": url, "variables": {"a": {}}}]}));
        assert_eq!(at("https://{a}/mcp").rules(), [CHECK.rule.id]);
        CHECK.flags(at("https://{a}:8443"), "/url");
        CHECK.ignores(at("https://{a}.example.com/mcp"));
    }
}
