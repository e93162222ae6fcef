//! Reads the word lists in `data/words/`.

use std::{ops::Range, sync::OnceLock};

use foldhash::HashSet;

use super::Word;

const FILES: [&str; 3] = [
    include_str!("../../data/words/grammar.txt"),
    include_str!("../../data/words/quality.txt"),
    include_str!("../../data/words/effects.txt"),
];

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
    index: OnceLock<Index>,
}

struct Index {
    entries: HashSet<&'static str>,
    /// The first word of each entry. Most words of a text start no phrase, and cost one look-up.
    heads: HashSet<&'static str>,
}

impl WordList {
    pub const fn new(section: &'static str) -> Self {
        Self { section, index: OnceLock::new() }
    }

    /// The entries, in the order of the file. This reads the file anew.
    pub fn entries(&self) -> impl Iterator<Item = &'static str> {
        let heading = format!("\n[{}]", self.section);
        let from_heading = FILES.into_iter().find_map(|file| Some(&file[file.find(&heading)?..]));
        let own = entries(from_heading.unwrap_or_default()).take_while(|&(section, _)| section == self.section);
        own.map(|(_, word)| word)
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let entries: HashSet<_> = self.entries().collect();
            debug_assert!(!entries.is_empty(), "no word list {}", self.section);
            Index { heads: entries.iter().filter_map(|entry| entry.split('_').next()).collect(), entries }
        })
    }

    /// `word` must be folded.
    pub fn has(&self, word: &str) -> bool {
        self.index().entries.contains(word)
    }

    /// Whether up to three of these folded words in a row are an entry.
    pub fn has_phrase_in(&self, words: &[impl AsRef<str>]) -> bool {
        self.first_phrase(words).is_some()
    }

    /// The bytes of the first entry that up to three of these words in a row spell.
    pub fn find_in(&self, words: &[Word]) -> Option<Range<usize>> {
        self.first_phrase(words).map(|found| words[found.start].bytes.start..words[found.end - 1].bytes.end)
    }

    fn first_phrase(&self, words: &[impl AsRef<str>]) -> Option<Range<usize>> {
        let Index { entries, heads } = self.index();
        let mut phrase = String::new();
        (0..words.len()).filter(|&start| heads.contains(words[start].as_ref())).find_map(|start| {
            phrase.clear();
            let last = words[start..].iter().take(3).position(|word| {
                if !phrase.is_empty() {
                    phrase.push('_');
                }
                phrase.push_str(word.as_ref());
                entries.contains(phrase.as_str())
            })?;
            Some(start..start + last + 1)
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_two_sections_share_a_name() {
        let mut headings: Vec<_> = super::FILES.iter().flat_map(|file| file.lines()).collect();
        headings.retain(|line| line.starts_with('['));
        headings.sort_unstable();
        assert_eq!(headings.windows(2).find(|pair| pair[0] == pair[1]), None);
    }
}
