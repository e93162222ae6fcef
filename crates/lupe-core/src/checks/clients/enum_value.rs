//! JSON Schema allows a repeated or an empty value in an `enum`; some clients do not.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/enum-value", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::EnumValue
            && let Some((trigger, remedy)) = seen.gravest_trigger()
        {
            seen.report(findings).arg("trigger", trigger).arg("remedy", remedy);
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_a_repeat_and_the_empty_string() {
        assert_flags(RULE, with_parameter(json!({"items": {"enum": ["a", "b", "a"]}})), "/enum/2");
        assert_flags(RULE, with_parameter(json!({"enum": [1, 1.0]})), "/enum/1");
        assert_flags(RULE, with_parameter(json!({"type": "string", "enum": ["a", ""]})), "/enum/1");
    }

    #[test]
    fn tells_case_and_types_apart() {
        assert_quiet(RULE, with_parameter(json!({"enum": ["a", "A", "1", 1]})));
    }
}
