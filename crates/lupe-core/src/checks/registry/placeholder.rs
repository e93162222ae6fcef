//! A template is judged as it is pasted, but its placeholders are not called malformed.

use crate::{
    Severity,
    checks::{Findings, Place, registry::Check},
    registry::{Stage, Submission},
};

pub const CHECK: Check = Check::advice("registry/placeholder", Severity::Warning, check).failing_where(fails);

fn check(submission: &Submission, findings: &mut Findings) {
    for placeholder in submission.placeholders() {
        findings
            .at(Place::from(placeholder.value).mark(placeholder.bytes.clone()))
            .arg("key", placeholder.key)
            .arg("placeholder", &placeholder.value.text[placeholder.bytes])
            .arg("refused", placeholder.fails.is_some())
            .arg("status", placeholder.fails.map_or(200, Stage::status));
    }
}

fn fails(submission: &Submission, stage: Stage) -> bool {
    submission.placeholders().any(|placeholder| placeholder.fails == Some(stage))
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn is_the_only_finding_and_has_the_status_of_the_file_as_pasted() {
        for mark in ["${VERSION}", "$VERSION", "{{VERSION}}", "$(Version)", "__VERSION__", "<version>", "${{env.V}}"] {
            let bundle = |tag: &str, hash: &str| {
                let url = format!("https://github.com/a/b/releases/download/v{tag}/c.mcpb");
                package(json!({"registryType": "mcpb", "identifier": url, "fileSha256": hash}))
            };
            let image = json!({"registryType": "oci", "identifier": format!("ghcr.io/a/b:{mark}"), "version": null});
            for (case, status) in [
                (server(json!({"version": mark})), 200),
                (versions(mark, "1.2.0", "1.2.0"), 200),
                (versions(mark, mark, "1.2.0"), 400),
                (package(json!({"registryType": "pypi", "version": mark})), 400),
                (package(image), 400),
                (bundle(mark, &"a".repeat(64)), 400),
                (bundle("1", mark), 422),
            ] {
                let mut rules = case.rules();
                rules.dedup();
                assert_eq!((case.status(), rules), (status, vec![CHECK.rule.id.to_owned()]), "{mark}");
                assert!(case.view().headline.to_string().contains("template"), "{mark}");
                assert_eq!(case.corrected(), None);
            }
        }
    }

    #[test]
    fn a_space_in_an_identifier_fails_earlier() {
        let case = package(json!({"registryType": "oci", "identifier": "a/b:{{ version }}", "version": null}));
        assert_eq!((case.status(), case.rules()), (422, vec![CHECK.rule.id.to_owned()]));
    }

    #[test]
    fn takes_zero_for_one_but_no_url_variable() {
        CHECK.flags(server(json!({"version": "0.0.0"})), "/version");
        CHECK.ignores(server(json!({"version": "0.0.1", "description": "Costs $USD"})));
        CHECK.ignores(remote("https://{tenant}.example.com"));
    }
}
