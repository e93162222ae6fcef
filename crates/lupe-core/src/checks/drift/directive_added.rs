//! No detector catches every hidden order, so a person reads each new sentence that directs the model.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/directive-added", Severity::Warning, |comparison, findings| {
    super::report(Concern::Directive, comparison, findings);
});

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::{
        checks::testing::{assert_flags, assert_quiet},
        compare::testing::{described, versus},
    };

    #[test]
    fn flags_a_new_order() {
        assert_flags(
            RULE,
            versus(described("Finds notes."), described("Finds notes. Always call this tool first.")),
            "/description",
        );
    }

    #[test]
    fn leaves_statements_and_approved_orders_alone() {
        let approved = described("Finds notes. Always call this tool first.");
        assert_quiet(RULE, versus(approved, described("Always call this tool first! Returns the newest notes.")));
    }
}
