//! One row of a client's table.

pub use lupe_wire::view::clients::Confidence;

use super::trigger::{Reading, Trigger};

/// The server's name is counted for each tool, so counting stops here.
const BEYOND_ANY_LIMIT: usize = 256;

/// The gravest sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// Every model request fails, so one tool disables all.
    Request,
    /// The server connects and none of its tools load.
    List,
    Drop,
    /// The tool is listed, and calling it fails.
    Calls,
    Cut,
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
    /// Warns, with a note: only older versions or models have the limit.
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
    Handshake,
    WithoutTasks,
}

#[derive(Debug, Clone, Copy)]
pub enum Source {
    Documentation,
    Code,
    Measured,
    /// A public bug report on GitHub.
    Report(&'static str),
}

/// What a client puts before a tool's name.
#[derive(Debug, Clone, Copy)]
pub struct Prefix {
    /// Characters beside the server's name.
    pub fixed: usize,
    /// The server's name is cut to this.
    pub server_at_most: usize,
}

impl Prefix {
    /// Without a name, the shortest that there can be: a verdict then holds for any name.
    pub fn length(self, server: Option<&str>) -> usize {
        let counted = |name: &str| name.encode_utf16().take(self.server_at_most.min(BEYOND_ANY_LIMIT)).count();
        self.fixed + server.map_or(1, counted)
    }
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
    /// Two names are equal once all but letters, digits and `-` became `_` and they are cut, with the prefix, to this.
    SameWithin(Prefix, usize),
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
            Self::SameWithin(..) => false,
        }
    }

    /// The greatest size that passes.
    pub fn most(self, server: Option<&str>) -> Option<usize> {
        match self {
            Self::Over(most) | Self::ManyOver(_, most) | Self::OutsideOrOver(_, most) => Some(most),
            Self::PrefixedOver(prefix, most) | Self::SameWithin(prefix, most) => {
                Some(most.saturating_sub(prefix.length(server)))
            }
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Limit {
    pub trigger: Trigger,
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
        Self { trigger, test, effect, weight, confidence, condition: None, error: None, date, sources }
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
}
