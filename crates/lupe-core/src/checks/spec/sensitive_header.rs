//! Proxies and logs see headers that never see the body.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/sensitive-header", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::HeaderSecret {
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
    fn flags_a_secret() {
        assert_flags(RULE, with_parameter(json!({"type": "string", "x-mcp-header": "X-Api-Key"})), "/x-mcp-header");
        assert_flags(RULE, with_parameter(json!({"type": "string", "x-mcp-header": "Token"})), "/x-mcp-header");
    }

    #[test]
    fn leaves_other_keys_and_tokens_alone() {
        assert_quiet(RULE, with_parameter(json!({"type": "string", "x-mcp-header": "Page-Token"})));
        assert_quiet(RULE, with_parameter(json!({"type": "string", "x-mcp-header": "Partition-Key"})));
    }
}
