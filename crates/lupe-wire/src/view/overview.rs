//! Several servers at a glance.

use serde::{Deserialize, Serialize};

use super::{Rich, ServerId, approval::Tally};
use crate::{Input, Severity};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// No single server is open, so the page shows this.
    pub leads: bool,
    pub headline: Rich,
    pub gravest: Option<Severity>,
    /// "2 servers changed, 1 is new, 5 are unchanged"
    pub since: Option<Since>,
    /// The gravest first.
    pub servers: Vec<ServerRow>,
    pub missing: Vec<MissingRow>,
    /// How many servers were pasted without a list that can be read.
    pub unaudited: u32,
    pub tools: u32,
    /// Of the tools and the instructions.
    pub tokens: u64,
    pub clashes: Vec<ClashRow>,
    pub tally: Tally,
    /// How many undecided tools are read-only and have no finding.
    pub harmless: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ServerRow {
    pub id: ServerId,
    pub name: String,
    pub version: Option<Rich>,
    /// The box that holds its list.
    pub input: Input,
    pub verdict: Rich,
    pub gravest: Option<Severity>,
    /// The rule of its gravest open finding.
    pub rule: Option<String>,
    pub tools: u32,
    pub tokens: u64,
    pub since: Option<Since>,
    pub tally: Tally,
}

/// What has happened since the approval.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Since {
    pub drift: Drift,
    pub text: Rich,
}

/// The gravest sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Drift {
    /// An alarm, or an approval that no longer matches its fingerprint.
    Alarm,
    Review,
    /// The approval does not hold this server.
    New,
    /// An approved server was not pasted.
    Missing,
    Ordinary,
    /// No change was seen, but not everything could be compared.
    Unsure,
    Identical,
}

/// An approved server that is not among today's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MissingRow {
    pub snapshot: u64,
    pub name: Rich,
    pub text: Rich,
    /// Whether the next approval file leaves it out. `None` for a plain list, which holds no decisions to keep.
    pub left_out: Option<bool>,
}

/// The findings of one rule that concern two servers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ClashRow {
    /// The server whose findings they are.
    pub server: ServerId,
    pub rule: String,
    pub severity: Severity,
    pub title: Rich,
    pub tools: Rich,
}

/// A line of what a review came to, for paper.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Line {
    Server(Rich),
    Heading(Rich),
    Text(Rich),
    Item(Rich),
}
