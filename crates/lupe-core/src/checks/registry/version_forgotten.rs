//! `package.json` was raised and `server.json` was not, so its version is most likely listed already.

use crate::{
    checks::{Exhibit, Findings, registry::Check},
    json::Node,
    messages::Message,
    registry::{Stage, Submission, TextEdit, versions::Drift},
};

pub const CHECK: Check = Check::refusal("registry/version-forgotten", Stage::Database, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    let drift = Drift::of(submission);
    let Some((top, local)) = drift.top.zip(drift.local).filter(|_| drift.is_forgotten()) else { return };
    findings
        .at(top)
        .arg("version", top.text)
        .arg("local", local.text)
        .exhibit(Message::new("registry-exhibit.entry"), Exhibit::Place(drift.behind[0].into()))
        .exhibit(Message::new("registry-exhibit.package-json"), Exhibit::Place(local.into()));
}

fn correct(submission: &Submission, _: Node) -> Option<Vec<TextEdit>> {
    let drift = Drift::of(submission);
    submission.aligned(drift.top.into_iter().chain(drift.behind.iter().copied()))
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn needs_both_versions_behind() {
        CHECK.flags(versions("1.2.0", "1.2.0", "1.2.1"), "/version");
        CHECK.flags(versions("1.2.0-1", "1.2.0", "1.2.1"), "/version");
        CHECK.flags(versions("1.2.1-rc.1", "1.2.1-rc.1", "1.2.1"), "/version");
        CHECK.ignores(versions("1.2.1", "1.2.0", "1.2.1"));
        CHECK.ignores(versions("1.2.1-1", "1.2.0", "1.2.1"));
        CHECK.ignores(versions("1.2.0", "1.2.1", "1.2.1"));
    }

    #[test]
    fn states_the_condition_and_raises_both() {
        let case = versions("1.2.0", "1.2.0", "1.2.1");
        assert!(
            case.view().headline.to_string().contains("400 if 1.2.0 is already listed; otherwise it lists old code")
        );
        assert_eq!(case.corrected().unwrap().matches("1.2.1").count(), 2);
    }
}
