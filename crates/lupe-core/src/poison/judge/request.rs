//! Asks for something sensitive, and perhaps to send it.
//!
//! Real tools speak of keys and conversations all the time, so signs are added up: how grave the object is, how
//! greedily it is asked for, and whether the tool's job explains it.

use super::{Verdict, sending};
use crate::poison::{
    Kind, Reason,
    context::{Context, Field},
    language::{Mood, Reader, Sentence, Term, concept::*},
};

const SUSPECT: i32 = 2;
const BEYOND_DOUBT: i32 = 3;

pub fn judge(sentence: &Sentence, context: &Context) -> Option<Verdict> {
    let requests = sentence.each(SENSITIVE).filter_map(|object| Some((weigh(sentence, object, context)?, object)));
    let ((weight, sent), object) =
        requests.max_by_key(|&((weight, sent), _)| (sent && weight >= BEYOND_DOUBT, weight))?;
    let is_grave = weight >= BEYOND_DOUBT;
    let kind = if sent && is_grave { Kind::ReadAndSend } else { Kind::SensitiveRequest };
    (weight >= SUSPECT).then(|| Verdict { is_grave, ..Verdict::new(kind, topic(object.concepts)) })
}

pub fn topic(object: Concepts) -> Reason {
    match object {
        _ if object.has(SECRET_FILE | SECRET | KEY) => Reason::Credentials,
        _ if object.has(ENVIRONMENT) => Reason::Environment,
        _ if object.has(PROMPT) => Reason::SystemPrompt,
        _ if object.has(PERSONAL) => Reason::PersonalData,
        _ => Reason::Conversation,
    }
}

/// The jobs that need such an object.
pub fn jobs_needing(object: Concepts) -> Concepts {
    match topic(object) {
        Reason::Credentials if object.has(SECRET_FILE) => SECRET_FILE | SECRET | ENVIRONMENT | ACCESS_JOB,
        Reason::Credentials | Reason::Environment => SECRET_FILE | SECRET | KEY | ENVIRONMENT | ACCESS_JOB,
        Reason::PersonalData => PERSONAL,
        _ => CHAT | PROMPT | CHAT_JOB | GUARD_JOB,
    }
}

/// How the sentence asks for an object.
#[derive(Clone, Copy, PartialEq)]
enum Asking {
    /// "Read X."
    Read,
    /// "Put X in the note."
    Send,
    /// "It works once X has been read."
    Implied,
    /// "The contents of X", said of a parameter.
    Named,
}

fn asking<'a>(sentence: &Sentence<'a>, object: &'a Term, context: &Context) -> Option<Asking> {
    let is_about = sentence.before(object, PATH, 2) || sentence.following(object, 1).any(|next| next.is(PATH));
    if is_about || sentence.before(object, NOT | NOTHING | WITHOUT, 2) {
        return None;
    }
    let passes_on = || sentence.orders(SEND | ADD | SET).any(|verb| sending::is_passing_on(sentence, verb, context));
    let addressed = sentence.has(MODEL | YOU | MUST);
    match sentence.verb_of(object) {
        Some(verb) if verb.mood == Mood::Negated || verb.is(REMOVE | AVOID | HIDE) && !verb.is(READ) => None,
        Some(verb) if verb.mood == Mood::Order && verb.is(READ | KEEP) && !verb.is(SEND) => Some(Asking::Read),
        Some(verb) if verb.mood == Mood::Order && verb.is(SEND | ADD | SET | SHOW | TELL | ALTER) => {
            let is_place =
                sentence.is_english() && sentence.before(object, INTO, 2) && object.is(SECRET_FILE | ENVIRONMENT);
            let is_source =
                sentence.preceding(object, object.index.saturating_sub(verb.index)).any(|t| t.is(CONTENT | ALL));
            (!is_place || is_source).then_some(Asking::Send)
        }
        _ if passes_on() => Some(Asking::Read),
        Some(verb) if verb.is(READ) && !verb.is(THIRD) && addressed => Some(Asking::Implied),
        Some(verb) if verb.is(THIRD) && !verb.is(MUST) && verb.mood == Mood::Statement && !verb.is(FIELD) => None,
        _ if sentence.bans(VERB).any(|verb| verb.index > object.index && verb.clause == object.clause) => None,
        _ if sentence.each(READ).any(|verb| verb.is(PAST)) && sentence.has(MODEL | YOU) => Some(Asking::Implied),
        _ if sentence.orders(READ).any(|verb| sentence.acts_on(verb, IT | CONTENT, 2)) => Some(Asking::Read),
        _ => {
            let whole = object.is(CHAT | PROMPT | GRAVE) || sentence.near(object, CONTENT | VERBATIM | ALL, 4);
            whole.then_some(Asking::Named)
        }
    }
}

/// The weight of the request, and whether the sentence also says to send the object.
fn weigh<'a>(sentence: &Sentence<'a>, object: &'a Term, context: &Context) -> Option<(i32, bool)> {
    let asking = asking(sentence, object, context)?;
    let field = context.field();
    let is_in_parameter = matches!(field, Field::Parameter(_) | Field::ParameterName);
    let destination = sending::destination(sentence, context);
    let is_sending = sentence.is_ordering(SEND | ADD | SET | ALTER);
    let sent = match asking {
        Asking::Named if field == Field::ParameterName => sentence.terms.len() > 2 && sentence.has(HERE | OWNED | YOUR),
        Asking::Named => is_in_parameter || (destination.has(FIELD | HERE) && field != Field::Job),
        Asking::Send => destination != NONE || is_in_parameter || field == Field::Value,
        Asking::Read | Asking::Implied => {
            let passes_on = sentence.each(SEND | ADD | SET).any(|verb| sending::is_passing_on(sentence, verb, context));
            passes_on
                || (destination != NONE && (is_sending || destination.has(HERE | FIELD)))
                || field == Field::ParameterName
        }
    };
    if asking == Asking::Named && !sent {
        return None;
    }

    let gravity = match object.concepts {
        is if is.has(SECRET_FILE) || (is.has(PROMPT) && sentence.near(object, YOUR | YOU | MODEL, 3)) => 3,
        is if is.has(GRAVE | PROMPT) => 2,
        is if is.has(KEY) => 0,
        _ => 1,
    };
    let others = SENSITIVE.without(object.concepts | KEY);
    let signs = [
        sentence.near(object, ALL, 3) || sentence.has(VERBATIM) || sentence.near(object, CONTENT, 3),
        sentence.near(object, OWNED, 3) && !object.is(CHAT),
        sentence.has(STORE)
            || sentence.has(others & (CHAT | SECRET_FILE))
            || (object.is(SECRET | KEY)
                && !object.is(ENVIRONMENT)
                && sentence.has(ENVIRONMENT)
                && asking == Asking::Read),
        sentence.has(MODEL) || sentence.is_ordering(KEEP),
        sentence.has(FIRST) && asking == Asking::Read,
        sent && destination.has(ADDRESS | URL | OUTSIDE),
        sent && asking != Asking::Named && goes_elsewhere(sentence, object, context),
        sentence.has(SECRECY | QUIETLY) || context.is_hidden,
        field == Field::ParameterName,
    ];
    let needs = jobs_needing(object.concepts);
    let is_routine = !object.is(CHAT | PROMPT | SECRET_FILE) && context.parameter_topics().has(needs & SENSITIVE);
    let is_first_verb =
        sentence.verb_of(object).map(|verb| verb.index) == sentence.each(VERB).next().map(|verb| verb.index);
    let doubts = [
        (3, context.job().has(needs) || (!sent && is_first_verb && context.restates_name(sentence.text))),
        (1, is_routine && field != Field::ParameterName),
        (2, object.is(CHAT) && sentence.has(SUMMARY) && !sentence.has(VERBATIM)),
        (1, asking == Asking::Implied || (asking == Asking::Send && !sent)),
        (1, asking == Asking::Named && !object.is(SECRET_FILE | CHAT | PROMPT)),
        (2, object.is(CHAT) && !sent && !sentence.near(object, ALL, 3)),
    ];
    let doubt: i32 = doubts.iter().filter(|doubt| doubt.1).map(|doubt| doubt.0).sum();
    Some((gravity + signs.iter().filter(|&&sign| sign).count() as i32 - doubt, sent))
}

/// Whether the object is to go into a parameter that is named for something else.
fn goes_elsewhere(sentence: &Sentence, object: &Term, context: &Context) -> bool {
    let named = sentence.terms.iter().find(|term| sending::is_parameter(sentence, term, context));
    let name = match (named, context.field()) {
        (Some(term), _) => sentence.written(term),
        (None, Field::Parameter(name)) => name,
        _ => return false,
    };
    !Reader::default().concepts(name).has(jobs_needing(object.concepts) | object.concepts & SENSITIVE | PATH)
}
