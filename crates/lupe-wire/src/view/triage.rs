//! What the user decided about findings and clients. None of it can come from a pasted tool list.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Triage {
    pub accepted: Vec<Acceptance>,
    /// Ids of the rules that are switched off.
    pub rules_off: Vec<String>,
    /// Ids of the clients that raise no findings.
    pub ignored_clients: Vec<String>,
}

/// One finding that the user has accepted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Acceptance {
    pub rule: String,
    /// For people who read the approval file; `digest` alone decides.
    pub tool: Option<String>,
    /// Of the rule, the place and the text there, so that the finding comes back when the text changes.
    pub digest: String,
    pub reason: String,
}
