//! An entry of `packages`, and what its type demands.

use super::{Entry, Submission, Value, facts, package_file::Ecosystem};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PackageType {
    Npm,
    Pypi,
    Nuget,
    Cargo,
    Oci,
    Mcpb,
}

impl PackageType {
    pub const ALL: [Self; 6] = [Self::Npm, Self::Pypi, Self::Nuget, Self::Cargo, Self::Oci, Self::Mcpb];

    pub fn name(self) -> &'static str {
        match self {
            Self::Npm => "npm",
            Self::Pypi => "pypi",
            Self::Nuget => "nuget",
            Self::Cargo => "cargo",
            Self::Oci => "oci",
            Self::Mcpb => "mcpb",
        }
    }

    /// The type that the author means, however it is spelt.
    fn meant_by(written: &str) -> Option<Self> {
        let alias = facts::PACKAGE_TYPE_ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(written));
        let name = alias.map_or(written, |(_, name)| name);
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub fn required_field(self) -> Option<&'static str> {
        match self {
            Self::Oci => None,
            Self::Mcpb => Some("fileSha256"),
            _ => Some("version"),
        }
    }

    pub fn refused_fields(self) -> &'static [&'static str] {
        match self {
            Self::Oci => &["registryBaseUrl", "version", "fileSha256"],
            Self::Mcpb => &["registryBaseUrl"],
            _ => &["fileSha256"],
        }
    }

    pub fn is_proven_by_readme(self) -> bool {
        matches!(self, Self::Pypi | Self::Nuget | Self::Cargo)
    }
}

#[derive(Clone, Copy)]
pub struct Package<'a> {
    pub entry: Entry<'a>,
    /// Read through old keys and misspellings, so that the problems behind them are reported at once.
    pub kind: Option<PackageType>,
}

impl<'a> Package<'a> {
    pub fn new(entry: Entry<'a>) -> Self {
        let written = ["registryType", "registry_type", "registry_name"].into_iter().find_map(|key| entry.text(key));
        Self { entry, kind: written.and_then(|written| PackageType::meant_by(written.text)) }
    }

    pub fn is(self, kind: PackageType) -> bool {
        self.kind == Some(kind)
    }

    pub fn ecosystem(self) -> Option<Ecosystem> {
        Ecosystem::of(self.kind?)
    }

    pub fn identifier(self) -> Option<Value<'a>> {
        self.entry.text("identifier").or_else(|| self.entry.text("name"))
    }

    pub fn arguments(self) -> impl Iterator<Item = Entry<'a>> {
        self.entry.entries("runtimeArguments").chain(self.entry.entries("packageArguments"))
    }

    /// `registryBaseUrl`, for the types that may have one.
    pub fn base_url(self) -> Option<Value<'a>> {
        self.entry
            .text("registryBaseUrl")
            .filter(|_| self.kind.is_some_and(|kind| !kind.refused_fields().contains(&"registryBaseUrl")))
    }
}

impl Submission {
    pub fn packages(&self) -> impl Iterator<Item = Package<'_>> {
        self.entries("packages").map(Package::new)
    }

    pub fn named_arguments(&self) -> impl Iterator<Item = Entry<'_>> {
        let is_named = |argument: &Entry| argument.text("type").is_some_and(|kind| kind.text == "named");
        self.packages().flat_map(Package::arguments).filter(is_named)
    }
}
