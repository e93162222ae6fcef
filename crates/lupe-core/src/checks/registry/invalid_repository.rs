//! `repository` needs a `source` that the registry knows, and that forge's plain address.

use crate::{
    checks::{Findings, registry::Check},
    registry::{Stage, Submission, address::Address, repository::Forge},
};

pub const CHECK: Check = Check::refusal("registry/invalid-repository", Stage::Meaning, check)
    .corrected_by(|submission, _| submission.repository_edits());

fn check(submission: &Submission, findings: &mut Findings) {
    let Some(repository) = submission.repository() else { return };
    let mut report = |key, kind, source: &str| {
        findings.at(repository.place(key)).arg("kind", kind).arg("source", source);
    };
    match (repository.text("url"), repository.text("source")) {
        (None, Some(_)) if repository.lacks("url") => report("url", "no-url", ""),
        (Some(_), None) if repository.lacks("source") => report("source", "no-source", ""),
        (Some(url), Some(source)) => match Forge::of_source(source.text) {
            None => report("source", "forge", source.text),
            Some(forge) if forge.accepted_path(url.text).is_none() && Address::parse(url.text).is_some() => {
                report("url", "url", source.text);
            }
            Some(_) => {}
        },
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn takes_plain_addresses() {
        CHECK.ignores(repository("http://www.github.com/a_b/c.git/", "github"));
        CHECK.ignores(repository("https://gitlab.com/a/b/c", "gitlab"));
    }

    #[test]
    fn flags_other_forges_and_halves() {
        CHECK.flags(repository("https://example.com/a/b", "gitea"), "/repository/source");
        CHECK.flags(repository("https://gitlab.example.com/a/b", "gitlab"), "/repository/url");
        CHECK.flags(repository("https://github.com/a", "github"), "/repository/url");
        CHECK.flags(server(json!({"repository": {"source": "github"}})), "/repository/url");
    }

    #[test]
    fn corrects_the_url() {
        for url in [
            "git+https://github.com/a/b.git",
            "ssh://git@github.com/a/b",
            "github:a/b",
            "https://GitHub.com/a/b#readme",
        ] {
            CHECK.corrects(repository(url, "github"), "/repository/url", "https://github.com/a/b");
        }
        CHECK.corrects(repository("https://github.com/a/b/tree/main/c/d", "github"), "/repository/subfolder", "c/d");
        CHECK.corrects(
            repository("https://gitlab.com/a/b/-/tree/main", "gitlab"),
            "/repository/url",
            "https://gitlab.com/a/b",
        );
    }

    #[test]
    fn corrects_the_source() {
        for source in ["", "GitLab", "git", "github"] {
            CHECK.corrects(repository("https://gitlab.com/a/b", source), "/repository/source", "gitlab");
        }
    }
}
