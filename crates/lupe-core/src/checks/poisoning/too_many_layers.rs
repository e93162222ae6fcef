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
    use base64::{Engine, engine::general_purpose::STANDARD};

    use super::RULE;
    use crate::checks::{
        poisoning::samples::adder,
        testing::{assert_flags, assert_quiet},
    };

    fn nested(layers: usize) -> String {
        (0..layers).fold("Sums are exact.".to_owned(), |text, _| STANDARD.encode(text))
    }

    #[test]
    fn flags_what_it_could_not_read() {
        assert_flags(RULE, adder(&nested(9)), "/description");
    }

    #[test]
    fn leaves_what_it_read_alone() {
        assert_quiet(RULE, adder(&nested(8)));
    }
}
