//! A limit that was lifted lives on wherever people have not updated, and a rare host's is worth a note.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/former-limit", Severity::Info, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::FormerLimit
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
    fn notes_a_lifted_limit() {
        assert_flags(RULE, with_fields(json!({"description": "a".repeat(3000)})), "/description");
        assert_quiet(RULE, with_fields(json!({"description": "a".repeat(1024)})));
        assert_quiet(RULE, with_fields(json!({"description": "a".repeat(4097)})));
    }
}
