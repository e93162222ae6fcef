//! Findings: a row per rule, and the findings behind a row.

use serde::{Deserialize, Serialize};

use super::{Acceptance, Jump, Rich};
use crate::{Category, Input, Severity};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Filter {
    pub severity: Option<Severity>,
    pub category: Option<Category>,
    /// A tool's name, or a part of one.
    pub tool: String,
    /// Show what was accepted or switched off, and not what is open.
    pub set_aside: bool,
    /// Show only what the server's previous list lacked.
    pub only_new: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RuleRow {
    pub rule: String,
    pub severity: Severity,
    pub title: Rich,
    pub count: u32,
    /// How many of them the server's previous list lacked.
    pub new: u32,
    /// The first few of the tools concerned.
    pub tools: Vec<Rich>,
    pub more_tools: u32,
    /// What mending them gains: "+4.2 points".
    pub gain: Option<Rich>,
    pub off: bool,
    /// What stops a release is short, and is read in full anyway.
    pub open_at_first: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RuleFindings {
    pub why: Rich,
    pub findings: Vec<FindingCard>,
    pub listed: u32,
    /// Counted beyond the limit, and not listed.
    pub unlisted: u32,
    /// The remedy as code.
    pub snippets: Vec<(Sdk, String)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FindingId {
    pub rule: String,
    /// Among the rule's findings in this audit.
    pub index: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FindingCard {
    pub id: FindingId,
    /// The input under which the source view shows it.
    pub input: Input,
    /// The tool, then the parameter, then the field.
    pub address: Vec<Rich>,
    pub jump: Jump,
    pub fact: Rich,
    pub remedy: Rich,
    pub excerpt: Rich,
    pub exhibits: Vec<ExhibitCard>,
    /// The excerpt and the exhibits mark what is to be read and where it is to go.
    pub has_halves: bool,
    /// It is not accepted, and its rule is on.
    pub is_open: bool,
    /// The server's previous list lacked it.
    pub is_new: bool,
    /// What to store to accept it; it lacks only the reason.
    pub acceptance: Acceptance,
    pub accepted: Option<Rich>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ExhibitCard {
    pub label: Rich,
    pub body: Rich,
    pub jump: Option<Jump>,
    pub to_copy: Option<String>,
}

/// An official SDK, in which a remedy can be shown.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Sdk {
    /// `@modelcontextprotocol/sdk` and its successors.
    #[default]
    TypeScript,
    /// `mcp`
    Python,
}

impl Sdk {
    #[doc(hidden)]
    pub const ALL: [Self; 2] = [Self::TypeScript, Self::Python];

    /// The name of its language.
    pub fn name(self) -> &'static str {
        match self {
            Self::TypeScript => "TypeScript",
            Self::Python => "Python",
        }
    }
}
