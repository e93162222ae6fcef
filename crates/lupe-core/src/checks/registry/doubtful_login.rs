//! Where the registry's treatment of a login is uncertain, or the login makes no sense, there is advice and no verdict.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::{
        Submission,
        login::UnusableLogin,
        namespace::{self, Owner},
    },
};

pub const CHECK: Check = Check::advice("registry/doubtful-login", Severity::Warning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some((name, written)) = submission.text("name").zip(submission.namespace()) else { return };
    let (kind, identity) = match submission.typed_login.clone().or_else(|| namespace::login_for(written).map(Ok)) {
        None => ("none", written.to_owned()),
        Some(Err(UnusableLogin::NoAccount(typed))) => ("account", typed),
        Some(Err(UnusableLogin::NoDomain(typed))) => ("domain", typed),
        Some(Err(UnusableLogin::Reversed(typed))) => ("reversed", typed),
        Some(Ok(login)) if login.is_github() => return,
        Some(Ok(login)) if login.identity.to_ascii_lowercase().ends_with(".github.io") => ("pages", login.identity),
        Some(Ok(login)) if login.identity.contains(char::is_uppercase) => ("capitals", login.identity),
        Some(Ok(_)) => return,
    };
    findings.at(name).arg("kind", kind).arg("reversed", namespace::reversed(&identity)).arg("identity", identity);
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

    #[test]
    fn a_login_that_makes_no_sense_gives_no_403() {
        for (method, typed) in [(Github, "jane@example.com"), (Dns, "jane"), (Dns, "io.github.sample-dev")] {
            CHECK.flags(server(json!({})).login(method, typed), "/name");
        }
    }
}
