//! Receivers must not fetch a reference, and should refuse a schema that stays unresolved.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/remote-ref", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::RemoteRef {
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
    fn flags_an_address() {
        assert_flags(RULE, with_parameter(json!({"$ref": "https://example.com/a.json#/b"})), "/$ref");
    }

    #[test]
    fn leaves_the_schemas_own_address_alone() {
        assert_quiet(
            RULE,
            with_schema(json!({"$id": "https://example.com/a", "not": {"$ref": "https://example.com/a#"}})),
        );
    }
}
