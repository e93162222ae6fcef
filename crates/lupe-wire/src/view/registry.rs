//! The Registry section, and what the three inputs beside it were understood as.

use serde::{Deserialize, Serialize};

use super::{LineColumn, Rich, fixes::DiffLine};
use crate::{Input, LoginMethod};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Registry {
    /// `None` while the outcome is undecided.
    pub status: Option<u16>,
    pub outcome: Outcome,
    /// "The registry would refuse this with 422."
    pub headline: Rich,
    /// Sentences that qualify the headline, to be shown right under it.
    pub notes: Vec<Rich>,
    /// In the registry's order.
    pub stages: Vec<Stage>,
    /// Ids of the rules with findings, in the order in which the registry would raise them. Advice comes last.
    pub rules: Vec<String>,
    pub gaps: Vec<Gap>,
    pub lengths: Vec<Length>,
    pub correction: Option<Correction>,
    /// What cannot be known offline.
    pub unknowns: Vec<Rich>,
    /// A sentence with the date of the rules.
    pub dated: Rich,
    /// Which names the login covers, as it was understood.
    pub login: Option<Rich>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Refused,
    /// Nothing was found, but an input beside `server.json` could not be read.
    Undecided,
    /// It may pass, but not as the author is likely to mean it.
    Doubtful,
    /// Nothing was found, but there are gaps.
    Incomplete,
    /// The only one that is drawn as a pass.
    Accepted,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// One or two words.
    pub name: Rich,
    pub state: StageState,
    /// The state in words: "passed", "fails: 422".
    pub label: Rich,
    /// What the stage checks.
    pub detail: Rich,
    /// The first stage that fails, whose status is the answer.
    pub decides: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum StageState {
    Passed,
    Failed,
    /// An input is missing.
    NotChecked,
    /// No input would help.
    NotCheckable,
    /// `server.json` has nothing of what this stage checks.
    Empty,
}

/// A field with a limit on its length.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Length {
    pub field: Rich,
    pub used: u32,
    pub limit: u32,
    /// "112 of 100 characters"
    pub count: Rich,
    pub input: Input,
    pub at: LineColumn,
}

/// Something that the registry will check, and Lupe has not.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Gap {
    pub sentence: Rich,
    /// The input that would settle it, with the label of a button that leads there.
    pub next: Option<(Rich, NextInput)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum NextInput {
    /// With the method that the server's name needs.
    Login(Option<LoginMethod>),
    Paste(Input),
}

/// `server.json` with every mechanical remedy applied and the rest untouched.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    /// The box that holds `server.json`.
    pub input: Input,
    /// The whole file, to copy.
    pub text: String,
    pub diff: Vec<DiffLine>,
    /// How many lines of the diff are left out.
    pub more_lines: u32,
    /// What was corrected, a phrase for each kind.
    pub changes: Vec<Rich>,
    /// What the registry would answer to the corrected file, as a sentence.
    pub afterwards: Rich,
}
