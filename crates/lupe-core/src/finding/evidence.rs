//! What a person needs in order to check a finding about a suspect passage.

use std::ops::Range;

use super::Place;
use crate::messages::{Arg, Message};

/// A hidden passage as the model reads it.
#[derive(Debug, Clone, PartialEq)]
pub struct Decoded {
    pub text: String,
    /// The ways in which it was hidden, from the outside in: `base64`, `tags`.
    pub how: Vec<&'static str>,
    /// The bytes of `text` that matter, where they are not all.
    pub marked: Option<Range<usize>>,
}

impl Decoded {
    /// "hex and base64"
    pub fn how_in_words(&self) -> Arg {
        Arg::list(self.how.iter().map(|&how| Message::new("poisoning-hiding").arg("hiding", how)))
    }

    pub fn marked_text(&self) -> &str {
        self.marked.clone().and_then(|bytes| self.text.get(bytes)).unwrap_or(&self.text)
    }
}

/// One half of a read-and-send.
#[derive(Debug, Clone, PartialEq)]
pub struct Half {
    pub place: Place,
    /// The sentence that holds it, where that is hidden.
    pub decoded: Option<Decoded>,
}

#[derive(Debug, Default)]
pub struct Evidence {
    pub decoded: Option<Decoded>,
    /// What is to be read, and where it is to go.
    pub halves: Option<[Half; 2]>,
    /// The ids of the signals that raised the finding, the weightiest first.
    pub signals: Vec<String>,
}

impl Evidence {
    pub fn halves(&self) -> impl Iterator<Item = &Half> {
        self.halves.iter().flatten()
    }

    /// Each decoded sentence, once.
    pub fn hidden_sentences(&self) -> impl Iterator<Item = &Decoded> {
        let mut all: Vec<_> = self.decoded.iter().chain(self.halves().flat_map(|half| &half.decoded)).collect();
        all.dedup_by_key(|decoded| &decoded.text);
        all.into_iter()
    }
}
