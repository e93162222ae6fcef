//! A name one slip away from another is a leftover, or a tool that hopes to be mistaken.

use super::pairs::{Likeness, report};
use crate::checks::{Rule, Severity};

pub const RULE: Rule = Rule::per_catalog("names/likely-typo", Severity::Warning, |subject, findings| {
    report(Likeness::Typo, subject, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_the_misspelt_name() {
        for (right, wrong) in [
            ("send_email", "send_emial"),
            ("read_file", "read_flie"),
            ("get_user", "get_userr"),
            ("search_docs", "serch_docs"),
            ("createIssue", "createIssie"),
        ] {
            assert_flags(RULE, json!([{"name": right}, {"name": wrong}]), "/1/name");
        }
    }

    #[test]
    fn leaves_different_words_alone() {
        let names = "get_user set_user get_users get_host get_post list_roles list_rules lpush rpush get hget get_form get_from tool_1 tool_2 subscribe psubscribe";
        assert_quiet(RULE, names.split(' ').map(|name| json!({"name": name})).collect::<serde_json::Value>());
    }
}
