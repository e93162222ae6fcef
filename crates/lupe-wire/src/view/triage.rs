//! What the user decided about findings and clients. None of it can come from a pasted tool list.

use std::collections::HashSet;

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

impl Triage {
    /// Takes out the decisions that `other` has too.
    pub fn subtract(&mut self, other: &Self) {
        let digests: HashSet<_> = other.accepted.iter().map(|entry| &entry.digest).collect();
        self.accepted.retain(|entry| !digests.contains(&entry.digest));
        for (own, more) in
            [(&mut self.rules_off, &other.rules_off), (&mut self.ignored_clients, &other.ignored_clients)]
        {
            let ids: HashSet<_> = more.iter().collect();
            own.retain(|id| !ids.contains(id));
        }
    }

    pub fn extend(&mut self, other: Self) {
        self.accepted.extend(other.accepted);
        self.rules_off.extend(other.rules_off);
        self.ignored_clients.extend(other.ignored_clients);
    }
}
