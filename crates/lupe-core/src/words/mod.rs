//! The words in a name, and what they say.

mod split;

pub use split::split_name;
