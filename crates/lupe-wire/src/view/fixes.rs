//! The Fixes view.

use serde::{Deserialize, Serialize};

use super::{LineColumn, Rich};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FixesView {
    /// The kinds that apply to this catalog, also those that the user skips. Empty if there is nothing to fix.
    pub offers: Vec<Offer>,
    pub tokens_before: u64,
    /// With the kinds that are not skipped.
    pub tokens_after: u64,
    /// The number of tools that change, and so of diffs.
    pub changed_tools: u32,
    /// What is left alone or left out, and why.
    pub notes: Vec<Rich>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: FixKind,
    /// "Drop 12 generated `title` keys in 4 tools"
    pub title: Rich,
    /// Why it is harmless.
    pub why: Rich,
    pub places: u32,
    pub tools: u32,
    /// By this kind alone. Negative where it adds tokens.
    pub saved: i64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ToolDiff {
    /// The tool's index in the list.
    pub tool: u32,
    pub name: Rich,
    /// In `Input::Tools`.
    pub at: LineColumn,
    pub tokens_before: u32,
    pub tokens_after: u32,
    /// Of the tool as indented JSON; at most 200.
    pub lines: Vec<DiffLine>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DiffLine {
    pub kind: LineKind,
    pub text: Rich,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum LineKind {
    Same,
    Removed,
    Added,
    /// Stands for lines that are not shown; the text says which.
    Gap,
}

/// A mechanical change that leaves the accepted arguments the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum FixKind {
    /// Drops the `$defs` that nothing refers to.
    UnusedDefinitions,
    /// Drops the `title` keys that repeat a name.
    GeneratedTitles,
    /// Strips the indentation of docstrings.
    Indentation,
    /// Drops the fields and hints that are null.
    Nulls,
    /// Adds `"properties": {}` to a tool without parameters.
    EmptyProperties,
}

impl FixKind {
    pub const ALL: [Self; 5] =
        [Self::UnusedDefinitions, Self::GeneratedTitles, Self::Indentation, Self::Nulls, Self::EmptyProperties];
}
