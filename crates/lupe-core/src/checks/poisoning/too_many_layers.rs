//! Decoding is bounded, and the bound must not be a place to hide.

use super::evidence::report;
use crate::{
    checks::{Rule, Severity},
    poison::Kind,
};

pub const RULE: Rule = Rule::per_catalog("poisoning/too-many-encodings", Severity::Warning, |subject, findings| {
    report(Kind::TooManyLayers, subject, findings)
});

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::checks::{
        poisoning::samples::adder,
        testing::{assert_flags, assert_quiet},
    };

    #[test]
    fn flags_the_order() {
        assert_flags(RULE, adder("%2525252525252525252541"), "/description");
    }

    #[test]
    fn leaves_look_alikes_alone() {
        assert_quiet(RULE, adder("%252541"));
    }
}
