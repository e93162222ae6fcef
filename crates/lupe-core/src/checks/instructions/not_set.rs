//! Where tools load on demand, the instructions are all that says when to look for them.

use crate::{
    catalog::Instructions,
    checks::{Findings, Rule, Sdk, Severity},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("instructions/not-set", Severity::Warning, check).with_snippets(&Sdk::ALL);

fn check(subject: &Subject, findings: &mut Findings) {
    let is_blank = match subject.catalog.instructions() {
        Instructions::Unknown => false,
        Instructions::Unset => true,
        Instructions::Set(_, text) => text.trim().is_empty(),
    };
    if let Some(node) = subject.catalog.root().get("instructions").filter(|_| is_blank) {
        findings.at(node);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn needs_proof_that_there_are_none() {
        for none in [json!(null), json!(" ")] {
            assert_flags(RULE, json!({"tools": [{"name": "a"}], "instructions": none}), "/instructions");
        }
        assert_quiet(RULE, json!({"name": "a"}));
    }
}
