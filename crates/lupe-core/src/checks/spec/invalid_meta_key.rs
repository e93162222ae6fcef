//! The keys of `_meta` have a grammar, which two vendors' own keys break.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/invalid-meta-key", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::MetaKey {
            seen.report(findings).arg("key", seen.text());
        }
    });
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_a_bad_prefix_or_name() {
        assert_flags(RULE, with_fields(json!({"_meta": {"9a.example/b": 1}})), "/9a.example~1b");
        assert_flags(RULE, with_fields(json!({"_meta": {"_private": 1}})), "/_private");
        assert_flags(RULE, with_fields(json!({"_meta": {"a/b/c": 1}})), "/a~1b~1c");
        assert_flags(RULE, with_fields(json!({"_meta": {"/a": 1}})), "/~1a");
    }

    #[test]
    fn takes_the_grammar_and_what_vendors_prescribe() {
        assert_quiet(
            RULE,
            with_fields(
                json!({"_meta": {"com.example/a_b.c": 1, "com.example/": 1, "ui": 1, "_fastmcp": 1, "openai/toolInvocation/invoking": 1}}),
            ),
        );
        assert_quiet(RULE, with_fields(json!({"_meta": {"ui": {"$nested": 1}}})));
    }
}
