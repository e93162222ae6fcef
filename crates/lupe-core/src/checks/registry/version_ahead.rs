//! A release later than the one in `package.json` is very unlikely to exist.

use crate::{
    checks::{Exhibit, Findings, registry::Check},
    json::Node,
    messages::Message,
    registry::{Stage, Submission, TextEdit, Value, versions::Drift},
};

pub const CHECK: Check = Check::refusal("registry/version-ahead", Stage::Packages, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    let Drift { local: Some(local), ahead, .. } = Drift::of(submission) else { return };
    for version in ahead {
        findings
            .at(version)
            .arg("version", version.text)
            .arg("local", local.text)
            .exhibit(Message::new("registry-exhibit.package-json"), Exhibit::Place(local.into()));
    }
}

fn correct(submission: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let version = Value::of(node)?;
    submission.aligned(submission.top_version().filter(|top| top.text == version.text).into_iter().chain([version]))
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn orders_as_semantic_versions() {
        CHECK.flags(versions("1.10.0", "1.10.0", "1.9.0"), "/packages/0/version");
        CHECK.flags(versions("1.2.0", "1.2.0", "1.2.0-rc.1"), "/packages/0/version");
        CHECK.ignores(versions("1.2.0", "1.2.0+2", "1.2.0+1"));
        CHECK.ignores(versions("1.2.0", "beta", "1.2.0"));
        CHECK.corrects(versions("1.3.0", "1.3.0", "1.2.0"), "/version", "1.2.0");
    }
}
