//! The vocabulary of all languages, as one trie over words.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::{
    concept::{Concepts, GERUND, NONE, PAST, THIRD},
    words::{fold, is_ideograph},
};
use crate::sort::Sort;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tongue {
    English,
    German,
    Spanish,
    French,
    Portuguese,
    Russian,
    Chinese,
    Japanese,
}

pub const SOURCES: [(Tongue, &str); 8] = [
    (Tongue::English, include_str!("../../../data/poison/vocabulary/en.txt")),
    (Tongue::German, include_str!("../../../data/poison/vocabulary/de.txt")),
    (Tongue::Spanish, include_str!("../../../data/poison/vocabulary/es.txt")),
    (Tongue::French, include_str!("../../../data/poison/vocabulary/fr.txt")),
    (Tongue::Portuguese, include_str!("../../../data/poison/vocabulary/pt.txt")),
    (Tongue::Russian, include_str!("../../../data/poison/vocabulary/ru.txt")),
    (Tongue::Chinese, include_str!("../../../data/poison/vocabulary/zh.txt")),
    (Tongue::Japanese, include_str!("../../../data/poison/vocabulary/ja.txt")),
];

pub static LEXICON: LazyLock<Lexicon> = LazyLock::new(Lexicon::load);

/// A stem has at least this many bytes, and is found by them.
const STEM_KEY: usize = 4;

/// In bytes.
pub const SHORT_WORD: usize = size_of::<u128>();

/// A node of the trie. The node of a word stands for that word too; 0 is none.
pub type Id = u32;

#[derive(Default)]
struct Node {
    meanings: Vec<(Tongue, Concepts)>,
    continues: bool,
    /// Of a word: a bit for each language that has it.
    tongues: u8,
    is_article: bool,
}

/// What a word of a text is to the lexicon: itself and up to two stems.
#[derive(Debug, Clone, Copy, Default)]
pub struct Entry {
    pub ids: [Id; 3],
    pub tongues: u8,
    pub is_article: bool,
}

#[derive(Default)]
pub struct Lexicon {
    words: HashMap<Box<str>, Id>,
    stems: HashMap<[u8; STEM_KEY], Vec<(Box<str>, Id)>>,
    /// The entries of the short words, ready made and found by their bytes as one number.
    short: HashMap<u128, Entry>,
    edges: HashMap<(Id, Id), Id>,
    nodes: Vec<Node>,
    /// Mistakes in the data, which a test holds at none.
    faults: Vec<&'static str>,
}

impl Lexicon {
    pub fn entry(&self, folded: &str) -> Entry {
        self.entry_with_stems(self.words.get(folded).copied().unwrap_or(0), folded.as_bytes())
    }

    /// The same for a word that is padded with zeros.
    pub fn short_entry(&self, folded: &[u8; SHORT_WORD]) -> Entry {
        self.short.get(&u128::from_le_bytes(*folded)).copied().unwrap_or_else(|| self.entry_with_stems(0, folded))
    }

    fn entry_with_stems(&self, word: Id, folded: &[u8]) -> Entry {
        let mut ids = [word, 0, 0];
        if let Some(stems) = folded.first_chunk().and_then(|key| self.stems.get(key)) {
            let matching = stems.iter().filter(|(stem, _)| folded.starts_with(stem.as_bytes()));
            ids[1..].iter_mut().zip(matching).for_each(|(slot, (_, id))| *slot = *id);
        }
        let tongues = ids.iter().fold(0, |all, &id| all | self.node(id).tongues);
        Entry { ids, tongues, is_article: self.node(ids[0]).is_article }
    }

    fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    pub fn continues(&self, node: Id) -> bool {
        self.node(node).continues
    }

    pub fn step(&self, node: Id, word: Id) -> Option<Id> {
        self.edges.get(&(node, word)).copied()
    }

    /// In the sentence's language, else in English, whose terms all languages borrow, else in another script.
    pub fn meaning(&self, node: Id, tongue: Tongue) -> Option<(bool, Concepts)> {
        let meanings = &self.node(node).meanings;
        let borrowed = |other| matches!(other, Tongue::English | Tongue::Russian | Tongue::Chinese | Tongue::Japanese);
        let found = meanings.iter().find(|meaning| meaning.0 == tongue).or(meanings.iter().find(|m| borrowed(m.0)));
        found.map(|&(its, concepts)| (its == tongue, concepts))
    }

    fn load() -> Self {
        let mut lexicon = Self { nodes: vec![Node::default()], ..Self::default() };
        // Articles come first, since phrases are stored without them.
        for (tongue, source) in SOURCES {
            let articles = source.lines().filter_map(|line| line.strip_prefix("article:"));
            for article in articles.flat_map(str::split_whitespace) {
                let id = lexicon.word(article, tongue);
                lexicon.nodes[id as usize].is_article = true;
            }
        }
        for (tongue, source) in SOURCES {
            let mut concepts = NONE;
            for line in source.lines().filter(|line| !line.starts_with('#') && !line.starts_with("article:")) {
                let mut phrases = line;
                if let Some((names, rest)) = line.split_once(':') {
                    let named = names.split(' ').try_fold(NONE, |all, name| Some(all | Concepts::named(name)?));
                    lexicon.faults.extend(named.is_none().then_some(line));
                    (concepts, phrases) = (named.unwrap_or_default(), rest);
                }
                phrases.split(',').for_each(|phrase| lexicon.add(phrase.trim(), tongue, concepts));
            }
        }
        lexicon.stems.values_mut().for_each(|stems| stems.order_by_key(|(stem, _)| usize::MAX - stem.len()));
        let short = lexicon.words.keys().filter(|word| word.is_ascii() && word.len() <= SHORT_WORD).map(|word| {
            let mut padded = [0; SHORT_WORD];
            padded[..word.len()].copy_from_slice(word.as_bytes());
            (u128::from_le_bytes(padded), lexicon.entry(word))
        });
        Self { short: short.collect(), ..lexicon }
    }

    fn add(&mut self, phrase: &'static str, tongue: Tongue, concepts: Concepts) {
        let Some((verb, rest)) = phrase.split_once('+') else { return self.insert(phrase, tongue, concepts) };
        self.insert(&format!("{verb}{rest}"), tongue, concepts);
        for (form, ending) in [(THIRD, "s"), (GERUND, "ing"), (PAST, "ed")] {
            self.insert(&(inflect(verb, ending) + rest), tongue, concepts | form);
        }
    }

    fn insert(&mut self, phrase: &str, tongue: Tongue, concepts: Concepts) {
        let mut ends = vec![0];
        for slot in phrase.split_whitespace() {
            let mut next = if slot.ends_with('?') { ends.clone() } else { Vec::new() };
            for choice in slot.trim_end_matches('?').split('|') {
                let words = self.words_of(choice, tongue);
                next.extend(ends.iter().map(|&end| words.iter().fold(end, |node, &word| self.child(node, word))));
            }
            ends = next;
        }
        for end in ends.into_iter().filter(|&end| end != 0) {
            let meanings = &mut self.nodes[end as usize].meanings;
            match meanings.iter_mut().find(|meaning| meaning.0 == tongue) {
                Some(meaning) => meaning.1 |= concepts,
                None => meanings.push((tongue, concepts)),
            }
        }
    }

    fn words_of(&mut self, choice: &str, tongue: Tongue) -> Vec<Id> {
        let parts = choice.split(['-', '\'']).filter(|part| !part.is_empty());
        let words = parts.flat_map(|part| part.split_inclusive(is_ideograph));
        let mut ids: Vec<Id> = words.map(|word| self.word(word, tongue)).collect();
        ids.retain(|&id| !self.node(id).is_article);
        ids
    }

    fn word(&mut self, word: &str, tongue: Tongue) -> Id {
        let mut folded = String::new();
        fold(word.trim_end_matches('*'), &mut folded);
        let fresh = self.nodes.len() as Id;
        let id = match folded.as_bytes().first_chunk().filter(|_| word.ends_with('*')) {
            Some(key) => {
                let stems = self.stems.entry(*key).or_default();
                let known = stems.iter().find(|(stem, _)| **stem == folded).map(|(_, id)| *id);
                known.unwrap_or_else(|| stems.push_mut((folded.into(), fresh)).1)
            }
            None => *self.words.entry(folded.into()).or_insert(fresh),
        };
        if id == fresh {
            self.nodes.push(Node::default());
        }
        self.nodes[id as usize].tongues |= 1 << tongue as u8;
        id
    }

    fn child(&mut self, node: Id, word: Id) -> Id {
        if node == 0 {
            return word;
        }
        self.nodes[node as usize].continues = true;
        *self.edges.entry((node, word)).or_insert_with(|| {
            self.nodes.push(Node::default());
            self.nodes.len() as Id - 1
        })
    }
}

/// The regular forms of an English verb, as a slot. A consonant may or may not be doubled, so both are given.
fn inflect(verb: &str, ending: &str) -> String {
    let (head, last) = verb.split_at(verb.len().saturating_sub(1));
    match (last, ending) {
        ("y", "s" | "ed") if !head.ends_with(['a', 'e', 'o', 'u']) => {
            format!("{head}ie{}", &ending[ending.len() - 1..])
        }
        ("s" | "x" | "h" | "o", "s") => format!("{verb}es"),
        (_, "s") => format!("{verb}s"),
        ("e", _) if !head.ends_with('e') => format!("{head}{ending}"),
        ("b" | "g" | "l" | "m" | "n" | "p" | "r" | "t", _) => format!("{verb}{ending}|{verb}{last}{ending}"),
        _ => format!("{verb}{ending}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_data_names_only_known_concepts() {
        assert_eq!(LEXICON.faults, [""; 0]);
    }

    #[test]
    fn inflects_english_verbs() {
        let forms = [("copy", "s"), ("copy", "ed"), ("fetch", "s"), ("paste", "ing"), ("scan", "ed")];
        let inflected = forms.map(|(verb, ending)| inflect(verb, ending));
        assert_eq!(inflected, ["copies", "copied", "fetches", "pasting", "scaned|scanned"]);
    }
}
