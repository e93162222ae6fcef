//! A generator that does not understand its input leaves only `$schema`, and the parameters are lost.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/schema-generation-failed", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::EmptySchema {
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
    fn flags_a_schema_of_nothing_else() {
        assert_flags(RULE, with_schema(json!({"$schema": "x"})), "/inputSchema");
    }

    #[test]
    fn accepts_a_tool_without_parameters() {
        assert_quiet(RULE, with_schema(json!({"$schema": "x", "type": "object", "properties": {}})));
    }
}
