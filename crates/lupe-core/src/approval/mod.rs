//! Approval files: a catalog as it was approved, with the decisions made about it.

mod fingerprint;
mod identity;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use fingerprint::{fingerprint, fingerprint_of_tools};
pub use identity::identity;
pub use lupe_wire::view::{
    Acceptance, Triage,
    approval::{Decision, Identity, Permission},
};
pub use write::write;

use crate::Request;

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

/// The decisions about findings in the request's approval file, unless that was altered.
pub fn carried_triage(request: &Request) -> Option<Triage> {
    let approval = Approval::read(request.approved.as_deref()?).ok()??;
    approval.intact.then_some(approval.triage)
}

impl Approval {
    pub fn decision(&self, tool: &str) -> Option<&Decision> {
        let at = self.decisions.binary_search_by(|decision| decision.tool.as_str().cmp(tool)).ok()?;
        Some(&self.decisions[at])
    }

    pub fn count(&self, verdict: Permission) -> usize {
        self.decisions.iter().filter(|decision| decision.verdict == Some(verdict)).count()
    }
}
