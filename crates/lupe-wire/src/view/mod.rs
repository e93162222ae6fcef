//! What the page asks for and is answered. Free to change.

pub mod approval;
pub mod ask;
pub mod changes;
pub mod clients;
pub mod cost;
pub mod effects;
pub mod findings;
pub mod fixes;
pub mod formatted;
pub mod help;
mod options;
pub mod overview;
mod position;
pub mod registry;
pub mod score;
pub mod source;
pub mod summary;
pub mod tools;
mod triage;

pub use ask::{AnyQuestion, Question, Reply};
pub use fixes::{DiffLine, LineKind};
pub use options::{Decided, Move, NO_SERVER, Options, Seen, ServerId, Sides, Step};
pub use position::{Jump, LineColumn};
use serde::{Deserialize, Serialize};
pub use triage::{Acceptance, Triage};

pub use crate::text::{Arg, Message, Phrasebook, Rich, Span, Style, outline};

/// The part of a list that is on show.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Window {
    pub offset: u32,
    pub limit: u32,
}

impl Window {
    pub fn of<I: Iterator>(self, items: I) -> impl Iterator<Item = I::Item> {
        items.skip(self.offset as usize).take(self.limit as usize)
    }
}
