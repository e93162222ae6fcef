//! Approving a catalog: the decisions about its tools, and the file that holds them.

use serde::{Deserialize, Serialize};

use super::{Rich, Triage};
pub use crate::approval::{Decision, Identity, Verdict};

/// What the page needs before the user approves today's catalog.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Approving {
    /// Finds a remembered approval of this server: `remembered.identity.recognises(&approving.identity)`.
    pub identity: Identity,
    /// `sha256:…` of today's catalog. Decisions made on the page hold only while it stays the same.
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
}

/// What the user adds to the catalog in approving it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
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
    /// What was decided about findings. Empty if the fingerprint does not match.
    pub triage: Triage,
}
