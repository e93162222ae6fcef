//! What a rule's findings take from a score, as set in 2026-12.

use crate::{Severity, checks::Rule, finding::Category};

/// The categories that are about how a catalog is written.
const CATEGORIES: [Category; 7] = {
    use Category::*;
    [Quality, Annotations, Names, Instructions, Cost, Spec, Clients]
};

/// Rules that depend on the number of tools or on the user's other servers.
const EXEMPT: [&str; 7] = [
    "clients/too-many-tools",
    "cost/large-catalog",
    "cost/large-combination",
    "cost/repeated-schema",
    "cost/repeated-sentence",
    "cost/too-many-tools",
    "names/collision",
];

/// They weigh as errors: a model that cannot tell what a tool does has little use for the rest of it.
const SAYS_NOTHING: [&str; 2] = ["quality/no-description", "quality/placeholder-description"];

pub fn counts(rule: &Rule) -> bool {
    CATEGORIES.contains(&rule.category) && !EXEMPT.contains(&rule.id)
}

pub fn of_rule(rule: &Rule) -> u8 {
    of_severity(match rule.category {
        _ if SAYS_NOTHING.contains(&rule.id) => Severity::Error,
        // The protocol allows it, and other clients take it.
        Category::Clients => rule.severity.max(Severity::Warning),
        _ => rule.severity,
    })
}

/// In percent of what is left of the score.
pub fn of_severity(severity: Severity) -> u8 {
    match severity {
        Severity::Critical | Severity::Error => 40,
        Severity::Warning => 15,
        _ => 3,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_only_rules_that_exist() {
        for id in super::EXEMPT.iter().chain(&super::SAYS_NOTHING) {
            assert!(crate::checks::rules().any(|rule| rule.id == *id), "{id}");
        }
    }
}
