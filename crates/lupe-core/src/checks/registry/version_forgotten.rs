//! The package was raised and `server.json` was not, so its version is most likely listed already.

use super::in_package_file;
use crate::{
    checks::{Exhibit, Findings, registry::Check},
    json::Node,
    messages::Message,
    registry::{Stage, Submission, TextEdit, drift::Drift},
};

pub const CHECK: Check = Check::refusal("registry/version-forgotten", Stage::Database, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    let drift = Drift::of(submission);
    let Some((top, (local, ecosystem))) = drift.top.zip(drift.local).filter(|_| drift.is_forgotten()) else { return };
    let (label, exhibit) = in_package_file((local, ecosystem));
    findings
        .at(top)
        .arg("version", top.text)
        .arg("local", local.text)
        .arg("file", ecosystem.file_name())
        .exhibit(Message::new("registry-exhibit.entry"), Exhibit::Place(drift.behind[0].into()))
        .exhibit(label, exhibit);
}

fn correct(submission: &Submission, _: Node) -> Option<Vec<TextEdit>> {
    let drift = Drift::of(submission);
    submission.raised(drift.top.into_iter().chain(drift.behind.iter().copied()))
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
        CHECK.flags(cargo("version = '1.2.1'"), "/version");
        CHECK.ignores(versions("1.2.1", "1.2.0", "1.2.1"));
        CHECK.ignores(versions("1.2.1-1", "1.2.0", "1.2.1"));
        CHECK.ignores(versions("1.2.0", "1.2.1", "1.2.1"));
    }

    #[test]
    fn states_the_condition_and_raises_both() {
        let case = versions("1.2.0", "1.2.0", "1.2.1");
        assert!(case.view().headline.to_string().contains("400 if 1.2.0 is already listed"));
        assert_eq!(case.corrected().unwrap().matches("1.2.1").count(), 2);
    }

    #[test]
    fn does_not_raise_to_a_release_that_cannot_be_listed() {
        for changes in [json!({"version": "1.2.1", "mcpName": "tides"}), json!({"version": "1.2.1", "private": true})] {
            assert_eq!(package(json!({})).npm(changes).corrected(), None);
        }
        assert_eq!(cargo("version = '1.2.1'").readme("# Tides").corrected(), None);
    }
}
