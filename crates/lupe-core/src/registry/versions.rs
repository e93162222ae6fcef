//! Which texts are versions: to the registry, by semantic versioning, and to PyPI.

use std::sync::LazyLock;

use regex_lite::Regex;
use semver::Version;

use super::{Entry, Submission, Value, facts};

/// Why the registry does not take a text as one version.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Inexact {
    Latest,
    Range,
    /// A version in its own right, in whose suffix the registry finds the `x` of a wildcard.
    LetterX,
}

pub fn inexact(version: &str) -> Option<Inexact> {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let v = r"v?\d+(\.\d+){0,3}(-[0-9A-Za-z.-]+)?";
        let range = format!(r"^((\^|~|>=|<=|>|<|=)\s*{v}|{v}\s-\s*{v}|{v}\s*(\|\|\s*{v}\s*)+)$");
        let wildcard = r"^(v?\d+|[xX*])(\.(\d+|[xX*])){1,2}(-[0-9A-Za-z.-]+)?$";
        [&range, wildcard].map(|pattern| Regex::new(pattern).expect("the patterns are fixed"))
    });
    const WILD: [char; 3] = ['x', 'X', '*'];
    let trimmed = version.trim();
    match trimmed {
        _ if version == "latest" => Some(Inexact::Latest),
        _ if trimmed.len() > facts::LONGEST_VERSION => None,
        _ if trimmed.contains(|c: char| "^~<>=|".contains(c) || c.is_whitespace()) => {
            PATTERNS[0].is_match(trimmed).then_some(Inexact::Range)
        }
        _ if !trimmed.contains(WILD) || !PATTERNS[1].is_match(trimmed) => None,
        _ if trimmed.split('-').next()?.contains(WILD) => Some(Inexact::Range),
        _ => Some(Inexact::LetterX),
    }
}

pub fn semantic(version: &str) -> Option<Version> {
    let version = version.strip_prefix('v').unwrap_or(version);
    (version.len() <= facts::LONGEST_VERSION).then(|| Version::parse(version).ok())?
}

pub fn pep440(version: &str) -> Option<pep440_rs::Version> {
    (version.len() <= facts::LONGEST_VERSION).then(|| version.parse().ok())?
}

impl Submission {
    pub fn top_version(&self) -> Option<Value<'_>> {
        let root = Entry(self.root()?);
        root.text("version").or_else(|| root.entry("version_detail")?.text("version"))
    }

    /// The top-level version and those of the packages.
    pub fn versions(&self) -> impl Iterator<Item = Value<'_>> {
        self.top_version().into_iter().chain(self.packages().filter_map(|package| package.entry.text("version")))
    }
}
