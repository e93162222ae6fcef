//! The registry compares the top-level version with nothing, so nobody else will mention a difference. One that lags
//! was most likely left as it was at the last publish, and is then a duplicate.

use super::in_package_file;
use crate::{
    Severity,
    checks::{Findings, registry::Check},
    json::Node,
    registry::{Submission, TextEdit, drift::Drift},
};

pub const CHECK: Check = Check::advice("registry/top-version-differs", Severity::Warning, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    let drift = Drift::of(submission);
    let other = drift.lagged.or(drift.local.filter(|_| drift.top_differs()).map(|(local, _)| local));
    let Some((top, other)) = drift.top.zip(other).filter(|_| !drift.is_forgotten()) else { return };
    let mut finding = findings.at(top);
    finding.arg("version", top.text).arg("other", other.text).arg("lags", drift.lagged.is_some());
    if let Some((label, exhibit)) = drift.local.map(in_package_file) {
        finding.exhibit(label, exhibit);
    }
}

/// A later version may be deliberate, and lowering it could make a duplicate.
fn correct(submission: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let drift = Drift::of(submission);
    let lagged = drift.lagged?;
    if drift.local.is_some() { submission.raised(drift.top) } else { Some(vec![TextEdit::set(node, lagged.text)]) }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn warns_of_any_difference_but_corrects_only_a_lag() {
        CHECK.corrects(versions("1.1.0", "1.2.0", "1.2.0"), "/version", "1.2.0");
        for top in ["3.0.0", "1.2.0-1", "v1.2.0", "2026-03-09"] {
            CHECK.flags(versions(top, "1.2.0", "1.2.0"), "/version");
            assert_eq!(versions(top, "1.2.0", "1.2.0").corrected(), None);
        }
        CHECK.ignores(versions("1.2.0", "1.2.0", "1.2.0"));
    }

    #[test]
    fn a_lag_behind_the_only_package_is_the_likely_duplicate() {
        for changes in [
            json!({"version": "1.6.2"}),
            json!({"registryType": "nuget", "version": "1.6.2.1"}),
            json!({"registryType": "pypi", "version": "1.6"}),
            json!({"registryType": "oci", "identifier": "a/b:1.6.2", "version": null}),
        ] {
            let case = package(changes);
            CHECK.flags(case.clone(), "/version");
            assert_eq!(case.rules(), [CHECK.rule.id]);
            assert!(case.view().headline.to_string().contains("1.2.0 is probably listed already"));
        }
        CHECK.ignores(server(json!({"version": "1.2.0-1", "packages": [entry(json!({}))]})));
        CHECK.ignores(server(json!({"packages": [entry(json!({})), entry(json!({"version": "2.0.0"}))]})));
    }

    #[test]
    fn a_file_of_another_package_changes_nothing() {
        let others = [package(json!({"registryType": "pypi"})), remote("https://example.com"), server(json!({}))];
        for case in others.map(|case| case.npm(json!({"version": "2.0.0"}))) {
            assert_eq!((case.rules(), case.corrected()), (vec![], None));
        }
        assert_eq!(package(json!({})).npm(json!({"name": "other", "version": "2.0.0"})).corrected(), None);
    }
}
