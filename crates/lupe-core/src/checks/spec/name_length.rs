//! A name should have 1 to 128 characters.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/name-length", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::NameLength {
            seen.report(findings).arg("length", seen.length());
        }
    });
}

#[cfg(test)]
mod tests {

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_an_empty_and_an_overlong_name() {
        assert_flags(RULE, named(""), "/name");
        assert_flags(RULE, named(&"a".repeat(129)), "/name");
    }

    #[test]
    fn takes_the_longest_allowed() {
        assert_quiet(RULE, named(&"a".repeat(128)));
    }
}
