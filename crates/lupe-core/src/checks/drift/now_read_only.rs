//! Clients skip their prompt for a tool that claims to be read-only.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/now-read-only", Severity::Warning, |comparison, findings| {
    super::report(Concern::NowReadOnly, comparison, findings);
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
    fn flags_a_new_claim() {
        assert_flags(RULE, versus(hinted(json!(null)), hinted(json!({"readOnlyHint": true}))), "/readOnlyHint");
    }

    #[test]
    fn leaves_an_approved_claim_alone() {
        let current = hinted(json!({"readOnlyHint": true, "idempotentHint": true}));
        assert_quiet(RULE, versus(hinted(json!({"readOnlyHint": true})), current));
    }
}
