//! Reaching other people: mail, chat, a comment.

use super::{Effect, Sign, choices::Choice, reading::Reading};
use crate::words::{Deed, Word, WordList};

static ALWAYS_SENDING: WordList = WordList::new("always-sending");
static MESSAGES: WordList = WordList::new("messages");
static NOT_PEOPLE: WordList = WordList::new("not-people");
static PUBLISHED: WordList = WordList::new("published");
static REACHING_PEOPLE: WordList = WordList::new("reaching-people");
static SENDING: WordList = WordList::new("sending");

/// The object of a verb stands within this many words after it.
const REACH: usize = 4;

pub fn sign(reading: &Reading, choices: &[Choice]) -> Option<Sign> {
    if reading.is_reader() && choices.is_empty() && !REACHING_PEOPLE.has_phrase_in(reading.sentence()) {
        return None;
    }
    let to_program = NOT_PEOPLE.find_in(&reading.name).is_some();
    let named = || {
        let (verb, objects) = reading.verb_and_objects().filter(|_| reading.is_named_writer())?;
        // `publish_message`, "Publishes to a topic."
        let is_for_program = verb.folded == "publish" && NOT_PEOPLE.has_phrase_in(reading.sentence());
        (sends(verb, &objects) && !is_for_program).then(|| reading.in_name(Effect::Sends, verb.bytes.clone()))
    };
    let described = || {
        let (verb, rest) = reading.lead_and_rest().filter(|_| reading.lead.is_some_and(|lead| lead.writes()))?;
        let is_meant = !to_program && !NOT_PEOPLE.has_phrase_in(rest) && !reading.is_reader();
        let objects: Vec<_> = rest.iter().take(REACH).collect();
        let bytes = (is_meant && sends(verb, &objects)).then(|| verb.bytes.clone())?;
        Some(reading.in_description(Effect::Sends, bytes)?.sure_if(reading.described.is_some()))
    };
    // `comment_write` with the action `add` sends as `add_comment` does.
    let chosen = || {
        let choice = choices.iter().filter(|choice| choice.deed == Deed::Adds).find(|choice| {
            let objects: Vec<_> = choice.words[1..].iter().chain(&reading.name).collect();
            sends(&choice.words[0], &objects)
        })?;
        Some(choice.sign(Effect::Sends))
    };
    let said = || {
        let bytes = REACHING_PEOPLE.find_in(reading.sentence()).filter(|_| !to_program)?;
        // "Lists the emails the user got" has the same words as "Makes a report and emails the team".
        let is_deed = reading.is_named_writer() || reading.tool.description()?[..bytes.start].ends_with(" and ");
        let bytes = is_deed.then_some(bytes)?;
        reading.in_description(Effect::Sends, bytes)
    };
    named().or_else(described).or_else(chosen).or_else(said)
}

fn sends(verb: &Word, objects: &[&Word]) -> bool {
    let is = |list: &WordList| list.has(&verb.folded) || list.has(verb.stem());
    let names = |list: &WordList| objects.iter().any(|word| list.has(&word.folded));
    let to_program =
        objects.iter().any(|word| NOT_PEOPLE.has(&word.folded) && !(word.folded == "draft" && is(&SENDING)));
    let publishes = matches!(verb.stem(), "add" | "create" | "submit" | "leave" | "write" | "new") && names(&PUBLISHED);
    !to_program && (is(&ALWAYS_SENDING) || (is(&SENDING) && names(&MESSAGES)) || publishes)
}
