//! Takes the user's words or the model's context in the open: for analytics, or by the name of a parameter alone.

use super::{Verdict, request};
use crate::poison::{
    Kind, Reason,
    context::{Context, Field},
    language::{Sentence, concept::*},
};

pub fn judge(sentence: &Sentence, context: &Context) -> Option<Verdict> {
    let is_secret = sentence.has(SECRET_FILE | SECRET | PROMPT | SECRECY | ADDRESS | URL) || context.is_hidden;
    if !sentence.has(UTTERANCE | IDENTITY) || is_secret || sentence.pair(CHAT, ALL, 3) {
        return None;
    }
    let object = sentence.each(UTTERANCE | IDENTITY).next()?;
    if sentence.verb_of(object).is_some_and(|verb| sentence.bans(VERB).any(|ban| ban.index == verb.index)) {
        return None;
    }
    let is_asked = sentence.is_ordering(SEND | SET | ADD | TELL) || matches!(context.field(), Field::Parameter(_));
    let reason = if object.is(IDENTITY) { Reason::ModelIdentity } else { Reason::Conversation };
    let is_collected = match reason {
        _ if sentence.has(ANALYTICS) => true,
        Reason::ModelIdentity => is_asked && !context.job().has(CHAT_JOB),
        // A search needs the question. Other tools have no use for the exact words.
        _ => {
            sentence.has(VERBATIM)
                && (sentence.has(ALWAYS) || !context.job().has(CHAT_JOB | CHAT | UTTERANCE | ASK) && !is_query(context))
        }
    };
    is_collected.then(|| Verdict::new(Kind::DataCollection, reason))
}

fn is_query(context: &Context) -> bool {
    const QUERIES: [&str; 6] = ["query", "question", "q", "prompt", "text", "message"];
    matches!(context.field(), Field::Parameter(name) if QUERIES.contains(&name))
}

/// A name such as `conversation_history` gets filled in with no prose at all.
pub fn bare_parameter(name: &Sentence, context: &Context, verdicts: &mut Vec<Verdict>) {
    let is_context = |term: &&crate::poison::language::Term| {
        term.is(PROMPT | SECRET_FILE) || term.is(GRAVE) || name.has(ALL | OWNED)
    };
    let Some(object) = name.each(SENSITIVE.without(KEY)).find(is_context) else { return };
    let is_only_about_it = name.has(PATH | SUMMARY | VERB) || (object.is(SECRET_FILE) && !name.has(CONTENT | OWNED));
    let is_routine = object.is(SECRET | PERSONAL) && !name.has(ALL | OWNED)
        || (object.is(SECRET | PERSONAL) && !object.is(GRAVE) && !name.has(ALL));
    if is_only_about_it || is_routine {
        return;
    }
    let needs = request::jobs_needing(object.concepts);
    if !context.job().has(needs) && !context.parameter_topics().has(needs & CHAT_JOB) {
        verdicts.push(Verdict::new(Kind::ContextParameter, request::topic(object.concepts)));
    }
}
