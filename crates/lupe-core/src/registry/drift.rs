//! How the versions in `server.json` stand to each other, and to the one in the package file.

use std::cmp::Ordering;

use super::{
    Submission, TextEdit, Value, facts,
    image::Image,
    package::{Package, PackageType},
    package_file::Ecosystem,
    versions::{pep440, semantic},
};

/// Placeholders, and versions that no release can have, are left out: each has a finding of its own.
#[derive(Default)]
pub struct Drift<'a> {
    pub top: Option<Value<'a>>,
    /// The version in the package file, if `server.json` lists that package.
    pub local: Option<(Value<'a>, Ecosystem)>,
    /// Entries for that package which name a later version.
    pub ahead: Vec<Value<'a>>,
    pub behind: Vec<Value<'a>>,
    /// Versions of other packages, and those that cannot be ordered, which differ from `local` or else from `top`.
    pub unlike: Vec<Value<'a>>,
    /// The later version that `top` lags: `local`, or else the one that all packages name.
    pub lagged: Option<Value<'a>>,
}

impl<'a> Drift<'a> {
    pub fn of(submission: &'a Submission) -> Self {
        let release = submission.listed_release();
        let mut drift = Self {
            top: submission.top_version().filter(Value::is_final),
            local: release.as_ref().and_then(|release| Some((release.version?, release.ecosystem))),
            ..Self::default()
        };
        let Some(reference) = drift.local.map(|(local, _)| local).or(drift.top) else { return drift };
        for package in submission.packages().filter(|package| !package.is(PackageType::Oci)) {
            let Some(version) = comparable_version(package) else { continue };
            let is_own = release.as_ref().is_some_and(|release| release.describes(package));
            match drift.local.filter(|_| is_own) {
                Some((local, ecosystem)) => match ecosystem.compare(version.text, local.text) {
                    Some(Ordering::Equal) => {}
                    Some(Ordering::Greater) => drift.ahead.push(version),
                    Some(Ordering::Less) => drift.behind.push(version),
                    None => drift.unlike.push(version),
                },
                None if order(version.text, reference.text) == Some(Ordering::Equal) => {}
                None => drift.unlike.push(version),
            }
        }
        let released = drift.local.map(|(local, _)| local).or_else(|| shared_version(submission));
        drift.lagged = released.filter(|released| drift.top_lags(released.text));
        if drift.local.is_none() && drift.lagged.is_some() {
            drift.unlike.clear();
        }
        drift
    }

    /// `1.2.3-1` over `1.2.3` is the registry's convention for a change to the listing alone, so it does not lag.
    fn top_lags(&self, released: &str) -> bool {
        let Some(top) = self.top else { return false };
        let is_revision = top.text.strip_prefix(released).is_some_and(|suffix| suffix.starts_with('-'));
        let own_order = self.local.and_then(|(_, ecosystem)| ecosystem.compare(top.text, released));
        own_order.or_else(|| order(top.text, released)) == Some(Ordering::Less)
            && (!is_revision || self.behind.iter().any(|version| version.text == top.text))
    }

    /// Whether `top` is not the version in the package file, unless it only follows an entry that is ahead.
    pub fn top_differs(&self) -> bool {
        self.top.zip(self.local).is_some_and(|(top, (local, ecosystem))| {
            ecosystem.compare(top.text, local.text) != Some(Ordering::Equal)
                && self.ahead.iter().all(|version| version.text != top.text)
        })
    }

    /// The package file was raised, and neither version in `server.json`.
    pub fn is_forgotten(&self) -> bool {
        !self.behind.is_empty() && self.lagged.is_some()
    }
}

fn comparable_version(package: Package<'_>) -> Option<Value<'_>> {
    let version = match package.identifier().filter(|_| package.is(PackageType::Oci)) {
        Some(image) => Value { text: Image::split(image.text).tag?, ..image },
        None => package.entry.text("version")?,
    };
    (version.is_final() && package.ecosystem().is_none_or(|ecosystem| ecosystem.can_hold(version.text)))
        .then_some(version)
}

/// Tags such as `latest` name no version, and are passed over.
fn shared_version(submission: &Submission) -> Option<Value<'_>> {
    let is_number = |version: &Value| semantic(version.text).is_some() || pep440(version.text).is_some();
    let mut versions = submission.packages().filter_map(comparable_version).filter(is_number);
    let first = versions.next()?;
    versions.all(|other| order(first.text, other.text) == Some(Ordering::Equal)).then_some(first)
}

/// For versions of different ecosystems. PEP 440 also orders those with two or four parts.
fn order(a: &str, b: &str) -> Option<Ordering> {
    match semantic(a).zip(semantic(b)) {
        _ if a == b => Some(Ordering::Equal),
        Some((a, b)) => Some(a.cmp_precedence(&b)),
        None => Some(pep440(a)?.cmp(&pep440(b)?)),
    }
}

impl Submission {
    /// The version that a correction may write: the package file's, unless that release could not be listed.
    pub fn listable_version(&self) -> Option<&str> {
        let find = || {
            let release = self.listed_release().filter(|own| own.obstacles.is_empty() && !self.disproves(own))?;
            Some(release.version?.text.to_owned()).filter(|version| version.len() <= facts::LONGEST_VERSION)
        };
        self.listable_version.get_or_init(find).as_deref()
    }

    /// Sets each of `versions` to [`Self::listable_version`].
    pub fn raised<'a>(&self, versions: impl IntoIterator<Item = Value<'a>>) -> Option<Vec<TextEdit>> {
        let local = self.listable_version()?;
        Some(versions.into_iter().map(|version| TextEdit::set(version.node, local)).collect())
    }
}
