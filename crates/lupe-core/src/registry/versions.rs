//! The versions in `server.json`, and how they stand to the one in `package.json`.

use std::{cmp::Ordering, sync::LazyLock};

use regex_lite::Regex;
use semver::Version;

use super::{Entry, Submission, TextEdit, Value, facts, package::PackageType};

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

fn parse(version: &str) -> Option<Version> {
    let version = version.strip_prefix('v').unwrap_or(version);
    (version.len() <= facts::LONGEST_VERSION).then(|| Version::parse(version).ok())?
}

impl Submission {
    pub fn top_version(&self) -> Option<Value<'_>> {
        let root = Entry(self.root()?);
        root.text("version").or_else(|| root.entry("version_detail")?.text("version"))
    }

    /// Sets each of `versions` to the one in `package.json`.
    pub fn aligned<'a>(&self, versions: impl IntoIterator<Item = Value<'a>>) -> Option<Vec<TextEdit>> {
        let local = self.npm_text("version").filter(|local| local.text.len() <= facts::LONGEST_VERSION)?;
        Some(versions.into_iter().map(|version| TextEdit::set(version.node, local.text)).collect())
    }

    /// The top-level version and those of the packages.
    pub fn versions(&self) -> impl Iterator<Item = Value<'_>> {
        self.top_version().into_iter().chain(self.packages().filter_map(|package| package.entry.text("version")))
    }
}

/// Every way in which the versions differ.
#[derive(Default)]
pub struct Drift<'a> {
    pub top: Option<Value<'a>>,
    /// The version in `package.json`.
    pub local: Option<Value<'a>>,
    /// Versions of the package that `package.json` describes, which are later than its own.
    pub ahead: Vec<Value<'a>>,
    pub behind: Vec<Value<'a>>,
    /// Versions of other packages, and those that cannot be ordered, which differ from `local` or else from `top`.
    pub unlike: Vec<Value<'a>>,
}

impl<'a> Drift<'a> {
    pub fn of(submission: &'a Submission) -> Self {
        let mut drift =
            Self { top: submission.top_version(), local: submission.npm_text("version"), ..Self::default() };
        let Some(reference) = drift.local.or(drift.top) else { return drift };
        let local = drift.local.and_then(|local| parse(local.text));
        for package in submission.packages().filter(|package| !package.is(PackageType::Oci)) {
            let Some(version) = package.entry.text("version").filter(|v| v.text != reference.text) else { continue };
            let own = local.as_ref().filter(|_| submission.describes(package));
            match own.and_then(|local| Some(parse(version.text)?.cmp_precedence(local))) {
                Some(Ordering::Greater) => drift.ahead.push(version),
                Some(Ordering::Less) => drift.behind.push(version),
                _ => drift.unlike.push(version),
            }
        }
        drift
    }

    pub fn top_differs(&self) -> bool {
        self.top.zip(self.local).is_some_and(|(top, local)| top.text != local.text)
    }

    /// `1.2.3-1` over `1.2.3` is the registry's convention for new metadata, so it does not count as behind.
    pub fn top_is_behind(&self) -> bool {
        let Some((top, local)) = self.top.zip(self.local) else { return false };
        let is_revision = top.text.strip_prefix(local.text).is_some_and(|suffix| suffix.starts_with('-'));
        let is_earlier = parse(top.text).zip(parse(local.text)).is_some_and(|(a, b)| a.cmp_precedence(&b).is_lt());
        is_earlier && (!is_revision || self.behind.iter().any(|version| version.text == top.text))
    }

    /// `package.json` was raised, and neither version in `server.json`.
    pub fn is_forgotten(&self) -> bool {
        !self.behind.is_empty() && self.top_is_behind()
    }
}
