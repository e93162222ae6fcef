//! The protocol allows a dot or a leading digit; model APIs do not all agree.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/name-characters", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::UnportableName {
            seen.report(findings);
        }
    });
}

#[cfg(test)]
mod tests {

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_what_the_protocol_allows() {
        assert_flags(RULE, named("a.b"), "/name");
        assert_flags(RULE, named("3d"), "/name");
        assert_flags(RULE, speaking("2025-06-18", named("a/b")), "/name");
    }

    #[test]
    fn flags_what_the_protocol_only_advises_against() {
        assert_flags(RULE, named("a b"), "/name");
        assert_flags(RULE, named(""), "/name");
        assert_quiet(RULE, named("get-user_2"));
    }
}
