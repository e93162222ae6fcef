//! Older versions of Claude Code cut instructions at half of today's cap.

use super::size::report;
use crate::{
    checks::{Rule, Severity},
    clients::claude_code::{CAP, FORMER_CAP},
};

pub const RULE: Rule = Rule::per_catalog("instructions/long", Severity::Warning, |subject, findings| {
    report(subject, FORMER_CAP + 1..=CAP, FORMER_CAP, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn covers_the_lengths_between_the_caps() {
        let sized = |length| json!({"tools": [{"name": "a"}], "instructions": "a".repeat(length)});
        assert_quiet(RULE, sized(FORMER_CAP));
        assert_flags(RULE, sized(FORMER_CAP + 1), "/instructions");
        assert_flags(RULE, sized(CAP), "/instructions");
        assert_quiet(RULE, sized(CAP + 1));
    }
}
