//! A catalog that changes under one version defeats pinning.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/same-version", Severity::Warning, |comparison, findings| {
    super::report(Concern::SameVersion, comparison, findings);
});

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::{
        checks::testing::{assert_flags, assert_quiet},
        compare::testing::{described, served, versus},
    };

    #[test]
    fn flags_a_change_without_a_release() {
        assert_flags(
            RULE,
            versus(served("notes", "1", described("a")), served("notes", "1", described("b"))),
            "/tools",
        );
    }

    #[test]
    fn leaves_a_release_and_an_unchanged_catalog_alone() {
        assert_quiet(RULE, versus(served("notes", "1", described("a")), served("notes", "2", described("b"))));
        assert_quiet(RULE, versus(served("notes", "1", described("a")), served("notes", "1", described("a"))));
    }
}
