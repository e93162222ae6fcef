//! Where the registry's treatment of a login is uncertain, there is advice and no verdict.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::{
        Submission,
        namespace::{self, Owner},
    },
};

pub const CHECK: Check = Check::advice("registry/doubtful-login", Severity::Warning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some((name, written)) = submission.text("name").zip(submission.namespace()) else { return };
    let Some(login) = submission.login.clone().or_else(|| namespace::login_for(written)) else {
        findings.at(name).arg("kind", "none").arg("identity", written);
        return;
    };
    let kind = match &login.identity {
        _ if login.is_github() => return,
        domain if domain.to_ascii_lowercase().ends_with(".github.io") => "pages",
        domain if domain.contains(char::is_uppercase) => "capitals",
        _ => return,
    };
    findings.at(name).arg("kind", kind).arg("identity", login.identity);
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::{LoginMethod::*, registry::testing::*};

    #[test]
    fn advises_without_refusing() {
        let named = |name| server(json!({"name": name}));
        CHECK.flags(named("com.example/ab").login(Dns, "Example.com"), "/name");
        CHECK.flags(named(NAME).login(Http, "sample-dev.github.io"), "/name");
        for name in ["com.Example/ab", "tides/ab", "io.github.sample.sub/ab"] {
            CHECK.flags(named(name), "/name");
        }
        CHECK.ignores(named("io.github.Sample/ab"));
        CHECK.ignores(named("com.example/ab"));
    }
}
