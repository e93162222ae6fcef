//! The Context cost view.

use serde::{Deserialize, Serialize};

use super::{LineColumn, Rich};
use crate::Input;

/// What the user chose in the view.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CostQuery {
    /// In tokens.
    pub context_window: u32,
    /// The [`Bar::key`]s of the tools whose tick is off.
    pub unticked: Vec<String>,
}

/// Tools and instructions together, and their share of the context window.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Load {
    pub tools: u32,
    pub tokens: u64,
    /// Can pass 100.
    pub percent: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CostView {
    /// The sum over the tools: the report's `catalog.tokens`.
    pub tool_tokens: u64,
    pub instructions: Option<InstructionsSize>,
    pub all: Load,
    /// Without the unticked tools, where there are any.
    pub ticked: Option<Load>,
    /// Where the catalog stands among real ones, and its median tool.
    pub standing: Rich,
    /// What is counted, and where the figures for real catalogs come from.
    pub method: Rich,
    /// The tokens of the largest tool, which scale the bars.
    pub largest: u32,
    /// The largest first; at most eight. They can overlap, so they do not add up.
    pub savings: Vec<Saving>,
    pub others: Vec<OtherServer>,
    /// The ticked tools and all other servers, where there are any.
    pub combined: Option<Load>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct InstructionsSize {
    pub bytes: u32,
    /// In UTF-16 units.
    pub characters: u32,
    pub tokens: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Saving {
    /// The rule whose findings say more.
    pub rule: String,
    /// What to do.
    pub action: Rich,
    pub tokens: u64,
    /// The Fixes view can do it.
    pub mechanical: bool,
    pub place: (Input, LineColumn),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OtherServer {
    pub name: Rich,
    pub load: Load,
}

/// One tool in the chart. `description` and `schema` add up to `tokens`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    /// The tool's index in the list.
    pub tool: u32,
    /// Its name as pasted, which outlasts a change of the list.
    pub key: String,
    pub name: Rich,
    pub tokens: u32,
    /// With the name.
    pub description: u32,
    pub schema: u32,
    /// Large enough for a finding.
    pub outlier: bool,
}

/// Where one tool's tokens go.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ToolCost {
    pub tokens: u32,
    /// Where the tool stands among real ones.
    pub standing: Rich,
    /// The largest first, and what remains last; at most 42. They add up to `tokens`.
    pub parts: Vec<CostPart>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CostPart {
    pub label: Rich,
    pub tokens: u32,
    /// In `Input::Tools`.
    pub at: Option<LineColumn>,
}

/// The context windows that the page offers, in tokens.
pub const CONTEXT_WINDOWS: [u32; 5] = [32_000, 128_000, 200_000, 400_000, 1_000_000];

pub const DEFAULT_CONTEXT_WINDOW: u32 = 200_000;
