//! Clients put the server's name before the tool's, and limit the two together.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, Trigger, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/name-length", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::LongName {
            let counts_server = seen.told_hits().any(|hit| hit.limit.trigger == Trigger::FullNameLength);
            let server = subject.server_name().filter(|_| counts_server);
            let mut finding = seen.report(findings);
            finding.arg("length", seen.length()).arg("limit", seen.tightest_limit());
            finding.arg("named", server.is_some()).arg("server", server.unwrap_or_default());
        }
    });
}

#[cfg(test)]
mod tests {

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn without_a_server_name_flags_what_holds_for_any() {
        assert_flags(RULE, named(&"a".repeat(59)), "/name");
        assert_quiet(RULE, named(&"a".repeat(58)));
    }

    #[test]
    fn counts_the_servers_name() {
        assert_flags(RULE, served_as("0123456789", named(&"a".repeat(50))), "/name");
        assert_quiet(RULE, served_as("0123456789", named(&"a".repeat(49))));
    }
}
