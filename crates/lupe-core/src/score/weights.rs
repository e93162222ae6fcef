//! What a rule's findings take from a score, as set in 2026-12.

use crate::{Severity, checks::Rule};

/// The categories that are about how a catalog is written.
const CATEGORIES: [&str; 7] = ["quality", "annotations", "names", "instructions", "cost", "spec", "clients"];

/// Rules that depend on the number of tools or on the user's other servers.
const EXEMPT: [&str; 5] = [
    "cost/large-catalog",
    "cost/large-combination",
    "cost/repeated-schema",
    "cost/repeated-sentence",
    "cost/too-many-tools",
];

pub fn counts(rule: &Rule) -> bool {
    CATEGORIES.contains(&rule.category()) && !EXEMPT.contains(&rule.id)
}

/// In percent of what is left of the score.
pub fn of_severity(severity: Severity) -> u8 {
    match severity {
        Severity::Critical | Severity::Error => 40,
        Severity::Warning => 15,
        Severity::Info => 3,
    }
}
