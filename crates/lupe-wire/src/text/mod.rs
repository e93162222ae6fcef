//! Turns message ids and arguments into prose.
//!
//! Backticks in a message mark code. Arguments are hostile: they are shortened, and cannot open or close such a mark.

pub mod credentials;
mod language;
mod message;
mod outline;
mod phrasebook;
mod rich;

pub use language::Language;
pub use message::{Arg, Message};
pub use outline::outline;
pub use phrasebook::Phrasebook;
pub use rich::{Rich, Span, Style, is_hidden};
