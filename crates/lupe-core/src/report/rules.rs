//! The list of rules.

use serde::{Deserialize, Serialize};

use crate::{Category, Language, Severity, checks, messages::Speaker};

/// One of Lupe's rules.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rule {
    /// `category/name`, as in [`Finding::rule`](super::Finding::rule).
    pub id: String,
    /// What it is about.
    pub category: Category,
    /// The severity of its findings.
    pub severity: Severity,
    /// Its name, for people.
    pub name: String,
    /// Why its findings matter.
    pub why: String,
    /// A short case that it reports.
    pub example: String,
}

/// Every rule, by category, with its texts in `language`.
pub fn rules(language: Language) -> Vec<Rule> {
    let speaker = Speaker::of(language);
    let describe = |rule: &checks::Rule| Rule {
        id: rule.id.to_owned(),
        category: rule.category,
        severity: rule.severity,
        name: speaker.plain(&rule.message("name")),
        why: speaker.plain(&rule.message("why")),
        example: speaker.plain(&rule.message("example")),
    };
    checks::rules().map(describe).collect()
}
