//! The approval covered only the values that the schema allowed then.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/accepts-more", Severity::Warning, |comparison, findings| {
    super::report(Concern::AcceptsMore, comparison, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{
        checks::testing::{assert_flags, assert_quiet},
        compare::testing::{taking, versus},
    };

    #[test]
    fn flags_a_longer_enum() {
        let roles = |values| taking(json!({"role": {"enum": values}}));
        assert_flags(RULE, versus(roles(json!(["viewer"])), roles(json!(["viewer", "owner"]))), "/role/enum");
    }

    #[test]
    fn leaves_a_tighter_bound_alone() {
        let limit = |most| taking(json!({"limit": {"maximum": most}}));
        assert_quiet(RULE, versus(limit(100), limit(50)));
    }
}
