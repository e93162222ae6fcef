//! How a package proves that it belongs to the server: `mcpName` for npm, a marker in the README for most others.

use super::{
    Submission, facts,
    package::{Package, PackageType},
    package_file::{Ecosystem, Readme, Release},
};

/// Why a README does not prove ownership.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MarkerFlaw {
    Missing,
    /// More follows the name directly.
    RunsOn,
    /// Only in an HTML comment, which is stripped from a crate's README.
    InComment,
    /// Another name or other spacing.
    Different,
}

/// The READMEs at hand, each searched once.
pub struct Markers<'a> {
    pub marker: String,
    release: Option<Release<'a>>,
    pasted: Option<Option<MarkerFlaw>>,
    inline: Option<Option<MarkerFlaw>>,
}

impl<'a> Markers<'a> {
    /// `None` while the server has no valid name.
    pub fn of(submission: &'a Submission) -> Option<Self> {
        let marker = format!("{}{}", facts::README_MARKER, submission.name_to_prove()?);
        let release = submission.release();
        let inline = release.as_ref().and_then(|release| match release.readme {
            Readme::Inline(readme) => Some(flaw(readme.text, &marker)),
            _ => None,
        });
        let pasted = submission.readme.as_deref().map(|readme| flaw(readme, &marker));
        Some(Self { marker, release, pasted, inline })
    }

    /// What the package file says about the README of `package`.
    pub fn source(&self, package: Package) -> &Readme<'a> {
        let release = self.release.as_ref().filter(|release| release.describes(package));
        release.map_or(&Readme::Unknown, |release| &release.readme)
    }

    /// What is wrong with the README of `package`, if that is at hand.
    pub fn flaw(&self, package: Package) -> Option<MarkerFlaw> {
        let flaw = match self.source(package) {
            _ if !package.kind?.is_proven_by_readme() => None,
            Readme::Inline(_) => self.inline?,
            Readme::Absent(_) => None,
            Readme::Files(_) | Readme::Unknown => self.pasted?,
        };
        flaw.filter(|flaw| *flaw != MarkerFlaw::InComment || package.is(PackageType::Cargo))
    }
}

impl Submission {
    /// Whether the pasted files show that `release` cannot prove ownership, so that a later one is needed.
    pub fn disproves(&self, release: &Release) -> bool {
        if release.ecosystem == Ecosystem::Npm {
            let proof = self.package_file.as_ref().and_then(|file| file.root().get_str("mcpName"));
            return self.name_to_prove().is_none_or(|name| proof != Some(&name));
        }
        let mut own = self.packages().filter(|package| release.describes(*package));
        matches!(release.readme, Readme::Absent(_))
            || Markers::of(self).is_none_or(|markers| own.any(|package| markers.flaw(package).is_some()))
    }
}

fn flaw(readme: &str, marker: &str) -> Option<MarkerFlaw> {
    let ends_name = |rest: &str| {
        !rest.starts_with(|c: char| c.is_ascii_alphanumeric() || "._/-".contains(c))
            || ["-->", "--!>"].iter().any(|close| rest.starts_with(close))
    };
    let is_in = |text: &str| text.match_indices(marker).any(|(at, _)| ends_name(&text[at + marker.len()..]));
    if is_in(readme) {
        (!is_in(&without_comments(readme))).then_some(MarkerFlaw::InComment)
    } else if readme.contains(marker) {
        Some(MarkerFlaw::RunsOn)
    } else if readme.contains(facts::README_MARKER.trim_end()) {
        Some(MarkerFlaw::Different)
    } else {
        Some(MarkerFlaw::Missing)
    }
}

/// Between backticks, a comment is shown as text.
fn without_comments(mut readme: &str) -> String {
    let (mut visible, mut in_code) = (String::new(), false);
    while let Some((before, after)) = readme.split_once("<!--") {
        visible.extend([before, " "]);
        in_code ^= before.matches('`').count() % 2 == 1;
        readme = if in_code { after } else { after.split_once("-->").map_or("", |(_, rest)| rest) };
    }
    visible + readme
}
