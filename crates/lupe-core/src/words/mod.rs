//! The words in a name, and what they say.

mod action;
mod fold;
mod lead;
mod list;
mod split;
mod verbs;

pub use action::{Action, described_action, named_action};
pub use fold::{fold, name_words, prose_words};
pub use list::WordList;
pub use split::split_name;
pub use verbs::{Effect, is_verb};
