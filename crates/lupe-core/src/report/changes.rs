//! Changes since approval, as the report gives them.

use serde::{Deserialize, Serialize};

pub use crate::compare::{ChangeKind, Rank};
use crate::{compare::Comparison, messages::Speaker, sort::Sort};

/// Enough for every tool of the largest list to go and another to come.
const MOST_CHANGES: usize = 100_000;

/// One difference between the approved tool list and today's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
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

pub(super) fn of(comparison: &Comparison, speaker: &Speaker) -> Vec<Change> {
    let mut changes: Vec<_> = comparison.changes.iter().collect();
    let gains =
        |change: &crate::compare::Change| matches!(change.gravest(), Some(crate::compare::Concern::Gained { .. }));
    changes.order_by_key(|change| (change.rank(), !gains(change)));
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
