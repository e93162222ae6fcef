//! Finds the verb with which a description opens.

use std::borrow::Cow;

use super::{
    WordList, fold, prose_words,
    verbs::{Effect, Form, Noun, Verb, verb},
};

pub(super) static DETERMINERS: WordList = WordList::new("determiners");
pub(super) static INFORMATION: WordList = WordList::new("information");
pub(super) static PREPOSITIONS: WordList = WordList::new("prepositions");
static OPENERS: WordList = WordList::new("openers");

/// A description says what the tool does within this many bytes.
const OPENING: usize = 400;
/// The most words of a label such as "Notion |" or "[Admin only]".
const LONGEST_LABEL: usize = 3;

#[derive(Debug, Clone, Copy)]
pub(super) struct Lead<'a> {
    pub word: &'a str,
    pub verb: Verb,
}

pub(super) fn opening(description: &str) -> &str {
    let text = description.trim_start();
    &text[..text.floor_char_boundary(OPENING)]
}

pub(super) fn first_sentence(description: &str) -> Vec<Cow<'_, str>> {
    let line = opening(description).lines().next().unwrap_or_default();
    prose_words(line.split(". ").next().unwrap_or_default()).collect()
}

pub(super) fn lead(description: &str) -> Option<Lead<'_>> {
    let text = opening(description);
    let after_label = || {
        let (label, rest) = text.split_once(['|', ':', ']', '>', ')', '–', '—'])?;
        prose_words(label).nth(LONGEST_LABEL).is_none().then(|| lead_of_clause(rest))?
    };
    lead_of_clause(text).or_else(after_label)
}

fn lead_of_clause(text: &str) -> Option<Lead<'_>> {
    let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let word = words.find(|word| !is_opener(&fold(word)))?;
    let (folded, next) = (fold(word), words.next().map(fold).unwrap_or_default());
    let informs = Verb { effect: Effect::Reads, noun: Noun::Usually, may_be_pure: false, form: Form::Infinitive };
    let Some(verb) = verb(&folded) else {
        return INFORMATION.has(&folded).then_some(Lead { word, verb: informs });
    };
    // "Release notes of…", "Orders placed by…" and "Updates for…" are things, not deeds.
    let is_noun = match (verb.noun, verb.form) {
        _ if verb.effect.reads() => false,
        (Noun::Never, _) => false,
        (Noun::Sometimes, Form::ThirdPerson) => matches!(&*next, "of" | "for" | "from" | "by" | "that" | "since"),
        (Noun::Sometimes, _) => matches!(&*next, "history" | "log" | "logs" | "statistics" | "progress"),
        (Noun::Usually, Form::Infinitive) => INFORMATION.has(&next) || !(DETERMINERS.has(&next) || next.ends_with('s')),
        (Noun::Usually, _) => PREPOSITIONS.has(&next) || INFORMATION.has(&next) || is_participle(&next),
    };
    (!is_noun).then_some(Lead { word, verb })
}

fn is_participle(word: &str) -> bool {
    (word.ends_with("ed") && word != "staged") || matches!(word, "made" | "sent" | "written")
}

fn is_opener(word: &str) -> bool {
    OPENERS.has(word) || (["ly", "mente"].iter().any(|ending| word.ends_with(ending)) && verb(word).is_none())
}
