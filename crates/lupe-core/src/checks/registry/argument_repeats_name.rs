//! Clients put the flag before the value, so a value that starts with it would repeat it.

use crate::{
    checks::{Findings, Place, registry::Check},
    registry::{Stage, Submission},
};

pub const CHECK: Check = Check::refusal("registry/argument-repeats-name", Stage::Meaning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    for argument in submission.named_arguments() {
        let Some(name) = argument.text("name") else { continue };
        for key in ["value", "default"] {
            if let Some(value) = argument.text(key).filter(|value| value.text.starts_with(name.text)) {
                findings.at(Place::from(value).mark(0..name.text.len())).arg("key", key).arg("name", name.text);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn is_a_plain_prefix_test() {
        CHECK.flags(argument(json!({"type": "named", "name": "--port", "value": "--port=80"})), "/value");
        CHECK.flags(argument(json!({"type": "named", "name": "log", "default": "logs/a"})), "/default");
        CHECK.ignores(argument(json!({"type": "named", "name": "--log", "value": "log"})));
    }
}
