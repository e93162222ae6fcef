//! A client that does not follow `$ref` cannot tell that the argument is an object, and sends it as a string.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/ref-parameter", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::ReferenceOnlyParameter {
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
    fn flags_only_an_object_without_a_type_of_its_own() {
        let tool = |p, target| {
            with_schema(json!({"type": "object", "properties": {"p": p}, "$defs": {"a": {"type": target}}}))
        };
        assert_flags(RULE, tool(json!({"$ref": "#/$defs/a"}), "object"), "/p/$ref");
        assert_quiet(RULE, tool(json!({"$ref": "#/$defs/a", "type": "object"}), "object"));
        assert_quiet(RULE, tool(json!({"$ref": "#/$defs/a"}), "string"));
    }
}
