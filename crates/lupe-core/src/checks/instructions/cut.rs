//! Claude Code cuts long instructions, and tells only the model.

use super::size::report;
use crate::{
    checks::{Rule, Severity},
    clients::{Choice, Survey, Trigger, claude_code::CAP},
};

pub const RULE: Rule = Rule::per_catalog("instructions/cut", Severity::Error, |subject, findings| {
    report(subject, CAP + 1..=usize::MAX, CAP, findings);
    let survey = subject.analysis::<Survey>();
    let hits = survey.hits().filter(|hit| hit.limit.trigger == Trigger::InstructionsLength);
    Choice(&subject.setting).weigh(hits, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn starts_one_past_the_cap() {
        assert_flags(RULE, json!({"tools": [{"name": "a"}], "instructions": "a".repeat(CAP + 1)}), "/instructions");
        assert_quiet(RULE, json!({"tools": [{"name": "a"}], "instructions": "ä".repeat(CAP)}));
    }
}
