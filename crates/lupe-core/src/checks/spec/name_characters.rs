//! The specification only advises on names, but model APIs refuse what it advises against.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/name-characters", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::NameCharacters {
            seen.report(findings);
        }
    });
}

#[cfg(test)]
mod tests {

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_a_slash_a_space_and_an_umlaut() {
        assert_flags(RULE, named("a/b"), "/name");
        assert_flags(RULE, named("a b"), "/name");
        assert_flags(RULE, named("größe"), "/name");
    }

    #[test]
    fn takes_dots_and_has_no_rule_in_older_versions() {
        assert_quiet(RULE, named("a.b-c_9"));
        assert_quiet(RULE, speaking("2025-06-18", named("a/b")));
    }
}
