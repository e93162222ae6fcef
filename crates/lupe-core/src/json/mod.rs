//! A JSON tree that remembers where each value stood in the paste.
//!
//! It keeps what `serde_json` would lose: positions, key order, repeated keys and the spelling of numbers.

mod build;
pub mod canonical;
mod detach;
mod document;
pub mod edit;
mod lines;
mod node;
mod pointer;
mod shift;
mod write;

pub use build::{Builder, Label, Slice};
pub use document::{Document, Kind, NodeId};
pub use lines::{LineColumn, LineIndex};
pub use node::Node;
pub use pointer::Pointer;
pub use shift::{Movable, Shift};
pub use write::{Writer, escape_hidden};
