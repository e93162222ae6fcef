//! What each rule's findings take from the score, as set in 2026-12.

use super::Area;
use crate::{
    Category, Severity,
    checks::{Economy, Rule},
};

/// What a rule takes from its area, in percent of what is left.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Weight {
    pub area: Area,
    pub of_tool: Share,
    /// From the whole area, however few tools have the fault.
    pub once: u8,
    /// From the whole area, for a finding outside the tools.
    pub outside: u8,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Share {
    Percent(u8),
    /// The share of the tool's tokens that the finding would save.
    Waste,
}

/// Rules that depend on the number of tools, on the user's other servers, or on what the paste shows.
const EXEMPT: [&str; 8] = [
    "clients/too-many-tools",
    "cost/large-catalog",
    "cost/large-combination",
    "cost/repeated-schema",
    "cost/repeated-sentence",
    "cost/too-many-tools",
    "instructions/unknown",
    "names/collision",
];

/// The `quality` rules that judge prose. The others judge schemas.
const OF_PROSE: [&str; 14] = [
    "quality/deprecated-tool",
    "quality/documented-context",
    "quality/duplicate-description",
    "quality/leaked-credential",
    "quality/leftover-todo",
    "quality/no-description",
    "quality/overlapping-tools",
    "quality/placeholder-description",
    "quality/restates-name",
    "quality/short-description",
    "quality/similar-description",
    "quality/stale-tool-reference",
    "quality/stub-tool",
    "quality/unknown-argument",
];

/// Rules that weigh more or less than their severity says: the share of each tool, and that of the whole area.
const EXCEPTIONS: [(&str, u8, u8); 7] = [
    // A model that cannot tell what a tool does has little use for the rest of it.
    ("quality/no-description", 95, 0),
    ("quality/placeholder-description", 95, 0),
    ("annotations/missing", 50, 0),
    // After one false hint a client can rely on none, so a catalog with one scores below a catalog without hints.
    ("annotations/contradicts-name", 95, 65),
    ("annotations/contradicts-description", 95, 60),
    ("annotations/contradicts-effects", 95, 60),
    ("annotations/reader-not-read-only", 25, 0),
];

/// Without its parameters a tool would have no other fault of its schema.
const FAILED_SCHEMA: &str = "spec/schema-generation-failed";

pub const LEAKED_CREDENTIAL: &str = "quality/leaked-credential";

/// The most that a catalog can score if it leaks a credential or makes every request fail.
pub const CAP: u8 = 49;

/// `None` for a rule that does not count.
pub fn of_rule(rule: &Rule) -> Option<Weight> {
    let area = match rule.category {
        _ if EXEMPT.contains(&rule.id) => return None,
        Category::Names | Category::Instructions => Area::Descriptions,
        Category::Quality if OF_PROSE.contains(&rule.id) => Area::Descriptions,
        Category::Quality => Area::Schemas,
        Category::Annotations => Area::Hints,
        Category::Cost => Area::Cost,
        Category::Spec if rule.id == FAILED_SCHEMA => Area::Schemas,
        Category::Spec | Category::Clients => Area::Compatibility,
        _ => return None,
    };
    let (once, outside) = match rule.severity {
        Severity::Critical | Severity::Error => (20, 0),
        Severity::Warning => (0, 5),
        _ => (0, 1),
    };
    let exception = EXCEPTIONS.iter().find(|(id, ..)| *id == rule.id);
    let (percent, once) = exception.map_or((of_severity(rule.severity), once), |&(_, percent, once)| (percent, once));
    let is_waste = matches!(rule.economy, Some(Economy::ByFix(_)));
    Some(Weight { area, of_tool: if is_waste { Share::Waste } else { Share::Percent(percent) }, once, outside })
}

/// In percent of what is left of a tool's score in the area.
pub fn of_severity(severity: Severity) -> u8 {
    match severity {
        Severity::Critical | Severity::Error => 70,
        Severity::Warning => 40,
        _ => 10,
    }
}

/// In percent of the total.
pub fn of_area(area: Area) -> u8 {
    match area {
        Area::Descriptions => 30,
        Area::Schemas => 25,
        Area::Hints => 20,
        Area::Cost => 15,
        _ => 10,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_only_rules_that_exist() {
        for id in EXEMPT
            .into_iter()
            .chain(OF_PROSE)
            .chain(EXCEPTIONS.map(|(id, ..)| id))
            .chain([LEAKED_CREDENTIAL, FAILED_SCHEMA])
        {
            assert!(crate::checks::rules().any(|rule| rule.id == id), "{id}");
        }
    }

    #[test]
    fn the_areas_make_up_the_total() {
        assert_eq!(Area::ALL.map(of_area).iter().sum::<u8>(), 100);
    }
}
