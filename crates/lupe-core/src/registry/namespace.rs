//! Which login may publish which name.

use super::{Submission, address::consists_of, facts};
use crate::{Login, LoginMethod, messages::Message};

pub const GITHUB: &str = "io.github.";

/// What a login means to the registry.
pub trait Owner {
    fn is_github(&self) -> bool;

    /// The namespace that this login owns. Whether the registry lowers the case of a domain is uncertain, so Lupe
    /// assumes it and advises typing it so.
    fn namespace(&self) -> String;

    /// Whether `name` lies in `namespace`, or below it where the login reaches that far.
    fn reaches(&self, namespace: &str, name: &str) -> bool;

    fn grants(&self, name: &str) -> bool;

    /// `name` in the letter case that this login grants, if that is all that is wrong.
    fn recased(&self, name: &str) -> Option<String>;
}

impl Owner for Login {
    fn is_github(&self) -> bool {
        matches!(self.method, LoginMethod::Github | LoginMethod::GithubOidc)
    }

    fn namespace(&self) -> String {
        if self.is_github() {
            format!("{GITHUB}{}", self.identity)
        } else {
            reversed(&self.identity.to_ascii_lowercase())
        }
    }

    fn reaches(&self, namespace: &str, name: &str) -> bool {
        let below = |rest: &str| self.method == LoginMethod::Dns && rest.starts_with('.');
        name.strip_prefix(namespace).is_some_and(|rest| rest.starts_with('/') || below(rest))
    }

    fn grants(&self, name: &str) -> bool {
        self.reaches(&self.namespace(), name) || (!self.is_github() && self.reaches(&reversed(&self.identity), name))
    }

    fn recased(&self, name: &str) -> Option<String> {
        let namespace = self.namespace();
        let (start, rest) = name.split_at_checked(namespace.len())?;
        let recased = start.eq_ignore_ascii_case(&namespace).then(|| namespace + rest)?;
        (self.grants(&recased) && !self.grants(name)).then_some(recased)
    }
}

pub fn reversed(domain: &str) -> String {
    domain.rsplit('.').collect::<Vec<_>>().join(".")
}

/// The namespace and the part after the slash, if `name` has the form that the first check demands.
pub fn split(name: &str) -> Option<(&str, &str)> {
    name.split_once('/').filter(|(namespace, rest)| {
        !namespace.is_empty() && !rest.is_empty() && consists_of(namespace, ".-") && consists_of(rest, "._-")
    })
}

/// The login that owns `namespace`. For a domain, HTTP does as well as DNS.
pub fn login_for(namespace: &str) -> Option<Login> {
    match namespace.strip_prefix(GITHUB) {
        Some(account) => {
            (!account.is_empty() && !account.contains('.')).then(|| Login::new(LoginMethod::Github, account))
        }
        None => namespace.contains('.').then(|| Login::new(LoginMethod::Dns, reversed(namespace))),
    }
}

pub fn needs(login: &Login) -> Message {
    let id = if login.is_github() { "registry-needs.github" } else { "registry-needs.domain" };
    Message::new(id).arg("identity", login.identity.as_str())
}

pub fn coverage(login: &Login) -> Message {
    Message::new("registry-covers")
        .arg("namespace", login.namespace())
        .arg("subdomains", login.method == LoginMethod::Dns)
}

impl Submission {
    fn well_formed_name(&self) -> Option<&str> {
        Some(self.text("name")?.text).filter(|name| name.len() <= facts::LONGEST_NAME && split(name).is_some())
    }

    pub fn namespace(&self) -> Option<&str> {
        Some(split(self.well_formed_name()?)?.0)
    }

    pub fn needed_login(&self) -> Option<Login> {
        login_for(self.namespace()?)
    }

    /// The name that a package must prove. If the login forces another letter case, the proof has to follow.
    pub fn name_to_prove(&self) -> Option<String> {
        let name = self.well_formed_name()?;
        Some(self.login().and_then(|login| login.recased(name)).unwrap_or_else(|| name.to_owned()))
    }
}
