//! Padding a schema must not hide a change in it.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/not-fully-compared", Severity::Warning, |comparison, findings| {
    super::report(Concern::Unfinished, comparison, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{
        checks::testing::{assert_flags, assert_quiet},
        compare::testing::{taking, versus},
    };

    fn flags(count: usize) -> serde_json::Value {
        taking((0..count).map(|at| (format!("p{at}"), json!({"type": "boolean"}))).collect())
    }

    #[test]
    fn flags_a_schema_with_too_many_changes() {
        assert_flags(RULE, versus(taking(json!({})), flags(2_001)), "/inputSchema");
    }

    #[test]
    fn leaves_a_large_schema_with_one_change_alone() {
        assert_quiet(RULE, versus(flags(5_000), flags(5_001)));
    }
}
