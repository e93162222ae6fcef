//! The file from which a package is built: `package.json`, `pyproject.toml` or `Cargo.toml`.
//!
//! The registry never receives it. It is the best evidence of what the published package holds.

mod cargo;
mod npm;
mod python;
pub mod toml;

use std::cmp::Ordering;

use super::{
    Submission, Value,
    package::{Package, PackageType},
    placeholder, root_of,
    versions::{pep440, semantic},
};
use crate::{finding::Place, intake::File, json::Node};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ecosystem {
    Npm,
    Python,
    Cargo,
}

pub struct PackageFile {
    pub file: File,
    pub ecosystem: Ecosystem,
}

/// What a package file says about the release that is built from it.
pub struct Release<'a> {
    pub ecosystem: Ecosystem,
    pub name: Option<Value<'a>>,
    /// `None` where it is missing, or set at build time.
    pub version: Option<Value<'a>>,
    pub readme: Readme<'a>,
    pub obstacles: Vec<(Place, Obstacle)>,
    /// `name`, as the ecosystem compares it.
    lookup_name: Option<String>,
}

/// Where the README that is published comes from.
pub enum Readme<'a> {
    Files(Vec<&'a str>),
    Inline(Value<'a>),
    /// None is published, because of what stands or is missing here.
    Absent(Place),
    Unknown,
}

/// What keeps a package from being published.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Missing(&'static str),
    InvalidVersion,
    Private,
    /// The offset of something that Lupe's reader forgave and npm's does not.
    Syntax(usize),
}

impl Ecosystem {
    pub fn of(kind: PackageType) -> Option<Self> {
        [Self::Npm, Self::Python, Self::Cargo].into_iter().find(|ecosystem| ecosystem.package_type() == kind)
    }

    pub fn package_type(self) -> PackageType {
        match self {
            Self::Npm => PackageType::Npm,
            Self::Python => PackageType::Pypi,
            Self::Cargo => PackageType::Cargo,
        }
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Npm => "package.json",
            Self::Python => "pyproject.toml",
            Self::Cargo => "Cargo.toml",
        }
    }

    fn lookup_name(self, name: &str) -> String {
        if self == Self::Python { python::normalised(name) } else { name.to_owned() }
    }

    /// Whether a request for `version` could find a release. npm also resolves tags, so any text might.
    pub fn can_hold(self, version: &str) -> bool {
        match self {
            Self::Npm => true,
            Self::Python => pep440(version).is_some_and(|version| !version.is_local()),
            Self::Cargo => !version.starts_with('v') && semantic(version).is_some(),
        }
    }

    /// `Equal` only if both name the same release.
    pub fn compare(self, a: &str, b: &str) -> Option<Ordering> {
        match self {
            _ if a == b => Some(Ordering::Equal),
            Self::Python => Some(pep440(a)?.cmp(&pep440(b)?)),
            Self::Npm | Self::Cargo => Some(semantic(a)?.cmp_precedence(&semantic(b)?)).filter(|order| order.is_ne()),
        }
    }
}

impl PackageFile {
    pub fn root(&self) -> Node<'_> {
        root_of(&self.file)
    }

    /// `None` if the file defines no package, as the root of a workspace.
    pub fn release(&self) -> Option<Release<'_>> {
        match self.ecosystem {
            Ecosystem::Npm => Some(npm::release(&self.file)),
            Ecosystem::Python => python::release(self.root()),
            Ecosystem::Cargo => cargo::release(self.root()),
        }
    }
}

/// A key of a package file.
#[derive(Clone, Copy)]
enum Setting<'a> {
    Written(Node<'a>),
    /// From this table.
    Missing(Node<'a>),
    /// A build sets it, or another file.
    Elsewhere,
}

impl<'a> Setting<'a> {
    fn of(table: Node<'a>, key: &str) -> Self {
        table.get(key).map_or(Self::Missing(table), Self::Written)
    }
}

impl<'a> Release<'a> {
    fn new(ecosystem: Ecosystem, name: Setting<'a>, version: Setting<'a>, readme: Readme<'a>) -> Self {
        let mut obstacles = Vec::new();
        let mut required = |key, setting| {
            let place = match setting {
                Setting::Written(node) if let Some(value) = Value::of(node) => return Some(value),
                Setting::Written(node) => node.into(),
                Setting::Missing(table) => Place::missing(table, key),
                Setting::Elsewhere => return None,
            };
            obstacles.push((place, Obstacle::Missing(key)));
            None
        };
        let name = required("name", name);
        // Tools that release from CI leave a version such as `0.0.0-development` in the file.
        let is_stamped = |version: &str| placeholder::find(version).is_some() || version.starts_with("0.0.0-");
        let mut version = required("version", version).filter(|version| !is_stamped(version.text));
        if let Some(invalid) = version.take_if(|version| !ecosystem.can_hold(version.text)) {
            obstacles.push((invalid.into(), Obstacle::InvalidVersion));
        }
        let lookup_name = name.map(|name| ecosystem.lookup_name(name.text));
        Self { ecosystem, name, version, readme, obstacles, lookup_name }
    }

    /// Whether `package` is the entry for this package, whatever version it names.
    pub fn describes(&self, package: Package) -> bool {
        let is_own = |identifier: Value| Some(self.ecosystem.lookup_name(identifier.text)) == self.lookup_name;
        package.is(self.ecosystem.package_type()) && package.identifier().is_some_and(is_own)
    }
}

impl Submission {
    pub fn release(&self) -> Option<Release<'_>> {
        self.package_file.as_ref()?.release()
    }

    /// The release of the package file, if `server.json` has an entry for that package.
    pub fn listed_release(&self) -> Option<Release<'_>> {
        self.release().filter(|release| self.packages().any(|package| release.describes(package)))
    }

    /// The package file, if `server.json` lists any package of its ecosystem.
    pub fn relevant_package_file(&self) -> Option<&PackageFile> {
        let file = self.package_file.as_deref()?;
        self.packages().any(|package| package.is(file.ecosystem.package_type())).then_some(file)
    }
}
