//! The words in a name, and what they say.

mod action;
mod fold;
mod identifiers;
mod lead;
mod list;
mod split;
mod verbs;

pub use action::{Action, described_action, named_action};
pub use fold::{content_words, fold, name_words, prose_words};
pub use identifiers::identifiers;
pub use list::WordList;
pub use split::split_name;
pub use verbs::{Effect, is_verb};
