//! What a rule is about.

use serde::{Deserialize, Serialize};

/// What a rule is about. Its name is the first part of the rule's id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Category {
    /// Instructions hidden for the model.
    Poisoning,
    /// What changed since approval.
    Drift,
    /// What is amiss with the paste itself.
    Input,
    /// The protocol's specification.
    Spec,
    /// `server.json`.
    Registry,
    /// What clients and model APIs reject, drop or cut.
    Clients,
    /// Hints such as `readOnlyHint`.
    Annotations,
    /// The tools' names.
    Names,
    /// The server's instructions.
    Instructions,
    /// Descriptions and parameters.
    Quality,
    /// Tokens.
    Cost,
}

impl Category {
    #[doc(hidden)]
    pub const ALL: [Self; 11] = {
        use Category::*;
        [Poisoning, Drift, Input, Spec, Registry, Clients, Annotations, Names, Instructions, Quality, Cost]
    };

    /// The name that rule ids start with.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Poisoning => "poisoning",
            Self::Drift => "drift",
            Self::Input => "input",
            Self::Spec => "spec",
            Self::Registry => "registry",
            Self::Clients => "clients",
            Self::Annotations => "annotations",
            Self::Names => "names",
            Self::Instructions => "instructions",
            Self::Quality => "quality",
            Self::Cost => "cost",
        }
    }

    /// For the constants that define rules, so that an id without a category does not compile.
    #[doc(hidden)]
    pub const fn of_rule(id: &str) -> Self {
        let mut at = 0;
        while at < Self::ALL.len() {
            let name = Self::ALL[at].name();
            if let Some((start, [b'/', ..])) = id.as_bytes().split_at_checked(name.len())
                && start.eq_ignore_ascii_case(name.as_bytes())
            {
                return Self::ALL[at];
            }
            at += 1;
        }
        panic!("a rule's id starts with its category")
    }
}
