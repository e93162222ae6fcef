//! Some APIs refuse a request with more than a fixed number of tools.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, for_each_reported},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/too-many-tools", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for_each_reported(subject, |seen| {
        if seen.cause == Cause::TooManyTools {
            seen.report(findings).arg("number", subject.catalog.len()).arg("limit", seen.tightest_limit());
        }
    });
}

#[cfg(test)]
mod tests {

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn flags_one_more_than_the_limit() {
        let tools = |count| (0..count).map(|at| named(&format!("t{at}"))).collect::<serde_json::Value>();
        assert_flags(RULE, tools(101), "/tools");
        assert_quiet(RULE, tools(100));
    }
}
