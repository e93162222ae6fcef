//! GitLab subgroups pass only since a change that may not be deployed.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::{Submission, repository::Repository},
};

pub const CHECK: Check = Check::advice("registry/gitlab-subgroup", Severity::Info, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some(url) = submission.repository_url() else { return };
    let path = Repository::meant_by(url.text).map(|repository| repository.path);
    if path.is_some_and(|path| path.matches('/').count() > 1) {
        findings.at(url);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn mentions_only_subgroups() {
        CHECK.flags(repository("https://gitlab.com/a/b/c", "gitlab"), "/repository/url");
        CHECK.ignores(repository("https://gitlab.com/a/b/", "gitlab"));
        CHECK.ignores(repository("https://github.com/a/b/tree/main", "github"));
    }
}
