//! Findings and unreadable inputs, as the report gives them.

use serde::{Serialize, Serializer};

use crate::{Input, Severity, audit::Located, json::LineColumn, messages::Speaker, refusal::Refusal};

/// One thing that a rule found.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The rule's id, `category/name`.
    pub rule: String,
    /// How much it matters.
    pub severity: Severity,
    /// The input that it is in.
    #[serde(serialize_with = "by_name")]
    pub input: Input,
    /// The name of the tool that it is in, up to 512 bytes.
    pub tool: Option<String>,
    /// A JSON Pointer: for a tool list into `{"tools": […], "instructions": "…"}`, otherwise into the file.
    pub pointer: String,
    /// The line in the text as pasted, from 1.
    pub line: u32,
    /// The column in UTF-16 units, from 1.
    pub column: u32,
    /// The fact, then the remedy.
    pub message: String,
}

impl Finding {
    pub(super) fn new(found: Located, speaker: &Speaker) -> Self {
        let LineColumn { line, column } = found.site.line_column();
        Self {
            rule: found.rule.id.to_owned(),
            severity: found.rule.severity,
            input: found.site.input(),
            tool: found.site.tool.map(|tool| super::name_of(tool)),
            pointer: found.site.pointer().to_string(),
            line,
            column,
            message: found.message(speaker),
        }
    }
}

/// A finding that the user accepted.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Accepted {
    /// The finding. Serialised, its fields stand beside `reason`.
    #[serde(flatten)]
    pub finding: Finding,
    /// In the user's words.
    pub reason: String,
}

/// An input that could not be read.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Error {
    /// Which one.
    #[serde(serialize_with = "by_name")]
    pub input: Input,
    /// The cause, for programs: `truncated`, `client-config` and so on.
    pub code: String,
    /// The cause, then the remedy.
    pub message: String,
    /// The line in the text as pasted, from 1.
    pub line: u32,
    /// The column in UTF-16 units, from 1.
    pub column: u32,
}

impl Error {
    pub(super) fn new(refusal: &Refusal, speaker: &Speaker) -> Self {
        let LineColumn { line, column } = refusal.at;
        let message = speaker.plain(&refusal.message);
        Self { input: refusal.input, code: refusal.code.to_owned(), message, line, column }
    }
}

fn by_name<S: Serializer>(input: &Input, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(input)
}
