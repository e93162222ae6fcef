//! A name that looks like another lets a tool pass for it in a permission prompt.

use super::pairs::{Likeness, report};
use crate::checks::{Rule, Severity};

pub const RULE: Rule = Rule::per_catalog("names/look-alike", Severity::Error, |subject, findings| {
    report(Likeness::LookAlike, subject, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_other_scripts_digits_and_hidden_characters() {
        for name in ["send_m\u{430}il", "send_mai1", "send_maiI", "send_rnail", "send\u{200b}_mail", "ｓend_mail"] {
            assert_flags(RULE, json!([{"name": "send_mail"}, {"name": name}]), "/1/name");
        }
    }

    #[test]
    fn leaves_other_words_and_numbers_alone() {
        assert_quiet(
            RULE,
            json!([{"name": "fail"}, {"name": "fall"}, {"name": "v1_1"}, {"name": "v11"}, {"name": "查询"}, {"name": "删除"}]),
        );
    }
}
