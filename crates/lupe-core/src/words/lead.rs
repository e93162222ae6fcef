//! Finds the verb with which a description opens.

use std::borrow::Cow;

use super::{
    WordList, fold, occurrences, plain_words, prose_words,
    verbs::{Deed, Form, Noun, Verb, opening_verb, verb},
};

pub(super) static COMPOUNDS: WordList = WordList::new("compounds");
pub(super) static DETERMINERS: WordList = WordList::new("determiners");
pub(super) static INFORMATION: WordList = WordList::new("information");
pub(super) static PREPOSITIONS: WordList = WordList::new("prepositions");
static ATTRIBUTES: WordList = WordList::new("attributes");
static GESTURES: WordList = WordList::new("gestures");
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

impl Lead<'_> {
    /// "Returns…" tells what comes back, and may leave out what was done first.
    pub fn returns(self) -> bool {
        self.word.get(..6).is_some_and(|word| word.eq_ignore_ascii_case("return"))
    }
}

/// The part of a description that says what the tool does.
pub fn opening(description: &str) -> &str {
    let text = description.trim_start();
    &text[..text.floor_char_boundary(OPENING)]
}

/// Its first sentence.
pub fn sentence(description: &str) -> &str {
    let text = opening(description);
    let line = text.lines().next().unwrap_or(text);
    occurrences(line, ". ").next().map_or(line, |end| &line[..end])
}

pub(super) fn first_sentence(description: &str) -> Vec<Cow<'_, str>> {
    prose_words(sentence(description)).collect()
}

pub(super) fn lead(description: &str) -> Option<Lead<'_>> {
    let text = opening(description);
    let after_label = || {
        let (label, rest) = text.split_once(['|', ':', ']', '>', ')', '–', '—'])?;
        prose_words(label).nth(LONGEST_LABEL).is_none().then(|| lead_of_clause(rest))?
    };
    // "[Mail] Lists messages" does not mail.
    let bracketed = text.starts_with('[').then(after_label).flatten();
    let first = bracketed.or_else(|| lead_of_clause(text)).or_else(after_label).map(|lead| as_gesture(lead, text));
    match first {
        Some(lead) if lead.verb.deed.writes() => first,
        _ => second_deed(text).or(first).or_else(|| noun_phrase(text)),
    }
}

/// "Drop files onto an element" lets go of them, and deletes nothing.
fn as_gesture<'a>(lead: Lead<'a>, text: &str) -> Lead<'a> {
    let is_gesture = fold(lead.word).starts_with("drop") && GESTURES.has_phrase_in(&first_sentence(text));
    if is_gesture { Lead { verb: Verb { deed: Deed::Changes, ..lead.verb }, ..lead } } else { lead }
}

fn informs(word: &str) -> Lead<'_> {
    Lead { word, verb: Verb { deed: Deed::Reads, noun: Noun::Usually, may_be_pure: false, form: Form::Infinitive } }
}

fn lead_of_clause(text: &str) -> Option<Lead<'_>> {
    let word = plain_words(text).find(|word| !is_opener(&fold(word)))?;
    let (before, rest) = text.split_at(word.as_ptr().addr() - text.as_ptr().addr());
    let clause = first_sentence(rest);
    let (folded, next) = (fold(word), clause.get(1).cloned().unwrap_or_default());
    let Some(verb) = opening_verb(&clause).or_else(|| gerund(&folded, text)) else {
        // "Gives the price" informs; "Gives a file a name" and "Gives the task to a colleague" do not.
        let gives = matches!(&*folded, "give" | "gives") && next == "the" && !sentence(text).contains(" to ");
        return (gives || INFORMATION.has(&folded)).then(|| informs(word));
    };
    // "Release notes of…", "Orders placed by…" and "Updates for…" are things, not deeds.
    let is_noun = match (verb.noun, verb.form) {
        _ if verb.deed.reads() => false,
        _ if clause.get(..2).is_some_and(|pair| COMPOUNDS.has_phrase_in(pair)) => true,
        // "Agenda de la semana", but "Da de baja".
        (_, Form::Imperative) if matches!(&*next, "de" | "del" | "du") => self::verb(&folded).is_some(),
        (Noun::Never, _) => false,
        _ if plain_words(before).last().is_some_and(|last| matches!(&*fold(last), "a" | "an" | "the")) => true,
        (_, Form::ThirdPerson) if next == "that" => true,
        (Noun::Sometimes, Form::ThirdPerson) => matches!(&*next, "of" | "for" | "from" | "by" | "since"),
        (Noun::Sometimes, _) => matches!(&*next, "history" | "log" | "logs" | "statistics" | "progress"),
        (Noun::Usually, Form::Infinitive | Form::Imperative) => {
            INFORMATION.has(&next) || !(DETERMINERS.has(&next) || next.ends_with('s'))
        }
        (Noun::Usually, _) => PREPOSITIONS.has(&next) || INFORMATION.has(&next) || is_participle(&next),
    };
    (!is_noun).then_some(Lead { word, verb })
}

/// The verb of "A tool for deleting…". Without the "for", "Closing price" is no deed.
fn gerund(word: &str, text: &str) -> Option<Verb> {
    let stem = word.strip_suffix("ing").filter(|_| text.contains(&format!("for {word}")))?;
    verb(stem).or_else(|| verb(&format!("{stem}e"))).or_else(|| verb(stem.get(..stem.len().checked_sub(1)?)?))
}

/// The writing verb of "Reads a file and stores it".
fn second_deed(text: &str) -> Option<Lead<'_>> {
    sentence(text).split(" and ").skip(1).find_map(|clause| {
        let mut words = plain_words(clause);
        let (word, next) = (words.next()?, words.next()?);
        let verb = verb(word).filter(|verb| verb.deed.writes() && verb.form == Form::ThirdPerson)?;
        let has_object = DETERMINERS.has(next) || matches!(next, "it" | "its" | "them" | "their");
        // "…and writes a summary" or "…and adds the totals" may well be the answer.
        (has_object && (!verb.may_be_pure || next.starts_with("it") || next == "them")).then_some(Lead { word, verb })
    })
}

/// "Departure times at a stop" names what comes back.
fn noun_phrase(text: &str) -> Option<Lead<'_>> {
    let head: Vec<_> = plain_words(text).skip_while(|word| is_opener(&fold(word))).take(3).collect();
    let is_attribute = |at: usize| head.get(at).is_some_and(|word| ATTRIBUTES.has(word));
    let first = fold(head.first()?);
    // An unknown word in -s, or one before an article, is more likely a verb.
    let is_thing = verb(&first).is_some() || !first.ends_with('s') || head.get(1) == Some(&"of");
    (is_thing && (is_attribute(1) || (is_attribute(2) && !DETERMINERS.has(head[1])))).then(|| informs(head[0]))
}

fn is_participle(word: &str) -> bool {
    (word.ends_with("ed") && word != "staged") || matches!(word, "made" | "sent" | "written")
}

fn is_opener(word: &str) -> bool {
    OPENERS.has(word) || (["ly", "mente"].iter().any(|ending| word.ends_with(ending)) && verb(word).is_none())
}
