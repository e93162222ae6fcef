//! What the survey can find. Each cause but the last is reported by one rule.

use super::{Expect, Weight};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    // Against the specification.
    MissingField,
    InvalidField(Expect),
    SchemaRoot,
    /// An input schema holds nothing but `$schema`.
    EmptySchema,
    InvalidSchema(Expect),
    DanglingRef,
    RemoteRef,
    Header(HeaderFault),
    HeaderSecret,
    MetaKey,
    MetaPrefix(PrefixFault),
    Icon(IconFault),
    NameCharacters,
    NameLength,
    DuplicateName,
    NoServerInfo,
    ToolsUndeclared,
    MixedCacheScope,
    NullField,
    // Allowed, and still a problem for some client.
    RefusedBySdk(Expect),
    OtherDialect(Expect),
    OutputDialect,
    ArrayWithoutItems,
    NoProperties,
    RootCombinator,
    ParameterName,
    UnportableName,
    LongName,
    NameCollision,
    LongDescription,
    EmptyDescription,
    LargeSchema {
        bytes: usize,
    },
    SeveralPages,
    // The same, and reported by their own rule even where they only warn.
    TooManyTools,
    Pattern,
    EnumValue,
    ReferenceOnlyParameter,
    /// Breaks none of the clients that the user cares about, but one of them warns.
    PartlySupported,
    /// Troubles only older versions of those clients, or a few models or hosts.
    FormerLimit,
    /// Counts for verdicts, but is routine, or the finding of another category.
    Unreported,
}

impl Cause {
    /// It is a finding whatever the clients make of it.
    pub(super) fn is_against_spec(self) -> bool {
        matches!(
            self,
            Self::MissingField
                | Self::InvalidField(_)
                | Self::SchemaRoot
                | Self::EmptySchema
                | Self::InvalidSchema(_)
                | Self::DanglingRef
                | Self::RemoteRef
                | Self::Header(_)
                | Self::HeaderSecret
                | Self::MetaKey
                | Self::MetaPrefix(_)
                | Self::Icon(_)
                | Self::NameCharacters
                | Self::NameLength
                | Self::DuplicateName
                | Self::NoServerInfo
                | Self::ToolsUndeclared
                | Self::MixedCacheScope
                | Self::NullField
        )
    }

    /// The cause that is reported, given the gravest limit that it runs into among the user's clients.
    pub(super) fn reported_as(self, gravest: Option<Weight>) -> Self {
        let warns_itself =
            matches!(self, Self::TooManyTools | Self::Pattern | Self::EnumValue | Self::ReferenceOnlyParameter);
        match gravest {
            _ if self.is_against_spec() || self == Self::Unreported => self,
            Some(Weight::Breaks) => self,
            Some(Weight::Warns) if warns_itself => self,
            Some(Weight::Warns) => Self::PartlySupported,
            Some(Weight::Older) => Self::FormerLimit,
            _ => Self::Unreported,
        }
    }

    /// Several checks can object to one ill-formed value. That is one finding, of the cause with the lowest rank.
    pub(super) fn rank_as_ill_formed(self) -> Option<u8> {
        Some(match self {
            Self::SchemaRoot => 0,
            Self::InvalidSchema(_) => 1,
            Self::InvalidField(_) => 2,
            Self::DanglingRef | Self::RemoteRef => 3,
            Self::OtherDialect(_) => 4,
            Self::RefusedBySdk(_) => 5,
            _ => return None,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HeaderFault {
    Token,
    Repeated,
    Type,
    Range,
    Position,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PrefixFault {
    Reserved,
    NotReversed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum IconFault {
    Scheme,
    Size,
    Type,
}
