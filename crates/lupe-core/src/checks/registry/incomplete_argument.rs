//! An argument needs a known `type`, and a positional one something to show. Both used to pass.

use crate::{
    checks::{Findings, registry::Check},
    registry::{Stage, Submission, package::Package},
};

pub const CHECK: Check = Check::refusal("registry/incomplete-argument", Stage::Meaning, check).recent();

fn check(submission: &Submission, findings: &mut Findings) {
    for argument in submission.packages().flat_map(Package::arguments) {
        // The publishing tool drops other empty strings, but not these.
        let is_given = |key| argument.member(key).is_some();
        let (key, kind) = match argument.text("type").map(|kind| kind.text) {
            Some("positional") if !is_given("value") && !is_given("valueHint") => ("valueHint", "positional"),
            Some("positional" | "named") => continue,
            None if !argument.lacks("type") => continue,
            _ => ("type", "type"),
        };
        findings.at(argument.place(key)).arg("kind", kind);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn wants_a_type_and_a_value_or_hint() {
        CHECK.flags(argument(json!({"name": "-a"})), "/0/type");
        CHECK.flags(argument(json!({"type": "flag"})), "/0/type");
        CHECK.flags(argument(json!({"type": "positional", "default": "a"})), "/0/valueHint");
        CHECK.ignores(argument(json!({"type": "positional", "valueHint": "file"})));
    }

    #[test]
    fn an_empty_string_is_given_and_null_is_not() {
        for key in ["value", "valueHint"] {
            CHECK.ignores(argument(json!({"type": "positional", key: ""})));
            CHECK.flags(argument(json!({"type": "positional", key: null})), "/0/valueHint");
        }
    }
}
