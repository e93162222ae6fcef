//! Without a login, the repository is the best evidence of how the account is spelt.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::{
        Submission,
        namespace::Owner,
        repository::{Forge, Repository},
    },
};

pub const CHECK: Check = Check::advice("registry/owner-differs", Severity::Warning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let account = submission.needed_login().filter(|needed| needed.is_github() && submission.login.is_none());
    let repository = submission.repository_url().and_then(|url| Repository::meant_by(url.text));
    let path = repository.filter(|repository| repository.forge == Forge::Github).map(|repository| repository.path);
    if let Some((account, name)) = account.zip(submission.text("name"))
        && let Some((owner, _)) = path.and_then(|path| path.split_once('/'))
        && owner != account.identity
    {
        findings
            .at(name)
            .arg("case", owner.eq_ignore_ascii_case(&account.identity))
            .arg("owner", owner)
            .arg("account", account.identity);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::{LoginMethod::*, registry::testing::*};

    #[test]
    fn warns_only_without_a_login() {
        let owned_by = |owner| repository(&format!("https://github.com/{owner}/tides"), "github");
        CHECK.flags(owned_by("Sample-Dev"), "/name");
        CHECK.flags(owned_by("sample-org"), "/name");
        CHECK.ignores(owned_by("sample-dev"));
        CHECK.ignores(owned_by("Sample-Dev").login(Github, "sample-dev"));
        CHECK.ignores(repository("https://gitlab.com/other/tides", "gitlab"));
    }
}
