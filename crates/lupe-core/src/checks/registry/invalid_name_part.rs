//! The registry is stricter about the name than its own JSON Schema.

use crate::{
    checks::{Findings, Place, registry::Check},
    registry::{Stage, Submission, namespace},
};

pub const CHECK: Check = Check::refusal("registry/invalid-name-part", Stage::Meaning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some(name) = submission.text("name") else { return };
    let Some((namespace, rest)) = namespace::split(name.text) else { return };
    for (start, part) in [(0, namespace), (namespace.len() + 1, rest)] {
        if part.len() < 2 || part.trim_matches(['.', '_', '-']) != part {
            findings.at(Place::from(name).mark(start..start + part.len())).arg("part", part);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn wants_two_characters_and_plain_edges() {
        CHECK.ignores(server(json!({"name": "ab/c1"})));
        for name in ["a/bc", "ab/c", "-ab/cd", "ab./cd", "ab/_cd", "ab/cd-"] {
            CHECK.flags(server(json!({"name": name})), "/name");
        }
    }
}
