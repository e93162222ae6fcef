//! What the page asks for and is answered. Not part of the public API.

#![allow(missing_docs)]

pub mod approval;
pub mod changes;
pub mod clients;
pub mod cost;
pub mod fixes;
pub mod registry;
pub mod score;

pub use crate::{
    json::LineColumn,
    messages::{Arg, Message, Rich, Span, Speaker, Style},
    triage::{Acceptance, Triage},
};
