//! The words in names and descriptions, and what they say.

mod action;
mod docstring;
mod fold;
mod identifiers;
mod lead;
mod list;
mod numbers;
mod runs;
mod split;
mod values;
mod verbs;
mod word;

pub use action::{Action, Verbs, deed_of_value, named_action};
pub use docstring::{documented_arguments, summary};
pub use fold::{content_words, fold, name_words, prose_words};
pub use identifiers::identifiers;
pub use lead::{opening, sentence};
pub use list::WordList;
pub use numbers::StatedNumber;
pub use runs::{Alphabet, occurrences, plain_words};
pub use split::split_name;
pub use values::{ValueList, listed_values};
pub use verbs::{Deed, is_verb};
pub use word::{Word, bytes_of, head, last_sentence, tail};
