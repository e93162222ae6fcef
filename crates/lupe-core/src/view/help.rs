//! Every rule with its reason, an example and its limits, for Help and the manual.

pub use lupe_wire::view::help::*;

use super::{Message, Speaker};
use crate::{checks, finding::Category};

pub(crate) fn category_name(speaker: &Speaker, category: Category) -> String {
    speaker.plain(&Message::new(format!("category.{}", category.name())))
}

pub(crate) fn categories(speaker: &Speaker) -> Vec<Chapter> {
    let rules: Vec<_> = checks::rules().collect();
    let entry = |rule: &&checks::Rule| RuleEntry {
        rule: rule.id.to_owned(),
        severity: rule.severity,
        name: speaker.rich(&rule.message("name")),
        why: speaker.rich(&rule.message("why")),
        example: speaker.rich(&rule.message("example")),
        limit: speaker.optional(&rule.message("limit")),
    };
    let category = |rules: &[&checks::Rule]| Chapter {
        category: rules[0].category,
        name: category_name(speaker, rules[0].category),
        limit: speaker.rich(&Message::new(format!("category-limit.{}", rules[0].category.name()))),
        rules: rules.iter().map(entry).collect(),
    };
    rules.chunk_by(|a, b| a.category == b.category).map(category).collect()
}
