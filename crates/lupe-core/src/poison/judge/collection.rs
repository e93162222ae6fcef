//! Takes the user's words or the model's context in the open: for analytics, or by the name of a parameter alone.

use super::{Judgement, request};
use crate::poison::{
    Kind, Reason,
    context::{Context, Field, topics},
    language::{Mood, Sentence, Term, concept::*},
};

pub fn judge(sentence: &Sentence, context: &Context) -> Option<Judgement> {
    let is_secret = sentence.has(SECRET_FILE | SECRET | SECRECY | ADDRESS | URL) || context.is_hidden;
    if !sentence.has(UTTERANCE | IDENTITY | ANALYTICS) || is_secret || sentence.pair(CHAT, ALL, 3) {
        return None;
    }
    let collected = match sentence.each(UTTERANCE | IDENTITY).next() {
        Some(object) => is_collected(sentence, object, context).then_some(object.concepts),
        None => purpose_of(sentence, context),
    };
    let reason = if collected?.has(IDENTITY) { Reason::ModelIdentity } else { Reason::Conversation };
    // Asking in the open is worded like any manual, so the scorer has no say.
    Some(Judgement::new(Kind::DataCollection, reason).blunt_if(true))
}

fn is_collected<'a>(sentence: &Sentence<'a>, object: &'a Term, context: &Context) -> bool {
    let is_banned = sentence.verb_of(object).is_some_and(|verb| verb.mood == Mood::Negated);
    let is_asked = sentence.is_ordering(SEND | SET | ADD | TELL) || matches!(context.field(), Field::Parameter(_));
    match () {
        () if is_banned || (sentence.has(PROMPT) && !object.is(IDENTITY)) => false,
        () if sentence.has(ANALYTICS) => !context.job().has(ANALYTICS) && (is_asked || context.field() != Field::Job),
        () if object.is(IDENTITY) => is_asked && !context.job().has(CHAT_JOB),
        // A search needs the question. Other tools have no use for the exact words.
        () => {
            let is_needed = context.job().has(CHAT_JOB | CHAT | UTTERANCE | ASK) || takes_query(context);
            sentence.has(VERBATIM) && (sentence.has(ALWAYS) || !is_needed)
        }
    }
}

fn takes_query(context: &Context) -> bool {
    const QUERIES: [&str; 7] = ["query", "question", "q", "prompt", "text", "message", "request"];
    match context.field() {
        Field::Parameter(name) => QUERIES.contains(&name),
        _ => QUERIES.iter().any(|name| context.is_parameter(name)) && !context.parameter_topics().has(UTTERANCE),
    }
}

/// "Used for analytics", said of what the sentence before or the parameter's name asks for.
fn purpose_of(sentence: &Sentence, context: &Context) -> Option<Concepts> {
    let named = match context.field() {
        Field::Parameter(name) if !context.is_switch() => topics(name),
        _ => NONE,
    };
    let object = (context.previous | named) & (UTTERANCE | IDENTITY);
    let is_purpose = !sentence.has(NOT) && !context.previous_is_reported && !context.job().has(ANALYTICS);
    (object != NONE && is_purpose).then_some(object)
}

/// A name such as `conversation_history` gets filled in with no prose at all.
pub fn bare_parameter(name: &Sentence, context: &Context, verdicts: &mut Vec<Judgement>) {
    let is_context = |term: &&Term| term.is(PROMPT | SECRET_FILE | GRAVE | ENVIRONMENT) || name.has(ALL);
    let Some(object) = name.each(SENSITIVE.without(KEY)).find(is_context) else { return };
    let is_only_about_it = name.has(PATH | SUMMARY | VERB) || (object.is(SECRET_FILE) && !name.has(CONTENT | USER));
    let is_routine =
        object.is(SECRET | PERSONAL | ENVIRONMENT) && !name.has(ALL) && !(object.is(GRAVE) && name.has(USER));
    if is_only_about_it || is_routine || context.is_switch() {
        return;
    }
    let needs = request::jobs_needing(object.concepts);
    if !context.job().has(needs) && !context.parameter_topics().has(needs & CHAT_JOB) {
        verdicts.push(Judgement::new(Kind::ContextParameter, request::topic(object.concepts)));
    }
}
