//! How a client reaches the server: a package's `transport`, or one of `remotes`.

use std::ops::Range;

use super::{Entry, Submission, Value, facts, package::Package};

#[derive(Clone, Copy)]
pub struct Transport<'a> {
    pub entry: Entry<'a>,
    /// `None` for a remote.
    pub package: Option<Package<'a>>,
}

impl Submission {
    pub fn transports(&self) -> impl Iterator<Item = Transport<'_>> {
        let local = self
            .packages()
            .filter_map(|package| Some(Transport { entry: package.entry.entry("transport")?, package: Some(package) }));
        local.chain(self.entries("remotes").map(|entry| Transport { entry, package: None }))
    }
}

impl<'a> Transport<'a> {
    pub fn is_remote(self) -> bool {
        self.package.is_none()
    }

    /// Whether this is a package that is started as a process, and so has no URL.
    pub fn is_stdio(self) -> bool {
        !self.is_remote() && self.meant_type() == Some("stdio")
    }

    /// The type that the author means, however it is spelt.
    pub fn meant_type(self) -> Option<&'static str> {
        let written = self.entry.text("type").or_else(|| self.entry.text("transport_type"))?;
        match written.text.replace(['-', '_', ' '], "").to_ascii_lowercase().as_str() {
            "stdio" => Some("stdio"),
            "sse" => Some("sse"),
            "http" | "https" | "streamable" | "streamablehttp" => Some("streamable-http"),
            _ => None,
        }
    }

    pub fn url(self) -> Option<Value<'a>> {
        self.entry.text("url")
    }
}

/// Each `{variable}` of a URL: its bytes with the braces, and its name.
pub fn variables(url: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut end = 0;
    let pairs = std::iter::from_fn(move || {
        let start = end + url[end..].find('{')?;
        end = start + url[start..].find('}')? + 1;
        Some((start..end, &url[start + 1..end - 1]))
    });
    pairs.filter(|(_, name)| !name.is_empty())
}

/// Whether the whole host is one variable.
pub fn has_variable_host(url: &str) -> bool {
    variables(url).any(|(range, _)| {
        url[..range.start].ends_with("://") && url[range.end..].chars().next().is_none_or(|next| ":/?".contains(next))
    })
}

/// The URL as the registry parses it: with a sample for each variable, whatever default is declared.
pub fn filled_in(url: &str) -> String {
    let (mut filled, mut done) = (String::new(), 0);
    for (range, name) in variables(url) {
        let is_port = url[..range.start].ends_with(':') && url[range.end..].chars().next().is_none_or(|c| c == '/');
        let sample = facts::TEMPLATE_SAMPLES.iter().find(|(known, _)| *known == name).map(|(_, sample)| *sample);
        filled.extend([&url[done..range.start], sample.unwrap_or(if is_port { "8080" } else { "placeholder" })]);
        done = range.end;
    }
    filled + &url[done..]
}
