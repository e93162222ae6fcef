//! The pages of one list are cached together, so they must agree on who may share them.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/mixed-cache-scope", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::MixedCacheScope {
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
    fn flags_pages_that_differ() {
        let first = json!({"tools": [named("a")], "cacheScope": "public", "nextCursor": "2"});
        let pages = |scope| answers([first.clone(), json!({"tools": [named("b")], "cacheScope": scope})]);
        assert_flags(RULE, pages("private"), "/cacheScope");
        assert_quiet(RULE, pages("public"));
    }
}
