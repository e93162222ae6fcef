//! The parts of the quality score.

use serde::{Deserialize, Serialize};

/// One of the areas that have a score of their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Area {
    /// Names, descriptions and the server's instructions.
    Descriptions,
    /// The parameters.
    Schemas,
    /// The annotations.
    Hints,
    /// The tokens that each tool takes.
    Cost,
    /// The spec, and the limits of clients.
    Compatibility,
}

impl Area {
    #[doc(hidden)]
    pub const ALL: [Self; 5] = [Self::Descriptions, Self::Schemas, Self::Hints, Self::Cost, Self::Compatibility];

    /// The name that the report uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Descriptions => "descriptions",
            Self::Schemas => "schemas",
            Self::Hints => "hints",
            Self::Cost => "cost",
            Self::Compatibility => "compatibility",
        }
    }
}
