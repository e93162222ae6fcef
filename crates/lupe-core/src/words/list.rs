//! Reads the word lists in `data/words/`.

use std::sync::OnceLock;

use foldhash::HashSet;

const FILES: [&str; 2] = [include_str!("../../data/words/grammar.txt"), include_str!("../../data/words/quality.txt")];

/// Each word of a file, with the heading of its section.
pub(super) fn entries(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut section = "";
    file.lines().filter(|line| !line.starts_with('#')).flat_map(move |line| {
        let heading = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
        section = heading.unwrap_or(section);
        line.split_ascii_whitespace().filter(move |_| heading.is_none()).map(move |word| (section, word))
    })
}

/// One section of the word lists, read on first use.
pub struct WordList {
    section: &'static str,
    words: OnceLock<HashSet<&'static str>>,
}

impl WordList {
    pub const fn new(section: &'static str) -> Self {
        Self { section, words: OnceLock::new() }
    }

    /// The entries, in the order of the file. This reads the file anew.
    pub fn entries(&self) -> impl Iterator<Item = &'static str> {
        FILES.into_iter().flat_map(entries).filter(|&(section, _)| section == self.section).map(|(_, word)| word)
    }

    /// `word` must be folded.
    pub fn has(&self, word: &str) -> bool {
        let read = || {
            let words: HashSet<_> = self.entries().collect();
            debug_assert!(!words.is_empty(), "no word list {}", self.section);
            words
        };
        self.words.get_or_init(read).contains(word)
    }

    /// Whether up to three of these folded words in a row are an entry.
    pub fn has_phrase_in(&self, words: &[impl AsRef<str>]) -> bool {
        let mut phrase = String::new();
        (0..words.len()).any(|start| {
            phrase.clear();
            words[start..].iter().take(3).any(|word| {
                if !phrase.is_empty() {
                    phrase.push('_');
                }
                phrase.push_str(word.as_ref());
                self.has(&phrase)
            })
        })
    }
}
