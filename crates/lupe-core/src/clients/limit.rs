//! One row of a client's table.

pub use lupe_wire::view::clients::Confidence;

use super::{
    protocol::Era,
    renaming::{Prefix, Renaming},
    trigger::{Reading, Trigger},
};

/// The gravest sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// Every model request fails, so one tool disables all.
    Request,
    /// The server connects and none of its tools load.
    List,
    /// The tools after the first page are dropped.
    LaterPages,
    Drop,
    /// The tool is listed, and calling it fails.
    Calls,
    /// An object argument reaches the server as a string of JSON.
    Stringify,
    /// The schema loses its descriptions, and then nested parts.
    Flatten,
    /// The schema loses its descriptions.
    Undescribe,
    Cut,
    /// The keyword does not reach the model.
    Remove,
    /// The schema is altered but usable.
    Rewrite,
    Rename,
}

/// How much a limit counts. The gravest sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Breaks,
    /// Breaks, but adapters usually convert it away: one note for the whole catalog.
    Converts,
    Warns,
    /// Warns, with a note: only older versions, or a few models or hosts, have the limit.
    Older,
    /// Warns on the client's card alone, since most catalogs have it.
    Routine,
    /// Is told on the client's card, and loses nothing.
    Harmless,
}

/// When the effect sets in, if not always.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    OlderVersion,
    OlderOrAzure,
    Gpt4Model,
    ClaudeModel,
    GeminiModel,
    LoadedUpfront,
    NotGrouped,
    HandshakeEra,
    ModernEra,
    SomeModels,
    SomeBuilds,
    FieldInResult,
    ValidatingInJavaScript,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Source {
    Documentation,
    Code,
    /// On the client's pinned release, by a probe of `cargo xtask clients`.
    Measured,
    /// On an earlier release, which is not run any more.
    MeasuredOn(&'static str),
    /// A public bug report on GitHub.
    Report(&'static str),
}

#[derive(Debug, Clone, Copy)]
pub enum Test {
    Always,
    Over(usize),
    /// More than `.0` parts, with a size of more than `.1` together.
    ManyOver(usize, usize),
    /// With the prefix, the name is longer than this.
    PrefixedOver(Prefix, usize),
    In(&'static [&'static str]),
    NotIn(&'static [&'static str]),
    /// Empty, or has something other than ASCII letters, digits and these.
    Outside(&'static str),
    /// The same, or longer than this.
    OutsideOrOver(&'static str, usize),
    /// Neither an ASCII letter nor one of these.
    NoLetterOr(&'static str),
    /// Two different names become equal.
    SameAfter(Renaming),
}

impl Test {
    pub fn holds(self, Reading { text, size, parts }: Reading, server: Option<&str>) -> bool {
        let outside =
            |extra: &str| text.is_empty() || text.chars().any(|c| !c.is_ascii_alphanumeric() && !extra.contains(c));
        match self {
            Self::Always => true,
            Self::Over(most) => size > most,
            Self::ManyOver(many, most) => parts > many && size > most,
            Self::PrefixedOver(prefix, most) => prefix.length(server) + size > most,
            Self::In(words) => words.contains(&text),
            Self::NotIn(words) => !words.contains(&text),
            Self::Outside(extra) => outside(extra),
            Self::OutsideOrOver(extra, most) => outside(extra) || text.len() > most,
            Self::NoLetterOr(extra) => text.starts_with(|c: char| !c.is_ascii_alphabetic() && !extra.contains(c)),
            // It takes two names; the survey of names applies it.
            Self::SameAfter(_) => false,
        }
    }

    /// The greatest size that passes.
    pub fn most(self, server: Option<&str>) -> Option<usize> {
        match self {
            Self::Over(most) | Self::ManyOver(_, most) | Self::OutsideOrOver(_, most) => Some(most),
            Self::PrefixedOver(prefix, most) => Some(most.saturating_sub(prefix.length(server))),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Limit {
    pub trigger: Trigger,
    /// Each of these makes a limit that is otherwise the same.
    others: &'static [Trigger],
    /// It holds only for servers of this era.
    pub era: Option<Era>,
    /// Those that it is known of, where the table is of several hosts.
    pub hosts: &'static [&'static str],
    pub test: Test,
    pub effect: Effect,
    pub weight: Weight,
    pub confidence: Confidence,
    pub condition: Option<Condition>,
    /// What people see, in the client's own words.
    pub error: Option<&'static str>,
    /// Year and month of the newest evidence.
    pub date: &'static str,
    pub sources: &'static [Source],
}

impl Limit {
    /// It breaks, at high confidence, until said otherwise.
    pub const fn new(trigger: Trigger, effect: Effect, date: &'static str, sources: &'static [Source]) -> Self {
        let (test, weight, confidence) = (Test::Always, Weight::Breaks, Confidence::High);
        let (condition, error, era) = (None, None, None);
        Self {
            trigger,
            others: &[],
            era,
            hosts: &[],
            test,
            effect,
            weight,
            confidence,
            condition,
            error,
            date,
            sources,
        }
    }

    pub const fn measured(trigger: Trigger, effect: Effect) -> Self {
        Self::new(trigger, effect, "2026-12", &[Source::Measured])
    }

    pub const fn or(self, others: &'static [Trigger]) -> Self {
        Self { others, ..self }
    }

    pub const fn in_era(self, era: Era) -> Self {
        Self { era: Some(era), ..self }
    }

    pub const fn of_hosts(self, hosts: &'static [&'static str]) -> Self {
        Self { hosts, ..self }
    }

    pub const fn when(self, test: Test) -> Self {
        Self { test, ..self }
    }

    pub const fn says(self, error: &'static str) -> Self {
        Self { error: Some(error), ..self }
    }

    pub const fn weighs(self, weight: Weight) -> Self {
        Self { weight, ..self }
    }

    pub const fn medium(self) -> Self {
        Self { confidence: Confidence::Medium, ..self }
    }

    pub const fn only(self, condition: Condition) -> Self {
        Self { condition: Some(condition), ..self }
    }

    /// One limit for each trigger. A limit of one era also warns where the paste does not show the era.
    pub(super) fn spelled_out(self) -> impl Iterator<Item = Self> {
        let in_doubt = self.era.map(|era| {
            let condition = if era == Era::Modern { Condition::ModernEra } else { Condition::HandshakeEra };
            self.in_era(Era::Unknown).only(condition).weighs(self.weight.max(Weight::Warns))
        });
        let triggers = move || [self.trigger].into_iter().chain(self.others.iter().copied());
        [self].into_iter().chain(in_doubt).flat_map(move |row| triggers().map(move |trigger| Self { trigger, ..row }))
    }
}
