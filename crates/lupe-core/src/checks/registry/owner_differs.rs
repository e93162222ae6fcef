//! The repository is the best evidence of how the account is spelt.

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
    let account = submission.login().cloned().or_else(|| submission.needed_login()).filter(Owner::is_github);
    let repository = submission.repository_url().and_then(|url| Repository::meant_by(url.text));
    let path = repository.filter(|repository| repository.forge == Forge::Github).map(|repository| repository.path);
    if let Some((account, name)) = account.zip(submission.text("name"))
        && let Some((owner, _)) = path.and_then(|path| path.split_once('/'))
        && owner != account.identity
        // People type a login in lower case, since GitHub does not mind. Nobody adds capitals to an address.
        && (submission.login().is_none() || owner.to_ascii_lowercase() == account.identity)
    {
        findings
            .at(name)
            .arg("case", owner.eq_ignore_ascii_case(&account.identity))
            .arg("login", submission.login().is_some())
            .arg("owner", owner)
            .arg("account", account.identity);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::{LoginMethod::*, registry::testing::*};

    #[test]
    fn with_a_login_warns_only_of_lost_capitals() {
        let owned_by = |owner| repository(&format!("https://github.com/{owner}/tides"), "github");
        CHECK.flags(owned_by("Sample-Dev"), "/name");
        CHECK.flags(owned_by("sample-org"), "/name");
        CHECK.ignores(owned_by("sample-dev"));
        CHECK.flags(owned_by("Sample-Dev").login(Github, "sample-dev"), "/name");
        CHECK.ignores(owned_by("sample-dev").login(Github, "Sample-Dev"));
        CHECK.ignores(owned_by("sample-org").login(Github, "sample-dev"));
        CHECK.ignores(repository("https://gitlab.com/other/tides", "gitlab"));
    }
}
