//! Approving a catalog: the decisions about its tools, and the file that holds them.

use serde::{Deserialize, Serialize};

use super::{Rich, Seen, Step, effects::EffectCounts};
use crate::{Effect, Severity};

/// The head of the Approval view.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Approving {
    pub tally: Tally,
    /// Which permissions have ended, and what an approval of this paste would lack.
    pub notes: Vec<Rich>,
    /// Which server the list was taken for, and how to say otherwise.
    pub corrections: Vec<Correction>,
    /// How many tools [`Sweep::AllowHarmless`] would allow.
    pub harmless: u32,
}

/// Of today's tools, each name once.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub allowed: u32,
    pub denied: u32,
    pub undecided: u32,
    /// Among the denied: a click in this tab and the approval file disagree.
    pub conflicts: u32,
}

/// What Lupe took a paste for, with a button that overrules it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    pub text: Rich,
    pub button: String,
    pub step: Step,
}

/// A window of the tools that pass a filter.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Candidates {
    pub total: u32,
    pub rows: Vec<Candidate>,
    pub effects: EffectCounts,
}

/// A tool to decide on. Those whose permission has ended come first, then new ones; those that are gone come last.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub seen: Seen,
    pub name: Rich,
    /// The start of its description.
    pub summary: Rich,
    pub effects: Vec<Effect>,
    /// Short labels: "claims read-only", "new", "was allowed, has changed".
    pub labels: Vec<Rich>,
    /// Its gravest open finding, if that is a warning or worse.
    pub trouble: Option<Severity>,
    /// What differs from the approved definition, in a line.
    pub changes: Option<Rich>,
    /// It is not in today's list, and is shown for its denial or its note.
    pub gone: bool,
    pub permission: Option<Permission>,
    pub note: String,
    /// A click in this tab and the approval file disagree. The tool is denied until the user chooses again.
    pub conflict: Option<Rich>,
}

/// A decision about many undecided tools at once.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Sweep {
    /// Those that are read-only and have no finding.
    AllowHarmless,
    AllowRest,
    DenyRest,
}

/// What an action would come to. If there are `doubts`, the page asks before it goes ahead.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Proposal<T> {
    pub outcome: T,
    pub doubts: Vec<Rich>,
}

/// A text to download.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Download {
    pub file_name: String,
    pub text: String,
}

/// The approval of one server, as the browser remembers it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Remembered {
    pub name: String,
    pub text: String,
    pub identity: Identity,
}

/// The decisions as one client's settings take them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ClientSettings {
    pub client: String,
    /// Where the text goes, and what the client then does.
    pub usage: Rich,
    pub text: String,
    /// The tools that could not be written safely.
    pub caveats: Vec<Rich>,
}

/// What the user decided about the tools of one name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub tool: String,
    /// `None` keeps a note on an undecided tool.
    pub verdict: Option<Permission>,
    pub note: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Permission {
    Allow,
    Deny,
}

impl Permission {
    /// As the approval file spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Allow => "allow",
            Self::Deny => "deny",
        }
    }
}

/// What a later list of the same server is recognised by.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    /// The name that the server gives itself.
    pub server: Option<String>,
    /// The lowest hashes of the tools' names, ascending: the same sample whatever the order of the list.
    pub tools: Vec<u32>,
}

/// A server's name as the start of a file's name, unless nothing of it can stand there.
pub fn file_stem(server: &str) -> Option<String> {
    let words = server.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.take(8).collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
    (!stem.is_empty()).then_some(stem)
}

/// What the approval file of a server is called.
pub fn file_name(server: &str) -> String {
    format!("{}.approval.json", file_stem(server).as_deref().unwrap_or("tools"))
}
