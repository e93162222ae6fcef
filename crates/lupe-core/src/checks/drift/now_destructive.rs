//! A tool that was approved as only adding may now delete or overwrite.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/now-destructive", Severity::Error, |comparison, findings| {
    super::report(Concern::NowDestructive, comparison, findings);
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
        assert_flags(RULE, versus(hinted(json!({"destructiveHint": false})), hinted(json!({}))), "/annotations");
    }

    #[test]
    fn leaves_a_spelt_out_default_alone() {
        assert_quiet(RULE, versus(hinted(json!({})), hinted(json!({"destructiveHint": true}))));
    }
}
