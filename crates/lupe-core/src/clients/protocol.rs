//! Which version of the protocol a catalog is judged by.

use crate::{catalog::Catalog, messages::Message};

/// The oldest sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    November2024,
    March2025,
    June2025,
    November2025,
    July2026,
}

impl Version {
    const ALL: [Self; 5] = [Self::November2024, Self::March2025, Self::June2025, Self::November2025, Self::July2026];
    const NEWEST: Self = Self::July2026;

    pub fn name(self) -> &'static str {
        match self {
            Self::November2024 => "2024-11-05",
            Self::March2025 => "2025-03-26",
            Self::June2025 => "2025-06-18",
            Self::November2025 => "2025-11-25",
            Self::July2026 => "2026-07-28",
        }
    }
}

/// Some clients parse the answers of the two kinds of server differently.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Era {
    /// Up to 2025-11-25, which start with `initialize`.
    Handshake,
    Modern,
    /// The paste does not show it.
    Unknown,
}

/// Only results from 2026-07-28 on have these.
const NEWER_RESULT_FIELDS: [&str; 3] = ["resultType", "ttlMs", "cacheScope"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Clue {
    Named,
    /// The paste names a version that is none of the known ones.
    Unfamiliar,
    ResultField(&'static str),
    Nothing,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Protocol {
    pub version: Version,
    clue: Clue,
}

impl Protocol {
    pub fn of(catalog: &Catalog) -> Self {
        let named = catalog.origin.protocol_version.as_deref();
        if let Some(version) = Version::ALL.into_iter().find(|version| Some(version.name()) == named) {
            return Self { version, clue: Clue::Named };
        }
        let has = |key: &&str| catalog.root().get(key).is_some_and(|value| !value.is_null());
        let clue = match NEWER_RESULT_FIELDS.into_iter().find(has) {
            Some(key) => Clue::ResultField(key),
            None if named.is_some() => Clue::Unfamiliar,
            None => Clue::Nothing,
        };
        Self { version: Version::NEWEST, clue }
    }

    pub fn era(self) -> Era {
        match self.clue {
            Clue::Unfamiliar | Clue::Nothing => Era::Unknown,
            _ if self.version >= Version::July2026 => Era::Modern,
            _ => Era::Handshake,
        }
    }

    /// Names the version and says why.
    pub fn note(self) -> Message {
        let message = match self.clue {
            Clue::Named => Message::new("protocol-note.named"),
            Clue::Unfamiliar => Message::new("protocol-note.unfamiliar"),
            Clue::ResultField(key) => Message::new("protocol-note.field").arg("field", key),
            Clue::Nothing => Message::new("protocol-note.assumed"),
        };
        message.arg("version", self.version.name())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::catalog;

    #[test]
    fn takes_the_named_version_then_the_result_fields_then_the_newest() {
        let mut plain = catalog(json!({"tools": []}));
        assert_eq!((Protocol::of(&plain).version, Protocol::of(&plain).era()), (Version::NEWEST, Era::Unknown));
        plain.origin.protocol_version = Some("2025-06-18".into());
        assert_eq!(Protocol::of(&plain).version, Version::June2025);
        plain.origin.protocol_version = Some("1.0".into());
        assert_eq!(Protocol::of(&plain).clue, Clue::Unfamiliar);
        assert_eq!(Protocol::of(&catalog(json!({"tools": [], "ttlMs": 0}))).era(), Era::Modern);
    }
}
