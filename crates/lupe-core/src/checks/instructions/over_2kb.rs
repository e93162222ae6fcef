//! The well-known "2 KB" never meant bytes, but other linters and reviewers take it so.

use super::size::report;
use crate::{
    checks::{Rule, Severity},
    clients::claude_code::FORMER_CAP,
};

pub const RULE: Rule = Rule::per_catalog("instructions/over-2kb", Severity::Info, |subject, findings| {
    report(subject, 0..=FORMER_CAP, FORMER_CAP, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn notes_where_only_the_bytes_pass() {
        assert_flags(RULE, json!({"tools": [{"name": "a"}], "instructions": "語".repeat(700)}), "/instructions");
        assert_quiet(RULE, json!({"tools": [{"name": "a"}], "instructions": "a".repeat(FORMER_CAP)}));
    }
}
