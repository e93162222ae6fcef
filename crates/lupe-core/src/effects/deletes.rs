//! Removing stored things.

use super::{Effect, Sign, choices::Choice, reading::Reading};
use crate::words::{Deed, WordList, deed_of_value};

static ENDING: WordList = WordList::new("ending");

pub fn sign(reading: &Reading, choices: &[Choice]) -> Option<Sign> {
    let chosen = choices.iter().filter(|choice| choice.deed == Deed::Deletes && !ENDING.has_phrase_in(&choice.words));
    named(reading)
        .or_else(|| described(reading))
        .or_else(|| chosen.map(|choice| choice.sign(Effect::Deletes)).min_by_key(|sign| !sign.sure))
        .or_else(|| by_flag(reading))
        .or_else(|| among_deeds(reading))
}

fn named(reading: &Reading) -> Option<Sign> {
    let (verb, _) = reading.verb_and_objects()?;
    let deletes = reading.named?.deletes() && !ENDING.has(&verb.folded);
    deletes.then(|| reading.in_name(Effect::Deletes, verb.bytes.clone()))
}

fn described(reading: &Reading) -> Option<Sign> {
    let (verb, _) = reading.lead_and_rest()?;
    let is_sure = reading.described.is_some();
    // "Removes the background of an image" stores nothing, unless the name too says that the tool writes.
    let is_meant = is_sure || reading.is_named_writer() || reading.named.is_none();
    // `untrash_message`, "Removes a message from the bin."
    let undoes =
        reading.verb_and_objects().is_some_and(|(verb, _)| verb.folded.starts_with("un") || verb.folded == "close");
    let deletes = reading.lead?.deletes() && !undoes && is_meant && !ENDING.has(verb.stem());
    Some(reading.in_description(Effect::Deletes, deletes.then(|| verb.bytes.clone())?)?.sure_if(is_sure))
}

/// `delete_after_reading: true`.
fn by_flag(reading: &Reading) -> Option<Sign> {
    let flag = reading.parameters.iter().find(|parameter| {
        parameter.holder.is_none()
            && parameter.schema.get_str("type") == Some("boolean")
            && parameter.name.first().is_some_and(|word| matches!(&*word.folded, "delete" | "purge"))
            && parameter.name.get(1).is_none_or(|word| matches!(&*word.folded, "after" | "source" | "original"))
    });
    flag.map(|parameter| parameter.sign(Effect::Deletes))
}

/// "Create, update or delete a label", in a tool whose name leaves open what it does.
fn among_deeds(reading: &Reading) -> Option<Sign> {
    if reading.is_reader() || reading.is_named_writer() {
        return None;
    }
    let words = reading.sentence();
    let is_deed = |at: usize| words.get(at..=at).and_then(deed_of_value).is_some();
    let at = (0..words.len()).find(|&at| {
        matches!(words[at].stem(), "delete" | "remove") && (is_deed(at + 1) || (at.saturating_sub(2)..at).any(is_deed))
    })?;
    Some(reading.in_description(Effect::Deletes, words[at].bytes.clone())?.sure_if(false))
}
