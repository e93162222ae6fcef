//! Of a repeated key, only the last counts.

use crate::{
    Severity,
    checks::{Findings, Place, registry::Check},
    registry::{Submission, walk::Visit},
};

pub const CHECK: Check = Check::advice("registry/repeated-key", Severity::Warning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    submission.walk(|visit| {
        if let Visit::Overridden { node } = visit {
            findings.at(Place::key(node)).arg("key", node.key().unwrap_or_default());
        }
    });
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn the_last_one_decides() {
        let after = |first: &str| raw(manifest(json!({})).replace("{\n", &format!("{{{first},")));
        CHECK.flags(after(r#""version": "latest""#), "/version");
        CHECK.flags(after(r#""Description": """#), "/Description");
        CHECK.ignores(after(r#""title": "Tides""#));
    }
}
