//! What the page draws as soon as an audit is over.

pub use lupe_wire::view::summary::*;

use super::{Speaker, changes, findings, help, registry, score};
use crate::{Audit, cost::Cost, finding::Category};

/// The part that is about one server.
pub(crate) fn of(audit: &Audit, speaker: &Speaker) -> Summary {
    let has_findings = |category: &Category| audit.groups.iter().any(|group| group.rule.category == *category);
    let categories = Category::ALL.into_iter().filter(has_findings);
    Summary {
        catalog: audit.subject().zip(audit.verdict()).map(|(subject, verdict)| CatalogSummary {
            verdict: speaker.rich(&verdict),
            gravest: audit.gravest(),
            tools: subject.catalog.len() as u32,
            tokens: subject.analysis::<Cost>().total(),
            score: score::overview(audit, speaker),
        }),
        counts: audit.counts(),
        set_aside: audit.set_aside(),
        rows: findings::rows(audit, speaker, &findings::Filter::default()),
        categories: categories.map(|category| (category, help::category_name(speaker, category))).collect(),
        changes: changes::head(audit, speaker),
        registry: registry::of(audit, speaker),
        not_checked: audit.not_checked().iter().map(|gap| speaker.rich(gap)).collect(),
        ..Summary::default()
    }
}
