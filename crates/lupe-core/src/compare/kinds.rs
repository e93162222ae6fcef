//! The sorts and ranks of changes, as the report names them.

use serde::{Deserialize, Serialize};

/// The sorts of difference.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ChangeKind {
    /// A tool that the approved list does not have.
    ToolAdded,
    /// An approved tool is gone.
    ToolRemoved,
    /// The same definition has a new name.
    ToolRenamed,
    /// The tool's own description differs.
    DescriptionChanged,
    /// The input schema has a new property, at any depth.
    ParameterAdded,
    /// A property of the input schema is gone.
    ParameterRemoved,
    /// A property of the input schema differs, or whether it is required.
    ParameterChanged,
    /// The tool is no longer read-only, non-destructive or closed to the outside.
    AnnotationWeakened,
    /// Any other difference in `annotations`.
    AnnotationChanged,
    /// The server's `instructions` differ.
    InstructionsChanged,
    /// Whatever has no better kind.
    OtherChanged,
    /// Hidden instructions that the approved copy did not have. The change that brought them is listed too.
    PoisonAdded,
    /// A prompt is new, gone or different.
    PromptChanged,
    /// A resource or a resource template is new, gone or different.
    ResourceChanged,
}

impl ChangeKind {
    /// The name that the report uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::ToolAdded => "tool-added",
            Self::ToolRemoved => "tool-removed",
            Self::ToolRenamed => "tool-renamed",
            Self::DescriptionChanged => "description-changed",
            Self::ParameterAdded => "parameter-added",
            Self::ParameterRemoved => "parameter-removed",
            Self::ParameterChanged => "parameter-changed",
            Self::AnnotationWeakened => "annotation-weakened",
            Self::AnnotationChanged => "annotation-changed",
            Self::InstructionsChanged => "instructions-changed",
            Self::OtherChanged => "other-changed",
            Self::PoisonAdded => "poison-added",
            Self::PromptChanged => "prompt-changed",
            Self::ResourceChanged => "resource-changed",
        }
    }
}

/// How much attention a change needs. The gravest sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rank {
    /// New hidden instructions, or a tool that is no longer harmless.
    Alarm,
    /// A person should read it before the server is used again.
    Review,
    /// What any release brings.
    Ordinary,
}
