//! Approving a catalog: the decisions about its tools, and the file that holds them.

use serde::{Deserialize, Serialize};

use super::{Rich, Triage};
use crate::Severity;

/// What the page needs before the user approves today's catalog.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Approving {
    /// Finds a remembered approval of this server: `remembered.identity.recognises(&approving.identity)`.
    pub identity: Identity,
    /// Of today's tools. A permission given on the page holds only while it stays the same.
    pub fingerprint: String,
    /// The decisions of the last approval that still hold. The page starts from these.
    pub carried: Vec<Decision>,
    /// Which decisions were withdrawn, and what an approval of this paste would lack.
    pub notes: Vec<Rich>,
    /// The number of [`Candidate`]s.
    pub candidates: usize,
}

/// A tool to decide on. Those whose permission was withdrawn come first, then new ones.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// For [`Decision::tool`]. Show `name` instead.
    pub key: String,
    pub name: Rich,
    /// The start of its description.
    pub summary: Rich,
    /// Short labels: "deletes", "claims read-only", "new", "was allowed, has changed".
    pub labels: Vec<Rich>,
    /// Its gravest open finding, if that is an error or worse.
    pub trouble: Option<Severity>,
}

/// What the user adds to the catalog in approving it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ApprovalForm {
    /// Today, as `2026-01-31`.
    pub date: String,
    pub decisions: Vec<Decision>,
    pub triage: Triage,
}

/// An approval file, to download or to remember.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Approved {
    pub file_name: String,
    pub text: String,
    pub identity: Identity,
}

/// What an approval file says of itself.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// "Approval of `notes` from 2026-01-31: 4 tools, 3 allowed, 1 denied"
    pub text: Rich,
    /// Its content no longer matches its fingerprint.
    pub mismatch: Option<Rich>,
}

/// What the user decided about the tools of one name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub tool: String,
    /// `None` keeps a note on an undecided tool.
    pub verdict: Option<Permission>,
    pub note: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Permission {
    Allow,
    Deny,
}

impl Permission {
    /// As the approval file spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Allow => "allow",
            Self::Deny => "deny",
        }
    }
}

/// Most pastes name no server, and a server can rename itself, so the names of the tools count too.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub server: Option<String>,
    /// The lowest hashes of the tools' names, ascending: the same sample whatever the order of the list.
    pub tools: Vec<u32>,
}

impl Identity {
    /// Whether `pasted` has the same server name, or at least half of these tools.
    pub fn recognises(&self, pasted: &Self) -> bool {
        let shared = self.tools.iter().filter(|hash| pasted.tools.binary_search(hash).is_ok()).count();
        (self.server.is_some() && self.server == pasted.server) || (shared > 0 && shared * 2 >= self.tools.len())
    }
}

/// What the approval file of a server is called.
pub fn file_name(server: &str) -> String {
    let words = server.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.take(8).collect::<Vec<_>>().join("-").to_ascii_lowercase();
    format!("{}.approval.json", if name.is_empty() { "tools" } else { &name[..name.len().min(60)] })
}
