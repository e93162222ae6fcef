//! Every rule with its reason and an example, for Help and the manual.

use serde::{Deserialize, Serialize};

use super::{Message, Rich, Speaker};
use crate::{Severity, checks};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Category {
    pub id: String,
    pub name: String,
    pub rules: Vec<RuleEntry>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RuleEntry {
    pub rule: String,
    pub severity: Severity,
    pub name: Rich,
    pub why: Rich,
    pub example: Rich,
}

pub(crate) fn category_name(speaker: &Speaker, id: &str) -> String {
    speaker.plain(&Message::new(format!("category.{id}")))
}

pub(crate) fn categories(speaker: &Speaker) -> Vec<Category> {
    let rules: Vec<_> = checks::rules().collect();
    let entry = |rule: &&checks::Rule| RuleEntry {
        rule: rule.id.to_owned(),
        severity: rule.severity,
        name: speaker.rich(&rule.message("name")),
        why: speaker.rich(&rule.message("why")),
        example: speaker.rich(&rule.message("example")),
    };
    let category = |rules: &[&checks::Rule]| Category {
        id: rules[0].category().to_owned(),
        name: category_name(speaker, rules[0].category()),
        rules: rules.iter().map(entry).collect(),
    };
    rules.chunk_by(|a, b| a.category() == b.category()).map(category).collect()
}
