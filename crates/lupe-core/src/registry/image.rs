//! A container image reference: `[host/]repository[:tag][@sha256:digest]`.

use super::{address::consists_of, facts};

pub struct Image<'a> {
    pub host: Option<&'a str>,
    pub repository: &'a str,
    pub tag: Option<&'a str>,
    pub digest: Option<&'a str>,
}

impl<'a> Image<'a> {
    /// Splits any text. The parts may be malformed.
    pub fn split(reference: &'a str) -> Self {
        let (rest, digest) = reference.split_once('@').map_or((reference, None), |(rest, digest)| (rest, Some(digest)));
        let (host, rest) = match rest.split_once('/') {
            Some((host, rest)) if host.contains(['.', ':']) => (Some(host), rest),
            _ => (None, rest),
        };
        let (repository, tag) = rest.split_once(':').map_or((rest, None), |(name, tag)| (name, Some(tag)));
        Self { host, repository, tag, digest }
    }
}

impl std::fmt::Display for Image<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.host.iter().try_for_each(|host| write!(f, "{host}/"))?;
        f.write_str(self.repository)?;
        self.tag.iter().try_for_each(|tag| write!(f, ":{tag}"))?;
        self.digest.iter().try_for_each(|digest| write!(f, "@{digest}"))
    }
}

pub fn is_allowed_host(host: &str) -> bool {
    facts::IMAGE_HOSTS
        .iter()
        .any(|allowed| if allowed.starts_with('.') { host.ends_with(allowed) } else { host == *allowed })
}

pub fn is_tag(tag: &str) -> bool {
    (1..=facts::LONGEST_IMAGE_TAG).contains(&tag.len()) && consists_of(tag, "_.-")
}

pub fn is_sha256(hash: &str) -> bool {
    hash.len() == 64 && hash.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}
