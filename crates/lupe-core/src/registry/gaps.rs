//! What the inputs leave unchecked, although the registry will check it.

use std::mem::discriminant;

use super::{
    Stage, Submission,
    drift::Drift,
    facts, namespace,
    package::{Package, PackageType},
    package_file::{Ecosystem, Readme, Release},
};
use crate::{
    Input, Login,
    messages::{Arg, Message},
};

#[derive(Debug, Clone, PartialEq)]
pub enum Gap<'a> {
    /// With the login that the name needs.
    Login(Option<Login>),
    /// The package file of this entry. For npm it holds the proof; otherwise it shows the version and the README's name.
    PackageFile(Ecosystem, &'a str),
    /// The README of this entry, with the names that the package file gives it.
    Readme(&'a str, Vec<&'a str>),
    /// The entry names a release that the package file does not stand for.
    OtherRelease(Ecosystem),
    ImageLabel,
    BaseUrl,
}

impl Submission {
    /// Each kind once, for the first entry that has it.
    pub fn gaps(&self) -> Vec<Gap<'_>> {
        let mut gaps = Vec::from_iter(self.login().is_none().then(|| Gap::Login(self.needed_login())));
        let release = self.listed_release();
        for gap in self.packages().flat_map(|package| self.gaps_of(package, release.as_ref())).flatten() {
            if gaps.iter().all(|known| discriminant(known) != discriminant(&gap)) {
                gaps.push(gap);
            }
        }
        let drift = Drift::of(self);
        let is_other = |release: &Release| {
            let is_unordered = |package: Package| {
                let version = package.entry.text("version").zip(release.version);
                release.describes(package)
                    && version.is_some_and(|(a, b)| release.ecosystem.compare(a.text, b.text).is_none())
            };
            !release.obstacles.is_empty() || !drift.behind.is_empty() || self.packages().any(is_unordered)
        };
        gaps.extend(release.filter(is_other).map(|release| Gap::OtherRelease(release.ecosystem)));
        gaps
    }

    fn gaps_of<'a>(&self, package: Package<'a>, release: Option<&Release<'a>>) -> [Option<Gap<'a>>; 4] {
        let Some((kind, identifier)) = package.kind.zip(package.identifier()) else { return Default::default() };
        let own = release.filter(|release| release.describes(package));
        // The box holds one file. While that is in use, a README is proof enough for another entry.
        let wants_file = own.is_none() && (kind == PackageType::Npm || release.is_none());
        let files = match own.map(|release| &release.readme) {
            _ if !kind.is_proven_by_readme() || self.readme.is_some() => None,
            Some(Readme::Inline(_) | Readme::Absent(_)) => None,
            Some(Readme::Files(files)) => Some(files.iter().copied().take(3).collect()),
            Some(Readme::Unknown) | None => Some(Vec::new()),
        };
        [
            package.ecosystem().filter(|_| wants_file).map(|ecosystem| Gap::PackageFile(ecosystem, identifier.text)),
            files.map(|files| Gap::Readme(identifier.text, files)),
            (kind == PackageType::Oci).then_some(Gap::ImageLabel),
            package.base_url().map(|_| Gap::BaseUrl),
        ]
    }

    /// What no offline check can know about this submission.
    pub fn unknowns(&self) -> Vec<Message> {
        let has = |key| self.entries(key).next().is_some();
        let unknowns = [
            ("registry-unknown.packages", has("packages")),
            ("registry-unknown.duplicate", true),
            ("registry-unknown.remotes", has("remotes")),
            ("registry-unknown.login", true),
            ("registry-unknown.outages", has("packages")),
            ("registry-unknown.newer", true),
        ];
        unknowns.into_iter().filter(|(_, applies)| *applies).map(|(id, _)| Message::new(id)).collect()
    }
}

impl Gap<'_> {
    pub fn stage(&self) -> Stage {
        if let Self::Login(_) = self { Stage::Namespace } else { Stage::Packages }
    }

    /// The box whose content would close the gap.
    pub fn input(&self) -> Option<Input> {
        match self {
            Self::PackageFile(..) => Some(Input::Package),
            Self::Readme(..) => Some(Input::Readme),
            _ => None,
        }
    }

    /// A few words for the headline.
    pub fn topic(&self) -> Message {
        Message::new(match self {
            Self::Login(_) => "registry-topic.login",
            Self::PackageFile(Ecosystem::Npm, _) | Self::Readme(..) | Self::ImageLabel => "registry-topic.ownership",
            Self::PackageFile(..) | Self::OtherRelease(_) => "registry-topic.release",
            Self::BaseUrl => "registry-topic.base-url",
        })
    }

    /// What is unchecked, and what would settle it.
    pub fn sentence(&self, submission: &Submission) -> Message {
        let name = submission.name_to_prove().unwrap_or_else(|| "NAME".into());
        match self {
            Self::Login(Some(needed)) => Message::new("registry-gap.login").arg("needs", namespace::needs(needed)),
            Self::Login(None) => Message::new("registry-gap.any-login"),
            Self::PackageFile(Ecosystem::Npm, package) => Message::new("registry-gap.npm").arg("package", *package),
            Self::PackageFile(ecosystem, package) => {
                Message::new("registry-gap.package-file").arg("package", *package).arg("file", ecosystem.file_name())
            }
            Self::Readme(package, files) => Message::new("registry-gap.readme")
                .arg("package", *package)
                .arg("marker", format!("{}{name}", facts::README_MARKER))
                .arg("named", !files.is_empty())
                .arg("files", Arg::list(files.iter().copied().map(Arg::code))),
            Self::OtherRelease(ecosystem) => {
                Message::new("registry-gap.other-release").arg("file", ecosystem.file_name())
            }
            Self::ImageLabel => Message::new("registry-gap.image").arg("label", facts::IMAGE_LABEL).arg("name", name),
            Self::BaseUrl => Message::new("registry-gap.base-url"),
        }
    }
}
