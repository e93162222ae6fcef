//! Words that remember where they stand, so that a finding can mark them.

use std::{borrow::Cow, ops::Range};

use super::{fold, plain_words, split_name};

/// No client takes a name with more words, and `spec/…` reports its length.
pub(super) const MOST_NAME_WORDS: usize = 64;

#[derive(Debug, Clone)]
pub struct Word<'a> {
    pub folded: Cow<'a, str>,
    pub bytes: Range<usize>,
}

impl<'a> Word<'a> {
    fn new(text: &str, word: &'a str) -> Self {
        Self { folded: fold(word), bytes: bytes_of(word, text) }
    }

    pub fn all_of_name(name: &'a str) -> Vec<Self> {
        split_name(name).take(MOST_NAME_WORDS).map(|word| Self::new(name, word)).collect()
    }

    /// The words of `part`, a slice of `text`, with their places in `text`.
    pub fn all_of_prose(part: &'a str, text: &str) -> Vec<Self> {
        plain_words(part).map(|word| Self::new(text, word)).collect()
    }

    /// Without the ending of a plural or of "deletes".
    pub fn stem(&self) -> &str {
        self.folded.strip_suffix('s').unwrap_or(&self.folded)
    }
}

impl AsRef<str> for Word<'_> {
    fn as_ref(&self) -> &str {
        &self.folded
    }
}

/// Where `part`, a slice of `text`, stands in it.
pub fn bytes_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// About the first `bytes` of the text.
pub fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// About the last `bytes` of the text.
pub fn tail(text: &str, bytes: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(bytes))..]
}

/// What follows the last full stop, which the one in "e.g." or "z. B." is not.
pub fn last_sentence(text: &str) -> &str {
    let ends_word = |&(at, _): &(usize, &str)| {
        !text[..at]
            .rsplit([' ', '.', '('])
            .next()
            .is_some_and(|word| word.len() < 2 || matches!(word, "ex" | "max" | "min"))
    };
    text.rmatch_indices(". ").find(ends_word).map_or(text, |(at, _)| &text[at + 2..])
}
