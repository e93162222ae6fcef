//! Reads a login as people type it. The account or domain is often copied from an address or from the server's name.

use super::{
    address::consists_of,
    facts,
    namespace::{GITHUB, Owner},
};
use crate::Login;

/// A login that was typed and is of no use.
#[derive(Debug, Clone, PartialEq)]
pub enum UnusableLogin {
    NoAccount(String),
    NoDomain(String),
    /// `com.example` for `example.com`. It could also be an unusual domain, so it is not turned round.
    Reversed(String),
}

/// `None` while nothing is typed.
pub fn read(login: &Login) -> Option<Result<Login, UnusableLogin>> {
    let typed = Some(login.identity.trim().trim_matches(['"', '\'', '`'])).filter(|typed| !typed.is_empty())?;
    let address = typed.split_once("://").map_or(typed, |(_, rest)| rest);
    let identity = if login.is_github() {
        account(address).ok_or_else(|| UnusableLogin::NoAccount(typed.to_owned()))
    } else {
        match domain(address) {
            None => Err(UnusableLogin::NoDomain(typed.to_owned())),
            Some(domain) if looks_reversed(domain) => Err(UnusableLogin::Reversed(domain.to_owned())),
            Some(domain) => Ok(domain),
        }
    };
    Some(identity.map(|identity| Login::new(login.method, identity)))
}

fn account(address: &str) -> Option<&str> {
    let is_github = |part: &&str| ["github.com", "www.github.com", "git@github.com"].contains(&&*part.to_lowercase());
    let mut parts = address.split(['/', ':', '?', '#']).peekable();
    if parts.next_if(is_github).is_some() {
        parts.next_if(|part| matches!(*part, "orgs" | "users"));
    }
    let first = parts.next()?.trim_start_matches('@');
    let account = first.strip_prefix(GITHUB).or(first.strip_suffix(".github.io")).unwrap_or(first);
    (!account.is_empty() && consists_of(account, "-")).then_some(account)
}

fn domain(address: &str) -> Option<&str> {
    let domain = address.split(['/', ':', '?', '#']).next()?.trim_start_matches(['*', '@']).trim_matches('.');
    (domain.contains('.') && domain.split('.').all(|label| !label.is_empty() && consists_of(label, "-")))
        .then_some(domain)
}

fn looks_reversed(domain: &str) -> bool {
    let is_ending = |label: &str| facts::COMMON_DOMAIN_ENDINGS.contains(&&*label.to_ascii_lowercase());
    // Any two letters may be a country's ending, and the last label of a real domain is seldom long.
    let may_be_ending = |label: &str| label.len() == 2 || is_ending(label);
    domain.split('.').next().is_some_and(is_ending) && !domain.rsplit('.').next().is_some_and(may_be_ending)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::LoginMethod::{self, *};

    fn identity(method: LoginMethod, typed: &str) -> Result<String, UnusableLogin> {
        read(&Login::new(method, typed)).unwrap().map(|login| login.identity)
    }

    #[test]
    fn finds_the_account_and_keeps_its_capitals() {
        for typed in [
            " @Jane-Doe ",
            "\"Jane-Doe\"",
            "Jane-Doe/tides",
            "https://github.com/Jane-Doe",
            "https://www.GitHub.com/Jane-Doe/tides/tree/main",
            "github.com/Jane-Doe?tab=repositories",
            "https://github.com/orgs/Jane-Doe/people",
            "git@github.com:Jane-Doe/tides.git",
            "io.github.Jane-Doe",
            "io.github.Jane-Doe/*",
            "https://Jane-Doe.github.io/",
        ] {
            assert_eq!(identity(Github, typed).as_deref(), Ok("Jane-Doe"), "{typed}");
        }
    }

    #[test]
    fn finds_the_domain() {
        for typed in ["example.com.", "https://example.com:8443/.well-known/mcp-registry-auth", "*.example.com"] {
            assert_eq!(identity(Http, typed).as_deref(), Ok("example.com"), "{typed}");
        }
        for domain in ["dev.example.com", "ai.example.fr", "www.example.museum"] {
            assert_eq!(identity(Dns, domain).as_deref(), Ok(domain));
        }
    }

    #[test]
    fn guesses_nothing() {
        for typed in ["jane@example.com", "Jane Doe", "https://github.com/", "https://gitlab.com/jane", "example.com"] {
            assert_eq!(identity(GithubOidc, typed), Err(UnusableLogin::NoAccount(typed.into())));
        }
        assert_eq!(identity(Dns, "jane"), Err(UnusableLogin::NoDomain("jane".into())));
        assert_eq!(identity(Dns, "com.example/tides"), Err(UnusableLogin::Reversed("com.example".into())));
        assert_eq!(read(&Login::new(Github, " ")), None);
    }
}
