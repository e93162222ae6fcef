//! The Changes view.

use serde::{Deserialize, Serialize};

use super::{LineColumn, Rich};
use crate::Input;

/// The head of the view, in the order in which it is shown.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Changes {
    /// The approval file no longer matches its fingerprint.
    pub mismatch: Option<Rich>,
    /// "3 allowed tools changed, 68 undecided", where the approval holds decisions.
    pub decisions: Option<Rich>,
    /// "2 alarms, 3 to review, 14 ordinary", or "Identical".
    pub verdict: Rich,
    /// The numbers of tools and tokens on both sides.
    pub totals: Rich,
    /// What could not be compared, and why.
    pub gaps: Vec<Rich>,
    /// The sections that have rows, the gravest first.
    pub sections: Vec<Heading>,
    pub new_sentences: Option<NewSentences>,
}

/// The one row for all new sentences that have no row of their own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct NewSentences {
    pub title: Rich,
    pub note: Rich,
    pub count: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sentence {
    /// The tool, prompt or resource that it is in, or `instructions`.
    pub owner: Rich,
    pub text: Rich,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Section {
    Alarm,
    Review,
    Ordinary,
    /// Ordinary edits of punctuation or spacing alone. Folded away at first.
    Cosmetic,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub section: Section,
    /// "3 to review"
    pub title: Rich,
    pub rows: usize,
}

/// One change, the same change in many tools, or like changes in one tool.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// Asks for the [`Detail`]. It holds for this audit only.
    pub id: usize,
    /// As in the report: `tool-added`.
    pub kind: String,
    pub title: Rich,
    /// Under the title: the edit, the added sentences (a line each), what a new tool does, or the tools concerned.
    pub note: Option<Rich>,
    /// Calls that worked before may now fail or mean something else.
    pub breaking: bool,
    /// It concerns a tool that the approval allows.
    pub allowed: bool,
}

/// A window of the tools that an opened row concerns.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Detail {
    /// Why the row has its rank. Ordinary rows have none.
    pub why: Option<Rich>,
    /// How many parts there are in all.
    pub total: usize,
    pub parts: Vec<Part>,
}

/// What a row changes in one tool, or in the server's own texts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub tool: Option<Rich>,
    pub diffs: Vec<Diff>,
    /// The tool's top-level parameters, the changed ones first.
    pub parameters: Vec<Contrast>,
    /// Empty if neither side writes a hint.
    pub hints: Vec<Contrast>,
    /// "128 → 161 tokens (+33)"
    pub tokens: Option<Rich>,
    /// Says what was left out of a very long part.
    pub left_out: Option<Rich>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Diff {
    pub title: Rich,
    /// Word by word, in the styles `Plain`, `Removed` and `Added`. It has line breaks, and may be empty.
    pub text: Rich,
    pub approved_at: Option<(Input, LineColumn)>,
    pub current_at: Option<(Input, LineColumn)>,
}

/// A line of a table of before and after. `None` is a side on which the thing does not exist.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Contrast {
    pub name: Rich,
    pub before: Option<Rich>,
    pub after: Option<Rich>,
    pub changed: bool,
}
