//! `tools/list` never holds the instructions, so a paste of it alone leaves them unchecked.

use crate::{
    catalog::Instructions,
    checks::{Findings, Place, Rule, Severity},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("instructions/unknown", Severity::Info, check);

fn check(subject: &Subject, findings: &mut Findings) {
    if matches!(subject.catalog.instructions(), Instructions::Unknown) {
        findings.at(Place::missing(subject.catalog.root(), "instructions"));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn notes_only_what_the_paste_cannot_tell() {
        assert_flags(RULE, json!({"name": "a"}), "/instructions");
        assert_quiet(RULE, json!({"tools": [{"name": "a"}], "instructions": null}));
    }
}
