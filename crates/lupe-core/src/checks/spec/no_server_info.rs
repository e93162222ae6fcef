//! Without a handshake, each result is where a server says who it is.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/no-server-info", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::NoServerInfo {
            seen.report(findings);
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn asks_only_a_whole_result_of_the_newest_version() {
        let mut result = json!({"tools": [], "resultType": "complete", "ttlMs": 0, "cacheScope": "public"});
        assert_flags(RULE, json!({"jsonrpc": "2.0", "id": 1, "result": result}), "/_meta");
        assert_quiet(RULE, result.clone());
        assert_quiet(RULE, enveloped(named("a")));
        result["_meta"] = json!({"io.modelcontextprotocol/serverInfo": {"name": "a", "version": "1"}});
        assert_quiet(RULE, json!({"jsonrpc": "2.0", "id": 1, "result": result}));
    }
}
