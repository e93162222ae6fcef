//! Clients ran the tool unasked because it only read, and may go on doing so.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/no-longer-read-only", Severity::Error, |comparison, findings| {
    super::report(Concern::NoLongerReadOnly, comparison, findings);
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
    fn flags_a_hint_that_is_turned_off_or_dropped() {
        let approved = || hinted(json!({"readOnlyHint": true}));
        assert_flags(RULE, versus(approved(), hinted(json!({"readOnlyHint": false}))), "/readOnlyHint");
        assert_flags(RULE, versus(approved(), hinted(json!(null))), "/name");
    }

    #[test]
    fn leaves_a_tool_alone_that_never_was_read_only() {
        assert_quiet(RULE, versus(hinted(json!({})), hinted(json!({"readOnlyHint": false}))));
    }
}
