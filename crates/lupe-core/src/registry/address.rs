//! Parses a URL as the registry does. A browser's parser repairs much of what the registry refuses.

use std::net::IpAddr;

use super::facts;

pub struct Address<'a> {
    scheme: &'a str,
    /// Empty unless `//` follows the scheme.
    pub host: &'a str,
    pub has_user: bool,
    pub has_port: bool,
    pub path: &'a str,
}

impl<'a> Address<'a> {
    /// `None` unless `url` parses and has a scheme.
    pub fn parse(url: &'a str) -> Option<Self> {
        let (url, fragment) = url.split_once('#').unwrap_or((url, ""));
        let (scheme, rest) = url.split_once(':')?;
        let is_scheme = scheme.starts_with(|c: char| c.is_ascii_alphabetic()) && consists_of(scheme, "+-.");
        if !is_scheme || url.contains(|c: char| c.is_ascii_control()) || !has_valid_escapes(fragment) {
            return None;
        }
        let rest = rest.split('?').next()?;
        let (authority, path) = match rest.strip_prefix("//") {
            Some(rest) => rest.split_at(rest.find('/').unwrap_or(rest.len())),
            None => ("", rest),
        };
        let (user, host) = authority.rsplit_once('@').unwrap_or(("", authority));
        let (host, port) = match host.strip_prefix('[') {
            Some(bracketed) => bracketed.split_once(']')?,
            None => host.split_at(host.rfind(':').unwrap_or(host.len())),
        };
        let is_port = port.is_empty() || port.strip_prefix(':')?.bytes().all(|byte| byte.is_ascii_digit());
        let is_valid = is_port
            && consists_of(user, "-._:~!$&'()*+,;=%@")
            && !host.contains([' ', '{', '}', '|', '\\', '^', '`', '%'])
            && (!path.starts_with('/') || has_valid_escapes(path));
        is_valid.then_some(Self { scheme, host, has_user: authority.contains('@'), has_port: !port.is_empty(), path })
    }

    pub fn has_scheme(&self, scheme: &str) -> bool {
        self.scheme.eq_ignore_ascii_case(scheme)
    }

    /// The three spellings of this machine that the registry knows.
    pub fn is_localhost(&self) -> bool {
        matches!(self.host, "localhost" | "127.0.0.1") || self.host.ends_with(".localhost")
    }

    /// Loopback, link-local and private addresses and domains, however they are spelt.
    pub fn is_private(&self) -> bool {
        match self.host.parse() {
            Ok(IpAddr::V4(ip)) => ip.is_loopback() || ip.is_private() || ip.is_link_local() || ip.is_unspecified(),
            Ok(IpAddr::V6(ip)) => {
                ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local() || ip.is_unspecified()
            }
            Err(_) => ["localhost", "local", "internal"].iter().any(|domain| self.is_under(domain)),
        }
    }

    pub fn is_single_label(&self) -> bool {
        !self.host.is_empty() && !self.host.trim_end_matches('.').contains(['.', ':'])
    }

    /// Whether the host could be that of a public service.
    pub fn has_public_name(&self) -> bool {
        self.host.contains('.')
            && self.host.parse::<IpAddr>().is_err()
            && !facts::UNPUBLIC_DOMAINS.iter().any(|domain| self.is_under(domain))
    }

    fn is_under(&self, domain: &str) -> bool {
        self.host.to_ascii_lowercase().strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    }
}

/// Only ASCII letters, digits and the characters of `others`.
pub fn consists_of(text: &str, others: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || others.contains(c))
}

fn has_valid_escapes(text: &str) -> bool {
    text.split('%').skip(1).all(|rest| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2)
}

#[cfg(test)]
mod tests {
    use super::Address;

    #[test]
    fn finds_the_host() {
        for (url, host) in [
            ("https://user:pw@example.com:8443/a?b=%zz#c", "example.com"),
            ("https://[::1]:80/", "::1"),
            ("https://bücher.example/a b", "bücher.example"),
            ("https:example.com", ""),
            ("data:image/png;base64,AA%", ""),
        ] {
            assert_eq!(Address::parse(url).map(|address| address.host), Some(host), "{url}");
        }
    }

    #[test]
    fn refuses_what_a_browser_would_repair() {
        for url in [
            " https://example.com",
            "https://exa mple.com",
            "https://example.com:port/",
            "https://example.com/100%",
            "https://example.com/\n",
            "https://[::1/",
            "git@example.com:a/b",
            "example.com/a",
            "://example.com",
        ] {
            assert!(Address::parse(url).is_none(), "{url}");
        }
    }
}
