//! Gemini CLI does not follow `nextCursor`.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/several-pages", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::SeveralPages {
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
    fn flags_the_first_tool_that_is_lost_or_else_the_cursor() {
        let first = json!({"tools": [named("a")], "nextCursor": "2"});
        assert_flags(RULE, answers([first.clone(), json!({"tools": [named("b")]})]), "/tools/1/name");
        assert_flags(RULE, first, "/nextCursor");
    }

    #[test]
    fn takes_one_page() {
        assert_quiet(RULE, json!([named("a"), named("b")]));
    }
}
