//! An identifier names a package; it is no command line.

use crate::{
    checks::{Findings, registry::Check},
    registry::{Stage, Submission, Value},
};

pub const CHECK: Check = Check::refusal("registry/identifier-has-space", Stage::Meaning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    for (place, _) in
        submission.packages().filter_map(|package| package.identifier().filter(Value::is_final)?.first(|c| c == ' '))
    {
        findings.at(place);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_only_the_space() {
        CHECK.flags(package(json!({"identifier": "npx tides"})), "/identifier");
        CHECK.ignores(package(json!({"identifier": "@sample/tides"})));
    }
}
