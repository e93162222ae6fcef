//! The Registry section, and what the three inputs beside it were understood as.

use serde::{Deserialize, Serialize};

use super::{LineColumn, Rich, fixes::DiffLine};
use crate::{Input, LoginMethod};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Registry {
    pub status: u16,
    pub outcome: Outcome,
    /// "The registry would refuse this with 422."
    pub headline: Rich,
    /// Sentences that qualify the headline, to be shown right under it.
    pub notes: Vec<Rich>,
    /// In the registry's order.
    pub stages: Vec<Stage>,
    /// Ids of the rules with findings that decide no stage, the gravest first.
    pub advice: Vec<String>,
    pub lengths: Vec<Length>,
    pub login: Option<NeededLogin>,
    /// Why a README is worth pasting. `None` if no package is proven there.
    pub readme: Option<Rich>,
    pub correction: Option<Correction>,
    /// What cannot be known offline.
    pub unknowns: Vec<Rich>,
    /// A sentence with the date of the rules.
    pub dated: Rich,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Refused,
    /// Accepted, but not as the author is likely to mean it. Never drawn as a pass.
    AcceptedWithProblems,
    Accepted,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// One or two words.
    pub name: Rich,
    /// What the registry answers if this stage is the first to fail.
    pub status: u16,
    pub state: StageState,
    /// The state in words: "passed", "failed", "not checkable".
    pub label: Rich,
    /// What the stage checks or, if it is not checkable, why not.
    pub detail: Rich,
    /// The first stage that fails, whose status is the answer.
    pub decides: bool,
    /// Ids of the rules whose findings fail this stage.
    pub rules: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum StageState {
    Passed,
    Failed,
    NotCheckable,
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

/// The login that the server's name needs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct NeededLogin {
    pub sentence: Rich,
    pub method: LoginMethod,
    /// Only letters, digits, dots and hyphens, so it can fill the login's field.
    pub identity: String,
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
