//! The source view: an input as formatted JSON with its findings marked, in rows of equal height.

use serde::{Deserialize, Serialize};

use super::{
    Rich,
    findings::{FindingCard, FindingId},
};
use crate::{Input, Severity};

/// What is listed, and how.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// Where that input is missing, the first that is there is listed.
    pub input: Input,
    /// The width of a row, in characters.
    pub columns: u32,
    pub with_suggestions: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub input: Input,
    /// The inputs that can be listed, each with its name.
    pub inputs: Vec<(Input, String)>,
    pub rows: u32,
    /// The open findings that are marked. They are numbered from 0, from top to bottom.
    pub marks: u32,
    pub ticks: Vec<Tick>,
}

/// The gravest finding in one stretch of rows, for the strip beside the scroll bar.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Tick {
    pub row: u32,
    pub mark: Mark,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub number: u32,
    pub severity: Severity,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rows {
    pub first: u32,
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// In characters.
    pub indent: u32,
    pub content: Content,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Content {
    /// Only the first row of a wrapped line has the line's number.
    Code { line: Option<u32>, tokens: Vec<Token> },
    /// A finding's fact, below the code that it is about.
    Caption { mark: Mark, fact: Rich },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Token {
    pub text: String,
    pub syntax: Syntax,
    /// Of the findings on this text, the selected one or else the gravest.
    pub mark: Option<Mark>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Syntax {
    Punctuation,
    Key,
    String,
    /// A tool's name, which is what a reader scans for.
    ToolName,
    /// A number, a boolean or null.
    Literal,
    Escape,
    /// A label for invisible characters or for padding.
    Hidden,
}

/// Names one of the marked findings.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub enum Selection {
    /// The first of the gravest.
    #[default]
    Gravest,
    /// Past the last mark, the last.
    Number(u32),
    /// If it is not marked, the gravest.
    Finding(FindingId),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Selected {
    pub mark: Mark,
    /// The row of its caption.
    pub row: u32,
    pub rule: String,
    pub rule_name: Rich,
    /// None for a finding that its rule only counted.
    pub card: Option<FindingCard>,
}
