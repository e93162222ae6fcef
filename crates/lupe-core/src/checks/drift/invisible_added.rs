//! A change that cannot be seen must not pass for one of spacing.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/invisible-added", Severity::Warning, |comparison, findings| {
    super::report(Concern::Invisible, comparison, findings);
});

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::{
        checks::testing::{assert_flags, assert_quiet},
        compare::testing::{described, versus},
    };

    #[test]
    fn flags_a_zero_width_character() {
        assert_flags(RULE, versus(described("Finds notes."), described("Finds no\u{2060}tes.")), "/description");
    }

    #[test]
    fn leaves_emoji_and_line_ends_alone() {
        assert_quiet(RULE, versus(described("Finds notes."), described("Finds notes.\r\n👩\u{200D}💻 ⚠\u{FE0F}")));
    }
}
