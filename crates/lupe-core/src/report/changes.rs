//! Changes since approval, as the report gives them.

use serde::{Serialize, Serializer};

use crate::{compare::Comparison, messages::Speaker};

/// Enough for every tool of the largest list to go and another to come.
const MOST_CHANGES: usize = 100_000;

/// One difference between the approved tool list and today's.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// What sort of difference it is.
    pub kind: ChangeKind,
    /// Today's name of the tool or, if it is gone, the approved one. None for the server itself.
    pub tool: Option<String>,
    /// How much attention it needs.
    pub rank: Rank,
    /// Calls that worked before may now fail or mean something else.
    pub breaking: bool,
    /// A JSON Pointer to the value in today's tool list, or to what held it.
    pub pointer: String,
    /// The change in words.
    pub message: String,
}

/// The sorts of difference.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        }
    }
}

impl Serialize for ChangeKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// How much attention a change needs. The gravest sorts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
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

pub(super) fn of(comparison: &Comparison, speaker: &Speaker) -> Vec<Change> {
    let mut changes: Vec<_> = comparison.changes.iter().collect();
    changes.sort_by_key(|change| change.rank());
    let changes = changes.into_iter().take(MOST_CHANGES).map(|change| Change {
        kind: change.kind(),
        tool: comparison.tool(change).map(super::name_of),
        rank: change.rank(),
        breaking: change.breaking,
        pointer: comparison.place(change).pointer().to_string(),
        message: speaker.plain(&comparison.title(&[change])),
    });
    changes.collect()
}

/// The entry of [`Report::unlisted`](super::Report::unlisted) for the changes that are only counted.
pub(super) fn unlisted(comparison: &Comparison) -> Option<(String, usize)> {
    let more = comparison.changes.len().saturating_sub(MOST_CHANGES);
    (more > 0).then(|| ("changes".to_owned(), more))
}
