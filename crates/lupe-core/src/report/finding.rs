//! Findings and unreadable inputs, as the report gives them.

use serde::{Deserialize, Serialize};

use super::{Evidence, evidence};
use crate::{Audit, Input, Severity, audit::Located, json::LineColumn, messages::Speaker, refusal::Refusal};

/// One thing that a rule found.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// The rule's id, `category/name`.
    pub rule: String,
    /// How much it matters.
    pub severity: Severity,
    /// The input that it is in.
    #[serde(with = "by_name")]
    pub input: Input,
    /// The [label](super::Server::label) of the server, where that is not the one whose findings these are. In a list
    /// that the paste holds beside a server's own, it is followed by `(left out)`.
    #[serde(default)]
    pub server: Option<String>,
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
    /// What is wrong.
    #[serde(default)]
    pub fact: String,
    /// What to do about it.
    #[serde(default)]
    pub remedy: String,
    /// The text that it is about, where that is a passage and not a whole value.
    pub evidence: Option<Evidence>,
}

impl Finding {
    pub(super) fn new(audit: &Audit, found: Located, speaker: &Speaker) -> Self {
        let (fact, remedy) = (speaker.plain(&found.fact()), speaker.plain(&found.remedy()));
        let LineColumn { line, column } = found.site.line_column();
        Self {
            rule: found.rule.id.to_owned(),
            severity: found.rule.severity,
            input: found.site.input(),
            server: None,
            tool: found.site.tool.map(|tool| super::name_of(tool)),
            pointer: found.site.pointer().to_string(),
            line,
            column,
            message: format!("{fact} {remedy}"),
            fact,
            remedy,
            evidence: evidence::of(audit, found),
        }
    }
}

/// A finding that the user accepted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Accepted {
    /// The finding. Serialised, its fields stand beside `reason`.
    #[serde(flatten)]
    pub finding: Finding,
    /// In the user's words.
    pub reason: String,
}

/// An input that could not be read.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Error {
    /// Which one.
    #[serde(with = "by_name")]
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

/// An [`Input`] as `tools` or `others/0`.
pub(super) mod by_name {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::Input::{self, *};

    pub fn serialize<S: Serializer>(input: &Input, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(input)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Input, D::Error> {
        let name = String::deserialize(deserializer)?;
        let other = name.rsplit('/').next().and_then(|index| index.parse().ok()).map(Other);
        let mut inputs = [Tools, Instructions, Approved, Server, Package, Readme].into_iter().chain(other);
        inputs.find(|input| input.to_string() == name).ok_or_else(|| Error::custom(format!("unknown input `{name}`")))
    }
}
