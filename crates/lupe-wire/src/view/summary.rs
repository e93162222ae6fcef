//! What the page draws as soon as an audit is over.

use serde::{Deserialize, Serialize};

use super::{Jump, Rich, changes, findings, registry, score};
use crate::{Category, Input, Severity};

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
    /// Each category that has findings, with its name.
    pub categories: Vec<(Category, String)>,
    pub changes: Option<changes::Changes>,
    pub registry: Option<registry::Registry>,
    pub not_checked: Vec<Rich>,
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

impl Summary {
    pub fn has_refusal(&self) -> bool {
        self.inputs.iter().any(|reading| reading.refused.is_some())
    }
}
