//! Approval files: a catalog as it was approved, with the decisions made about it.

mod fingerprint;
mod identity;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use fingerprint::{fingerprint, fingerprint_of_tools};
pub use identity::Identity;
use serde::{Deserialize, Serialize};
pub use write::write;

use crate::triage::Triage;

/// The member that marks an approval file and gives the version of its format.
const MARKER: &str = "lupeApproval";
const VERSION: u32 = 1;

/// A file as version 1 wrote it. Every later version must open it, so it is never edited.
#[cfg(test)]
pub const SAMPLE: &str = include_str!("samples/version-1.json");

/// What an approval file holds beside its catalog, which intake reads like any other.
#[derive(Debug, Clone, PartialEq)]
pub struct Approval {
    pub server: Option<String>,
    pub date: String,
    /// The catalog in the file still has the fingerprint that the file states.
    pub intact: bool,
    pub tools: usize,
    /// Sorted by tool, each tool once.
    pub decisions: Vec<Decision>,
    pub triage: Triage,
}

/// What the user decided about the tools of one name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub tool: String,
    /// `None` keeps a note on an undecided tool.
    pub verdict: Option<Verdict>,
    pub note: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Allow,
    Deny,
}

impl Verdict {
    fn name(self) -> &'static str {
        match self {
            Self::Allow => "allow",
            Self::Deny => "deny",
        }
    }
}

impl Approval {
    pub fn decision(&self, tool: &str) -> Option<&Decision> {
        let at = self.decisions.binary_search_by(|decision| decision.tool.as_str().cmp(tool)).ok()?;
        Some(&self.decisions[at])
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.decisions.iter().filter(|decision| decision.verdict == Some(verdict)).count()
    }
}
