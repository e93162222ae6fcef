//! What the page draws as soon as an audit is over.

use serde::{Deserialize, Serialize};

use super::{Jump, Rich, Session, Speaker, Style, approval, changes, findings, help, registry, score};
use crate::{Audit, Input, Severity, cost::Cost, messages::Message};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// An input was refused, and there is no tool list to show.
    pub failed: bool,
    pub inputs: Vec<Reading>,
    pub catalog: Option<CatalogSummary>,
    /// Open findings by severity, the gravest first.
    pub counts: [u32; 4],
    pub set_aside: u32,
    /// Unfiltered.
    pub rows: Vec<findings::RuleRow>,
    /// The id and name of each category that has findings.
    pub categories: Vec<(String, String)>,
    pub changes: Option<changes::Changes>,
    pub registry: Option<registry::Registry>,
    pub not_checked: Vec<Rich>,
}

impl Summary {
    pub fn has_refusal(&self) -> bool {
        self.inputs.iter().any(|reading| reading.refused.is_some())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CatalogSummary {
    /// The same for all lists of one server.
    pub server: u32,
    pub verdict: Rich,
    pub gravest: Option<Severity>,
    pub tools: u32,
    pub tokens: u64,
    pub score: Option<score::ScoreView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub input: Input,
    /// "event stream, 2 pages, 41 tools, instructions found"
    pub understood: Rich,
    /// It was read, but something about it is amiss.
    pub caveat: Option<Rich>,
    pub refused: Option<Refused>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Refused {
    pub message: Rich,
    pub jump: Jump,
    pub belongs_in: Option<Input>,
}

/// `None` while there is no input.
pub(crate) fn of(session: &Session, speaker: &Speaker) -> Option<Summary> {
    let audit = session.audit.as_ref().filter(|_| session.inputs().next().is_some())?;
    let mut categories: Vec<_> = crate::checks::rules().map(|rule| rule.category()).collect();
    categories.dedup();
    categories.retain(|category| audit.groups.iter().any(|group| group.rule.category() == *category));
    Some(Summary {
        failed: audit.subject().is_none() && !audit.refusals.is_empty(),
        inputs: session.inputs().map(|(input, _)| reading(audit, speaker, input)).collect(),
        catalog: audit.subject().zip(audit.verdict()).map(|(subject, verdict)| CatalogSummary {
            server: session.servers.last().map_or(0, |&(_, number)| number),
            verdict: speaker.rich(&verdict),
            gravest: audit.gravest(),
            tools: subject.catalog.len() as u32,
            tokens: subject.analysis::<Cost>().total(),
            score: score::overview(audit, speaker),
        }),
        counts: audit.counts(),
        set_aside: audit.set_aside(),
        rows: findings::rows(audit, speaker, &findings::Filter::default()),
        categories: categories.into_iter().map(|id| (id.to_owned(), help::category_name(speaker, id))).collect(),
        changes: changes::head(audit, speaker),
        registry: registry::of(audit, speaker),
        not_checked: audit.not_checked().iter().map(|gap| speaker.rich(gap)).collect(),
    })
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
