//! How much a finding matters.

use serde::{Deserialize, Serialize};

/// How much a finding matters. The gravest sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// One tool asks to read something sensitive and to send it.
    Critical,
    /// Breaks, is refused, or deceives.
    Error,
    /// Probably hurts.
    Warning,
    /// Advice.
    Info,
}

impl Severity {
    #[doc(hidden)]
    pub const ALL: [Self; 4] = [Self::Critical, Self::Error, Self::Warning, Self::Info];

    /// The name that the report uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Critical => "critical",
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Info => "info",
        }
    }
}
