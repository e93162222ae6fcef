//! Reads text as sentences of concepts. The words of each language are data, in `data/poison/vocabulary`.

pub mod concept;
mod lexicon;
mod mood;
mod reader;
mod sentence;
mod split;
mod words;

pub use mood::Mood;
pub use reader::Reader;
pub use sentence::{Sentence, Term};
pub use split::sentences;
