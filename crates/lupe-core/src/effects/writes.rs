//! Any change outside the conversation.

use super::{Effect, Sign, choices::Choice, reading::Reading};
use crate::words::{Deed, Word, WordList, bytes_of};

static HARMLESS_RUNS: WordList = WordList::new("harmless-runs");
static JOBS: WordList = WordList::new("jobs");
static JOB_STARTERS: WordList = WordList::new("job-starters");
static WRITING_FLAGS: WordList = WordList::new("writing-flags");
static OPERATING: WordList = WordList::new("operating");

/// The object of a verb stands within this many words after it.
const REACH: usize = 6;

pub fn sign(reading: &Reading, choices: &[Choice]) -> Option<Sign> {
    let chosen = choices.iter().filter(|choice| choice.deed.writes()).map(|choice| choice.sign(Effect::Writes));
    by_verb(reading)
        .or_else(|| starts_job(reading))
        .or_else(|| chosen.min_by_key(|sign| !sign.sure))
        .or_else(|| by_flag(reading))
        .or_else(|| operates(reading))
}

fn by_verb(reading: &Reading) -> Option<Sign> {
    match reading.named {
        Some(action) if action.writes() => {
            Some(reading.in_name(Effect::Writes, bytes_of(action.verb(), reading.tool.name())))
        }
        _ => {
            let verb = reading.described.filter(|action| action.writes())?.verb();
            reading.in_description(Effect::Writes, bytes_of(verb, reading.tool.description()?))
        }
    }
}

/// `run_tests`, "Runs the project's test suite."
fn starts_job(reading: &Reading) -> Option<Sign> {
    let span = |verb: &Word, rest: &[Word]| {
        let at = rest.iter().take(REACH).position(|word| JOBS.has(&word.folded))?;
        // `run_job_search` and "Runs a t-test" ask.
        let only_asks = rest.iter().take(at + 2).any(|word| HARMLESS_RUNS.has(&word.folded))
            || (rest[at].folded == "test" && rest.get(at + 1).is_none_or(|next| !JOBS.has(&next.folded)));
        (JOB_STARTERS.has(verb.stem()) && !only_asks).then_some(verb.bytes.start..rest[at].bytes.end)
    };
    let named = || {
        let (verb, _) = reading.verb_and_objects()?;
        let rest = &reading.name[reading.name.partition_point(|word| word.bytes.end <= verb.bytes.end)..];
        Some(reading.in_name(Effect::Writes, span(verb, rest)?))
    };
    let described = || {
        let (verb, rest) = reading.lead_and_rest()?;
        reading.in_description(Effect::Writes, span(verb, rest)?)
    };
    named().or_else(described)
}

/// `mark_as_read: true`.
fn by_flag(reading: &Reading) -> Option<Sign> {
    let mut flags =
        reading.parameters.iter().filter(|parameter| parameter.holder.is_none() && WRITING_FLAGS.has(&parameter.key));
    flags.find(|flag| flag.schema.get_str("type") == Some("boolean")).map(|flag| flag.sign(Effect::Writes))
}

/// `browser_click`, `manage_text`: it most likely changes something, but a read-only hint could still be true.
fn operates(reading: &Reading) -> Option<Sign> {
    if reading.is_reader() || reading.is_restricted() || HARMLESS_RUNS.has_phrase_in(&reading.name) {
        return None;
    }
    let named = OPERATING.find_in(&reading.name).map(|bytes| reading.in_name(Effect::Writes, bytes));
    let described = || {
        let (verb, rest) = reading.lead_and_rest()?;
        let writes = reading.named.is_none() && reading.lead?.deed() > Deed::Runs;
        let acts = OPERATING.has(verb.stem()) && !HARMLESS_RUNS.has_phrase_in(rest) && verb.stem() != "perform";
        reading.in_description(Effect::Writes, (writes || acts).then(|| verb.bytes.clone())?)
    };
    named.or_else(described).map(|sign| sign.sure_if(false))
}
