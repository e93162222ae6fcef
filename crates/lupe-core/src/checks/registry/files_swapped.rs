//! Two files in each other's boxes are read as what they are.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::Submission,
};

pub const CHECK: Check = Check::advice("registry/files-swapped", Severity::Info, check);

fn check(submission: &Submission, findings: &mut Findings) {
    if let Some(root) = submission.root().filter(|_| submission.is_swapped()) {
        findings.at(root);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn reads_them_swapped_and_says_so() {
        let mut case = versions("1.2.0", "1.2.0", "1.2.1");
        CHECK.ignores(case.clone());
        std::mem::swap(&mut case.0.server, &mut case.0.package);
        assert_eq!(case.rules(), ["registry/version-forgotten", CHECK.rule.id]);
        assert_eq!(case.view().correction.unwrap().input, crate::Input::Package);
        CHECK.flags(case.with_text(&case.corrected().unwrap()), "");

        let mut case = cargo("version = '1.2.0'");
        std::mem::swap(&mut case.0.server, &mut case.0.package);
        assert_eq!(case.rules(), [CHECK.rule.id]);
    }
}
