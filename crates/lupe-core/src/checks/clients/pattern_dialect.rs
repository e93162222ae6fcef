//! Each receiver compiles `pattern` with a regular expression engine of its own.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/pattern-dialect", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::Pattern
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
    fn flags_what_some_engine_refuses() {
        for pattern in ["^(?!-).+$", r"^\p{L}+$", r"^a\:$", "^(?P<a>x)$"] {
            assert_flags(RULE, with_parameter(json!({"pattern": pattern})), "/p/pattern");
        }
        let output = json!({"type": "object", "properties": {"a": {"pattern": "(?<a>x)"}}});
        assert_flags(RULE, with_fields(json!({"outputSchema": output})), "/a/pattern");
    }

    #[test]
    fn takes_the_portable_subset_and_leaves_notes_to_another_rule() {
        for pattern in [r"^[\w.(?=-]+\.(?:md|txt)$", "[a-z]+", "^[[a]$"] {
            assert_quiet(RULE, with_parameter(json!({"pattern": pattern})));
        }
    }
}
