//! Only some releases of the publishing tool strip the mark, so the status is predicted from the rest of the file.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    intake::Repair,
    registry::Submission,
};

pub const CHECK: Check = Check::advice("registry/byte-order-mark", Severity::Warning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some((file, root)) = submission.manifest_file().zip(submission.root()) else { return };
    let needed = |wanted| file.repairs.iter().any(|(repair, _)| *repair == wanted);
    if needed(Repair::ByteOrderMark) && !needed(Repair::Encoding) {
        findings.at(root);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn warns_and_judges_the_rest() {
        let marked = |changes| raw(format!("\u{FEFF}{}", manifest(changes)));
        CHECK.flags(marked(json!({})), "");
        assert_eq!(marked(json!({})).corrected(), Some(manifest(json!({}))));
        assert_eq!(marked(json!({"title": " "})).status(), 422);
        CHECK.ignores(server(json!({})));
    }
}
