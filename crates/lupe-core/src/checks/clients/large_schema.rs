//! Codex strips an input schema until it fits its budget, and tells nobody.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/large-schema", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if let Cause::LargeSchema { bytes } = seen.cause {
            seen.report(findings).arg("bytes", bytes).arg("limit", seen.tightest_limit());
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn counts_only_what_the_client_keeps() {
        assert_flags(RULE, with_parameter(json!({"type": "string", "description": "a".repeat(5000)})), "/inputSchema");
        assert_quiet(RULE, with_parameter(json!({"type": "string", "description": "a", "default": "a".repeat(5000)})));
    }
}
