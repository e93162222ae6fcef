//! A named argument's `name` is the flag alone.

use crate::{
    checks::{Findings, registry::Check},
    registry::{Stage, Submission},
};

pub const CHECK: Check = Check::refusal("registry/invalid-argument-name", Stage::Meaning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    for argument in submission.named_arguments() {
        if argument.lacks("name") {
            findings.at(argument.place("name")).arg("kind", "missing");
        } else if let Some((place, _)) = argument.text("name").and_then(|name| name.first(|c| "<>$ ".contains(c))) {
            findings.at(place).arg("kind", "character");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn wants_the_flag_alone() {
        for name in ["", "--port 80", "--dir=<path>", "$PORT"] {
            CHECK.flags(argument(json!({"type": "named", "name": name})), "/packageArguments/0/name");
        }
        CHECK.ignores(argument(json!({"type": "named", "name": "port"})));
        CHECK.ignores(argument(json!({"type": "positional", "name": "a b", "value": "c"})));
    }
}
