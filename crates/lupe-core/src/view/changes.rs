//! The Changes view.

mod detail;
mod head;
mod rows;
mod sentences;
#[cfg(test)]
mod tests;

pub(crate) use detail::{detail, part};
pub(crate) use head::head;
pub use lupe_wire::view::changes::*;
pub(crate) use rows::{opening, rows};
pub(crate) use sentences::new_sentences;
