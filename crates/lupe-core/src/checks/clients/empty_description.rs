//! Bedrock takes a tool without a description, and refuses one whose description is empty.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/empty-description", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::EmptyDescription {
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
    fn tells_empty_from_absent() {
        assert_flags(RULE, with_fields(json!({"description": ""})), "/description");
        assert_quiet(RULE, named("a"));
    }
}
