//! A prefix in `_meta` should be the author's own domain, reversed.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, PrefixFault, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/unsuitable-meta-prefix", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if let Cause::MetaPrefix(fault) = seen.cause {
            seen.report(findings).arg("key", seen.text()).arg("reserved", fault == PrefixFault::Reserved);
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_reserved_and_unreversed_prefixes() {
        assert_flags(RULE, with_fields(json!({"_meta": {"dev.mcp/a": 1}})), "/dev.mcp~1a");
        assert_flags(RULE, with_fields(json!({"_meta": {"example.com/a": 1}})), "/example.com~1a");
        assert_flags(RULE, speaking("2025-06-18", with_fields(json!({"_meta": {"mcp.dev/a": 1}}))), "/mcp.dev~1a");
    }

    #[test]
    fn leaves_ordinary_prefixes_alone() {
        assert_quiet(
            RULE,
            with_fields(json!({"_meta": {"com.example.mcp/a": 1, "anthropic/alwaysLoad": 1, "com.example.dev/a": 1}})),
        );
        assert_quiet(RULE, speaking("2025-06-18", with_fields(json!({"_meta": {"example.com/a": 1}}))));
    }
}
