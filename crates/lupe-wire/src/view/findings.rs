//! Findings: a row per rule, and the findings behind a row.

use serde::{Deserialize, Serialize};

use super::{Acceptance, Jump, Rich};
use crate::{Category, Severity};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Filter {
    pub severity: Option<Severity>,
    pub category: Option<Category>,
    /// A tool's name, or a part of one.
    pub tool: String,
    /// Show what was accepted or switched off, and not what is open.
    pub set_aside: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RuleRow {
    pub rule: String,
    pub severity: Severity,
    pub title: Rich,
    pub count: u32,
    /// The first few of the tools concerned.
    pub tools: Vec<Rich>,
    pub more_tools: u32,
    pub off: bool,
    /// What stops a release is short, and is read in full anyway.
    pub open_at_first: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RuleFindings {
    pub why: Rich,
    pub findings: Vec<FindingCard>,
    pub listed: u32,
    /// Counted beyond the limit, and not listed.
    pub unlisted: u32,
    /// The remedy in an SDK: its name, and the code.
    pub snippets: Vec<(String, String)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FindingCard {
    pub fact: Rich,
    pub remedy: Rich,
    pub tool: Option<Rich>,
    pub pointer: Rich,
    pub jump: Jump,
    pub excerpt: Rich,
    pub exhibits: Vec<ExhibitCard>,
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sdk {
    TypeScript,
    Python,
}

impl Sdk {
    pub const ALL: [Self; 2] = [Self::TypeScript, Self::Python];

    pub fn name(self) -> &'static str {
        match self {
            Self::TypeScript => "TypeScript",
            Self::Python => "Python",
        }
    }
}
