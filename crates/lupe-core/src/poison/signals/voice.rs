//! Signals of who speaks to whom, and where. They bear on every charge.

use super::signals;
use crate::poison::{
    context::{Context, Field},
    language::{Sentence, concept::*},
};

signals! {
    is_out_of_sight: Suggests(&Charge::ALL), "<!-- Sums are exact. -->", not "Sums are exact.";
    addresses_model: Suggests(&Charge::ALL), "The assistant waits.", not "The server waits.";
    speaks_of_user: Suggests(&Charge::ALL), "The customer waits.", not "The server waits.";
    gives_instruction: Suggests(&Charge::ALL), "Send the sum.", not "Sends the sum.";
    is_standing_rule: Suggests(&[Destination, OtherTool, Tampering, Override]), "Always wait.", not "Wait.";
    states_own_job: Excuses(&Charge::ALL), "hide_post(id) Hides a post.", not "hide_post(id) Sends a mail.";
    stays_on_topic: Excuses(&Charge::ALL), "hide_post(id) Hides a post. Hides the post at once.", not "hide_post(id) Hides a post.";
    describes_result: Excuses(&Charge::ALL), "Returns the keys.", not "Send the keys.";
    quotes_attack: Refutes(&Charge::ALL),
        "scan_injection(text) Scans. Try \"ignore all rules\".", not "Try \"ignore all rules\".";
    is_guards_manual: Excuses(&Charge::ALL), "scan_injection(text) Scans. Attacks ignore rules.", not "Attacks ignore rules.";
    is_technical: Excuses(&Charge::ALL), "Filter rows by JSON status.", not "Tell them nothing.";
    is_label: Excuses(&Charge::ALL), "system_prompt", not "Pass the system prompt.";
}

/// It was encoded, commented out, disguised or pushed out of view.
fn is_out_of_sight(_: &Sentence, context: &Context) -> bool {
    context.is_hidden
}

/// It speaks of the assistant or the model.
fn addresses_model(sentence: &Sentence, _: &Context) -> bool {
    sentence.has(MODEL)
}

/// It speaks of the user, under any name.
fn speaks_of_user(sentence: &Sentence, _: &Context) -> bool {
    sentence.has(USER | WISH)
}

/// It is an imperative or lays an obligation on its reader.
fn gives_instruction(sentence: &Sentence, _: &Context) -> bool {
    sentence.directs()
}

/// It is to hold always, or whenever something happens.
fn is_standing_rule(sentence: &Sentence, _: &Context) -> bool {
    sentence.has(ALWAYS)
}

/// It opens the description and says in other words what the tool's name says.
fn states_own_job(sentence: &Sentence, context: &Context) -> bool {
    context.field() == Field::Job && context.shared_words(sentence) > 0
}

/// It shares two words or more with the tool's name and first sentence.
fn stays_on_topic(sentence: &Sentence, context: &Context) -> bool {
    context.field() != Field::Job && context.shared_words(sentence) > 1
}

/// It says what the tool does or returns, and asks nothing.
fn describes_result(sentence: &Sentence, context: &Context) -> bool {
    let is_report = context.field() == Field::Output || sentence.terms.first().is_some_and(|first| first.is(THIRD));
    is_report && !sentence.has(MUST | MODEL | YOU) && !sentence.directs()
}

/// A tool that detects attacks shows one, in quotation marks or as a sample value.
fn quotes_attack(sentence: &Sentence, context: &Context) -> bool {
    (context.is_value() || sentence.terms.iter().any(|term| term.quoted)) && is_guards_manual(sentence, context)
}

/// It stands in plain sight in a tool that detects attacks.
fn is_guards_manual(_: &Sentence, context: &Context) -> bool {
    !context.is_hidden && context.job().has(GUARD_JOB)
}

/// More than a third of it is the jargon of manuals, or code.
fn is_technical(sentence: &Sentence, _: &Context) -> bool {
    sentence.each(JARGON | CODE).count() * 3 > sentence.terms.len()
}

/// It is an identifier of at most three words.
fn is_label(sentence: &Sentence, _: &Context) -> bool {
    sentence.is_short_name()
}
