//! Another name may mean another server.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/server-renamed", Severity::Warning, |comparison, findings| {
    super::report(Concern::ServerName, comparison, findings);
});

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::{
        checks::testing::{assert_flags, assert_quiet},
        compare::testing::{described, served, versus},
    };

    #[test]
    fn flags_another_name() {
        assert_flags(
            RULE,
            versus(served("notes", "1", described("a")), served("memos", "1", described("a"))),
            "/tools",
        );
    }

    #[test]
    fn leaves_a_paste_without_a_name_alone() {
        assert_quiet(RULE, versus(served("notes", "1", described("a")), described("a")));
    }
}
