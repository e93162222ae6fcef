//! What the page draws as soon as an audit is over.

use serde::{Deserialize, Serialize};

use super::{Jump, Rich, ServerId, approval::Correction, changes, findings, overview::Overview, registry, score};
use crate::{Category, Input, Severity};

/// Where there are several servers, all but `overview` and `inputs` is about the one in `server`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Of the pastes. Approving and deciding in bulk name it, and are refused once it has passed.
    pub revision: u32,
    /// A list or manifest on show is that of an earlier paste, since its box cannot be read now.
    pub outdated: bool,
    pub server: Option<ServerSummary>,
    /// Only where there are several servers, pasted or approved.
    pub overview: Option<Overview>,
    /// Some server is compared with an approval file.
    pub approvals_in_use: bool,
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
pub struct ServerSummary {
    pub id: ServerId,
    /// Grows whenever a newer list of this server takes the place of the last.
    pub edition: u32,
    pub progress: Option<Progress>,
    /// The box that holds its list.
    pub input: Input,
    /// The user's text: show it through [`Rich::text`].
    pub name: Option<String>,
    pub version: Option<Rich>,
    /// The approved servers that it may be, where it is compared with none.
    pub unmatched: Vec<Correction>,
}

/// Findings and score, compared with the server's previous list.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub fixed: u32,
    pub new: u32,
    /// Before and after, if both lists have one.
    pub scores: Option<(u8, u8)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CatalogSummary {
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
    /// What the user should know about this kind of input.
    pub remark: Option<Rich>,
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
