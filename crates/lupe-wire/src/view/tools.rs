//! The table of tools, and one tool's full definition.

use serde::{Deserialize, Serialize};

use super::{
    Jump, Rich,
    effects::{EffectCounts, EffectFilter},
};
use crate::Effect;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Column {
    #[default]
    Position,
    Name,
    Effects,
    Hints,
    Parameters,
    Tokens,
    Findings,
    Score,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub column: Column,
    pub descending: bool,
    /// A part of a name.
    pub search: String,
    pub effect: EffectFilter,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ToolRows {
    pub total: u32,
    pub rows: Vec<ToolRow>,
    /// Over all tools, whatever is searched for.
    pub effects: EffectCounts,
}

/// What a client concludes from a tool's hints.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Trait {
    ReadOnly,
    Additive,
    Destructive,
    Idempotent,
    OpenWorld,
    ClosedWorld,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ToolRow {
    pub index: u32,
    pub name: Rich,
    /// The name to filter by and to store decisions under.
    pub key: String,
    pub effects: Vec<Effect>,
    /// With whether the tool states it; otherwise it is the spec's default.
    pub traits: Vec<(Trait, bool)>,
    pub parameters: u32,
    pub tokens: u32,
    /// Open findings by severity, the gravest first.
    pub findings: [u32; 4],
    pub score: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Definition {
    /// Each effect, with the words that show it.
    pub effects: Vec<(Effect, Rich, Jump)>,
    pub description: Option<Rich>,
    pub input_schema: Option<Rich>,
    /// The fields that clients usually keep from the model.
    pub rest: Option<Rich>,
    pub shortened: bool,
    pub jump: Jump,
}
