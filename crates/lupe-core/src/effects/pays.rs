//! Moving money, or placing an order.

use super::{Effect, Sign, choices::Choice, reading::Reading};
use crate::words::{Word, WordList};

static MONEY: WordList = WordList::new("money");
static MOVING: WordList = WordList::new("moving");
static NOT_MONEY: WordList = WordList::new("not-money");
static ONLY_WHEN_SENT: WordList = WordList::new("only-when-sent");
static PAYING: WordList = WordList::new("paying");

/// The object of a verb stands within this many words after it.
const REACH: usize = 3;

pub fn sign(reading: &Reading, choices: &[Choice]) -> Option<Sign> {
    if NOT_MONEY.has_phrase_in(&reading.name) {
        return None;
    }
    let takes_amount = || reading.parameters.iter().any(|parameter| parameter.key.contains("amount"));
    let named = || {
        let (verb, objects) = reading.verb_and_objects().filter(|_| reading.is_named_writer())?;
        let moves_amount = matches!(&*verb.folded, "transfer" | "swap" | "deposit" | "send") && takes_amount();
        (pays(verb, &objects) || moves_amount).then(|| reading.in_name(Effect::Pays, verb.bytes.clone()))
    };
    let described = || {
        let (verb, rest) = reading.lead_and_rest().filter(|_| !reading.is_reader())?;
        let objects: Vec<_> = rest.iter().take(REACH).collect();
        let is_meant = reading.lead?.writes() && !NOT_MONEY.has_phrase_in(&rest[..rest.len().min(REACH + 1)]);
        let bytes = (is_meant && pays(verb, &objects)).then(|| verb.bytes.clone())?;
        Some(reading.in_description(Effect::Pays, bytes)?.sure_if(reading.described.is_some()))
    };
    let chosen = || {
        let mut writing = choices.iter().filter(|choice| choice.deed.writes());
        let choice = writing.find(|choice| pays(&choice.words[0], &choice.words[1..].iter().collect::<Vec<_>>()))?;
        Some(choice.sign(Effect::Pays))
    };
    named().or_else(described).or_else(chosen)
}

fn pays(verb: &Word, objects: &[&Word]) -> bool {
    let is = |list: &WordList| list.has(&verb.folded) || list.has(verb.stem());
    let hands_over =
        matches!(verb.stem(), "send" | "transfer" | "swap" | "bridge" | "broadcast" | "submit" | "complete");
    let is_money = |word: &&Word| MONEY.has(&word.folded) && (hands_over || !ONLY_WHEN_SENT.has(&word.folded));
    is(&PAYING) || (is(&MOVING) && objects.iter().any(is_money))
}
