//! A tool that reaches outside can carry data there.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/now-open-world", Severity::Warning, |comparison, findings| {
    super::report(Concern::NowOpenWorld, comparison, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{
        checks::testing::{assert_flags, assert_quiet},
        compare::testing::{hinted, versus},
    };

    #[test]
    fn flags_the_removal_of_the_hint() {
        assert_flags(RULE, versus(hinted(json!({"openWorldHint": false})), hinted(json!({}))), "/annotations");
    }

    #[test]
    fn leaves_a_world_that_closes_alone() {
        assert_quiet(RULE, versus(hinted(json!({})), hinted(json!({"openWorldHint": false}))));
    }
}
