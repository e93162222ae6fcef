//! What the page draws as soon as an audit is over.

pub use lupe_wire::view::summary::*;

use super::{Jump, Rich, Speaker, Style, approval, changes, findings, help, registry, score};
use crate::{Audit, Input, cost::Cost, finding::Category, messages::Message};

pub(crate) fn of(audit: &Audit, inputs: &[Input], server: u32, speaker: &Speaker) -> Summary {
    let has_findings = |category: &Category| audit.groups.iter().any(|group| group.rule.category == *category);
    let categories = Category::ALL.into_iter().filter(has_findings);
    Summary {
        failed: audit.subject().is_none() && !audit.refusals.is_empty(),
        inputs: inputs.iter().map(|&input| reading(audit, speaker, input)).collect(),
        catalog: audit.subject().zip(audit.verdict()).map(|(subject, verdict)| CatalogSummary {
            server,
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
    }
}

fn reading(audit: &Audit, speaker: &Speaker, input: Input) -> Reading {
    let approval = approval::summary(audit, speaker).filter(|_| input == Input::Approved);
    let phrases = match (&approval, audit.catalog(input)) {
        (Some(approval), _) => vec![approval.text.clone()],
        (_, Some(catalog)) => catalog.origin.understood.iter().map(|phrase| speaker.rich(phrase)).collect(),
        _ => registry::understood(audit, input, speaker),
    };
    let mut understood = Rich::default();
    for phrase in phrases {
        understood.push(if understood.0.is_empty() { "" } else { ", " }, Style::Plain);
        understood.0.extend(phrase.0);
    }
    if understood.0.is_empty() {
        let used = input == Input::Instructions && audit.subject().is_some();
        understood = speaker.rich(&Message::new(if used { "reading.used" } else { "reading.waiting" }));
    }
    let refused = audit.refusals.iter().find(|refusal| refusal.input == input).map(|refusal| Refused {
        message: speaker.rich(&refusal.message),
        jump: Jump::point(input, refusal.at),
        belongs_in: refusal.belongs_in,
    });
    Reading { input, understood, caveat: approval.and_then(|approval| approval.mismatch), refused }
}
