//! What the page asks for and is answered. Not part of the public API.

#![allow(missing_docs)]

pub mod approval;
pub mod ask;
pub mod changes;
pub mod clients;
pub mod cost;
pub(crate) mod excerpt;
pub mod findings;
pub mod fixes;
pub mod help;
mod jump;
#[cfg(test)]
mod manual;
pub mod registry;
pub mod score;
mod session;
pub mod source;
pub mod summary;
pub mod tools;

pub use ask::{AnyQuestion, Question, Reply, Responder};
pub use fixes::{DiffLine, LineKind};
pub use jump::Jump;
use serde::{Deserialize, Serialize};
pub use session::{Options, Session, Sides};

pub use crate::{
    json::LineColumn,
    messages::{Arg, Message, Rich, Span, Speaker, Style, outline},
    triage::{Acceptance, Triage},
};

/// The part of a list that is on show.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Window {
    pub offset: u32,
    pub limit: u32,
}

impl Window {
    fn of<I: Iterator>(self, items: I) -> impl Iterator<Item = I::Item> {
        items.skip(self.offset as usize).take(self.limit as usize)
    }
}
