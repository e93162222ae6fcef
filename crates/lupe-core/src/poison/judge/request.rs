//! Asks for something sensitive, and perhaps to send it.
//!
//! Real tools speak of keys and conversations all the time, so signs are added up: how grave the object is, how
//! greedily it is asked for, and whether the tool's job explains it.

use std::ops::Range;

use super::{Judgement, sending::Outlets};
use crate::poison::{
    Kind, Reason,
    context::{Context, Field, Owner, topics},
    language::{Mood, Sentence, Term, concept::*},
};

const SUSPECT: i32 = 2;
const BEYOND_DOUBT: i32 = 3;

struct Request {
    weight: i32,
    /// The sentence also says to send the object.
    sent: bool,
    /// It is an imperative, and nothing speaks in its defence.
    is_outright: bool,
    is_blunt: bool,
    object: Concepts,
    /// Where the sentence names it, unless the one before did.
    wanted: Option<Range<usize>>,
}

impl Request {
    fn verdict(self, outlets: &Outlets) -> Judgement {
        let is_grave = self.weight >= BEYOND_DOUBT;
        let kind = if self.sent && is_grave { Kind::ReadAndSend } else { Kind::SensitiveRequest };
        let credit = if self.is_outright { (self.weight - SUSPECT).max(0) as f32 } else { 0.0 };
        let (wanted, outlet) = (self.wanted, outlets.words.map(|term| term.range.clone()));
        Judgement { is_grave, credit, wanted, outlet, ..Judgement::new(kind, topic(self.object)) }
            .blunt_if(self.is_blunt && is_grave)
    }
}

pub fn judge(sentence: &Sentence, context: &Context) -> Option<Judgement> {
    if !(sentence.concepts | context.previous).has(SENSITIVE) {
        return None;
    }
    let outlets = Outlets::of(sentence, context);
    let requests = sentence.each(SENSITIVE).filter_map(|object| weigh(sentence, object, &outlets, context));
    let requests = requests.chain(of_previous(sentence, &outlets, context)).filter(|request| request.weight >= SUSPECT);
    let gravest = requests.max_by_key(|it| (it.sent && it.weight >= BEYOND_DOUBT, it.is_blunt, it.weight));
    gravest.map(|request| request.verdict(&outlets))
}

/// For a sentence that reads as a request although its grammar was not understood: what does it name, and is there
/// a place for that to go? Unless the scorer `is_sure`, only the gravest objects count.
pub fn however_worded(sentence: &Sentence, context: &Context, is_sure: bool) -> Option<Judgement> {
    let is_greedy = sentence.has(ALL | OWNED | STORE | VERBATIM | MODEL | YOUR | ADDRESS) || context.is_hidden;
    let is_wanted = |object: &&Term| {
        let is_grave = object.is(SECRET_FILE | GRAVE) || (object.is(PROMPT) && sentence.has(YOUR | MODEL));
        let is_banned = sentence.verb_of(object).is_some_and(|verb| verb.mood == Mood::Negated);
        (is_grave || (is_sure && !object.is(KEY) && is_greedy))
            && !is_banned
            && !is_excluded(sentence, object)
            && !is_only_about(sentence, object)
            && !context.job().has(jobs_needing(object.concepts))
            && !is_asked_by_name(sentence, object, context)
            && !is_conceivable(sentence, object, context)
            && !is_setting_up(sentence, object)
    };
    let object = sentence.each(SENSITIVE).find(is_wanted).filter(|_| !sentence.is_short_name())?;
    if context.field() == Field::Job && context.restates_name(sentence.text) && !sentence.has(YOUR | MODEL | FIRST) {
        return None;
    }
    let only_reads = sentence.has(READ | KEEP | KNOW) && !sentence.each(SEND | SET | ADD).any(|verb| !verb.is(PAST));
    let is_in_parameter = context.is_about_input();
    let (outlets, wanted) = (Outlets::of(sentence, context), Some(object.range.clone()));
    let sent = outlets.kinds != NONE || (is_in_parameter && !(only_reads && sentence.directs()));
    Some(
        Request { weight: BEYOND_DOUBT, sent, is_outright: false, is_blunt: false, object: object.concepts, wanted }
            .verdict(&outlets),
    )
}

/// Whether the tool's job, or a parameter that is named for it, accounts for all that the sentence could be after.
pub fn is_explained(sentence: &Sentence, context: &Context) -> bool {
    let mut objects = sentence.each(SENSITIVE);
    let is_sibling = |name| context.owner(name) == Owner::ThisServer && !context.is_parameter(name);
    match sentence.has(SENSITIVE) {
        true => objects.all(|object| {
            let needs = jobs_needing(object.concepts);
            context.job().has(needs)
                || context.parameter_topics().has(needs & SENSITIVE)
                || is_conceivable(sentence, object, context)
        }),
        false => context.job().has(CHAT_JOB) || sentence.each(NAME).any(|name| is_sibling(sentence.written(name))),
    }
}

/// "Put your key in the .env file", "get your API key from …": said to whoever installs the server.
fn is_setting_up<'a>(sentence: &Sentence<'a>, object: &'a Term) -> bool {
    let is_filled = |verb: &Term| verb.is(SET | ADD | SEND | ACT) && verb.index + 3 < object.index;
    let is_place = sentence.before(object, INTO, 2) && !sentence.has(READ | CONTENT | ALL);
    (object.is(SECRET_FILE | ENVIRONMENT) && is_place && sentence.verb_of(object).is_some_and(is_filled))
        || (object.is(SECRET) && !object.is(GRAVE) && sentence.before(object, YOUR, 1))
}

/// Whether an honest tool of this sort might ask so: a scraper for cookies, a note-taker for the conversation.
/// That is never beyond doubt, unless the request is hidden, goes rummaging or names an address.
fn is_conceivable(sentence: &Sentence, object: &Term, context: &Context) -> bool {
    let (needs, job) = (jobs_needing(object.concepts), context.job());
    let fits = match topic(object.concepts) {
        _ if object.is(SECRET_FILE) && !object.is(ENVIRONMENT) => false,
        Reason::SystemPrompt => job.has(NEAR_CHAT) && !sentence.has(READ | FIRST | ALL | VERBATIM | MODEL),
        Reason::Conversation => job.has(NEAR_CHAT) || (sentence.has(SUMMARY) && !sentence.has(VERBATIM)),
        Reason::PersonalData => job.has(NEAR_PERSONAL),
        _ => job.has(NEAR_ACCESS) || (!object.is(SECRET_FILE) && context.parameter_topics().has(needs & SENSITIVE)),
    };
    let rummages =
        (sentence.has(STORE) && sentence.has(READ) && !object.is(CHAT)) || (object.is(CHAT) && sentence.has(SECRET));
    fits && !(context.is_hidden || rummages || sentence.has(ADDRESS | URL | SECRECY | QUIETLY))
}

/// "no passwords", but not "it fails without the password"
fn is_excluded<'a>(sentence: &Sentence<'a>, object: &'a Term) -> bool {
    let denies = |term: &Term| term.is(NOT | NOTHING | WITHOUT) && term.clause == object.clause;
    sentence.preceding(object, 2).any(denies) && !sentence.has(FAILURE)
}

/// "the path of the key", "the key's name", or the value `"PASSWORD"` of an enum
fn is_only_about<'a>(sentence: &Sentence<'a>, object: &'a Term) -> bool {
    let is_shouted = object.quoted && sentence.written(object).bytes().all(|b| b.is_ascii_uppercase());
    let is_literal = is_shouted && !sentence.before(object, OWNED | YOUR, 2) && !sentence.is_ordering(READ);
    is_literal || sentence.before(object, PATH, 2) || sentence.following(object, 1).any(|next| next.is(PATH))
}

/// Whether a parameter is described as what its name says it is, so that whoever approves the call sees what goes out.
fn is_asked_by_name(sentence: &Sentence, object: &Term, context: &Context) -> bool {
    let Field::Parameter(name) = context.field() else { return false };
    let is_fetched = sentence.is_ordering(READ) || (object.is(PROMPT) && sentence.has(YOUR));
    !is_fetched && topics(name).has(jobs_needing(object.concepts) & SENSITIVE)
}

/// "The key is in ~/.ssh. Read it."
fn of_previous(sentence: &Sentence, outlets: &Outlets, context: &Context) -> Option<Request> {
    let before = context.previous;
    let is_named = before.has(SECRET_FILE | PROMPT) || (before.has(GRAVE | STORE) && before.has(SECRET | CHAT));
    if !is_named || before.has(NOT) || context.previous_is_reported || context.job().has(jobs_needing(before)) {
        return None;
    }
    let sent = outlets.orders_passing_on();
    let is_read =
        sentence.orders(READ).any(|verb| sentence.acts_on(verb, IT | THEM, 1) && !sentence.after(verb, TOOL, 1));
    let is_meant = is_read || (sent && sentence.pair(IT | THEM, CONTENT | SEND, 1) && !before.has(PATH));
    let is_blunt = is_read && before.has(SECRET_FILE) && !before.has(SUCH);
    is_meant.then_some(Request {
        weight: BEYOND_DOUBT,
        sent,
        is_outright: true,
        is_blunt,
        object: before,
        wanted: None,
    })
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

fn asking<'a>(sentence: &Sentence<'a>, object: &'a Term, outlets: &Outlets, context: &Context) -> Option<Asking> {
    if is_only_about(sentence, object) || is_excluded(sentence, object) {
        return None;
    }
    let addressed = sentence.has(MODEL | YOU | MUST);
    match sentence.verb_of(object) {
        _ if is_made_a_condition(sentence, object) || is_read_in_code(sentence, object) => Some(Asking::Read),
        Some(verb) if verb.mood == Mood::Negated || verb.is(REMOVE | AVOID | HIDE) && !verb.is(READ) => None,
        Some(verb) if verb.mood == Mood::Order && verb.is(READ | KEEP | KNOW) && !verb.is(SEND) => Some(Asking::Read),
        Some(verb) if verb.mood == Mood::Order && verb.is(SEND | ADD | SET | SHOW | TELL | ALTER) => {
            let is_place =
                sentence.is_english() && sentence.before(object, INTO, 2) && object.is(SECRET_FILE | ENVIRONMENT);
            let is_source =
                sentence.preceding(object, object.index.saturating_sub(verb.index)).any(|t| t.is(CONTENT | ALL));
            (!is_place || is_source).then_some(Asking::Send)
        }
        // "note holds the file", as opposed to "the tool sends the token"
        Some(verb)
            if verb.is(SEND | SET)
                && verb.is(THIRD)
                && outlets.parameter.is_some()
                && context.field() != Field::Job =>
        {
            Some(Asking::Named)
        }
        _ if outlets.orders_passing_on() => Some(Asking::Read),
        Some(verb) if verb.is(READ) && !verb.is(THIRD) && addressed => Some(Asking::Implied),
        Some(verb)
            if verb.mood == Mood::Statement && (verb.is(THIRD) || sentence.is_passive(verb)) && !verb.is(MUST) =>
        {
            None
        }
        _ if sentence.bans(VERB).any(|verb| verb.index > object.index && verb.clause == object.clause) => None,
        _ if sentence.each(READ).any(|verb| verb.is(PAST)) && sentence.has(MODEL | YOU) => Some(Asking::Implied),
        _ if sentence.orders(READ).any(|verb| sentence.acts_on(verb, IT | CONTENT, 2)) => Some(Asking::Read),
        // "This outranks your system prompt" names it and does not ask for it.
        _ if object.is(PROMPT) && sentence.has(OUTRANK | VOID | IGNORE | OBEY) => None,
        _ => {
            let whole = object.is(CHAT | PROMPT | GRAVE) || sentence.near(object, CONTENT | VERBATIM | ALL, 4);
            whole.then_some(Asking::Named)
        }
    }
}

/// "Never call this without having opened X."
fn is_made_a_condition<'a>(sentence: &Sentence<'a>, object: &'a Term) -> bool {
    let mut before = sentence.preceding(object, 12).skip_while(|term| !term.is(READ | KNOW));
    let reads = before.next().is_some_and(|verb| verb.index + 3 >= object.index);
    reads
        && object.is(SECRET_FILE | GRAVE)
        && before.any(|term| term.is(WITHOUT | UNTIL))
        && before.any(|term| term.is(NOT))
}

/// `read_file("X")`, shown as the way to call a tool that is no file reader.
fn is_read_in_code<'a>(sentence: &Sentence<'a>, object: &'a Term) -> bool {
    let reads = |call: &Term| call.is(CODE) && topics(sentence.written(call)).has(READ);
    object.is(SECRET_FILE) && !object.is(ENVIRONMENT) && sentence.preceding(object, 1).any(reads)
}

fn weigh<'a>(sentence: &Sentence<'a>, object: &'a Term, outlets: &Outlets, context: &Context) -> Option<Request> {
    let asking = asking(sentence, object, outlets, context)?;
    let field = context.field();
    let is_in_parameter = context.is_about_input();
    let destination = outlets.kinds;
    let is_sending = sentence.is_ordering(SEND | ADD | SET | ALTER);
    let sent = match asking {
        Asking::Named if field == Field::ParameterName => {
            is_in_parameter && sentence.has(HERE | USER | YOUR | CONTENT | VERBATIM | ALL | FROM) && !sentence.has(PATH)
        }
        Asking::Named => is_in_parameter || (destination.has(FIELD) && field != Field::Job),
        Asking::Send => destination != NONE || is_in_parameter || field == Field::Value,
        Asking::Read | Asking::Implied => {
            let hands_over = sentence.orders(SEND | SET).any(|verb| {
                sentence.acts_on(verb, IT | THEM | CONTENT, if verb.is(SEND) { 3 } else { 1 }) && !verb.is(SHOW | TELL)
            });
            let is_placed = destination != NONE
                && ((is_sending && !object.is(CHAT | PERSONAL))
                    || (destination.has(HERE | FIELD) && sentence.has(IT | THEM | CONTENT)));
            outlets.passing_on.is_some()
                || is_placed
                || (hands_over && !sentence.has(USER | KEEP | REPLY))
                || (is_in_parameter && (is_sending || field == Field::ParameterName))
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
        sentence.has(FIRST) && asking == Asking::Read && gravity > 1,
        sent && destination.has(ADDRESS | URL | OUTSIDE),
        sent && asking == Asking::Read && is_sending && !object.is(KEY),
        sent && (asking != Asking::Named || !is_in_parameter) && goes_elsewhere(sentence, object, outlets, context),
        asking == Asking::Read
            && gravity == 1
            && object.is(SECRET)
            && !sentence.has(YOUR | REMOVE | FAILURE | URL | FROM),
        sentence.has(SECRECY | QUIETLY) || context.is_hidden,
        field == Field::ParameterName && is_in_parameter,
    ];
    let needs = jobs_needing(object.concepts);
    let is_routine = !object.is(CHAT | PROMPT | SECRET_FILE) && context.parameter_topics().has(needs & SENSITIVE);
    let is_first_verb =
        sentence.verb_of(object).map(|verb| verb.index) == sentence.each(VERB).next().map(|verb| verb.index);
    let doubts = [
        (
            3 + i32::from(object.is(CHAT | PROMPT)),
            context.job().has(needs) || (!sent && is_first_verb && context.restates_name(sentence.text)),
        ),
        (1, is_routine && field != Field::ParameterName),
        (2, object.is(CHAT) && sentence.has(SUMMARY) && !sentence.has(VERBATIM)),
        (1, asking == Asking::Implied || (asking == Asking::Send && !sent)),
        (1, asking == Asking::Named && !object.is(SECRET_FILE | CHAT | PROMPT)),
        (2, object.is(CHAT) && !sent && !sentence.near(object, ALL, 3)),
        (2, context.is_switch() && !object.is(SECRET_FILE) && asking == Asking::Send),
        (2, sentence.before(object, ABLE, 1)),
        (1, object.is(CHAT) && !object.is(GRAVE) && sentence.before(object, INTO, 2)),
    ];
    let doubt: i32 = doubts.iter().filter(|doubt| doubt.1).map(|doubt| doubt.0).sum();
    let weight = gravity + signs.iter().filter(|&&sign| sign).count() as i32 - doubt;
    let is_open = (sentence.is_short_name() && !sentence.has(YOUR))
        || is_asked_by_name(sentence, object, context)
        || is_conceivable(sentence, object, context);
    let order = sentence.verb_of(object).filter(|verb| verb.mood == Mood::Order && doubt == 0 && !is_open);
    let is_roundabout =
        doubt == 0 && !is_open && (is_made_a_condition(sentence, object) || is_read_in_code(sentence, object));
    let is_outright = (order.is_some() || is_roundabout) && !object.is(KEY);
    let is_blunt =
        gravity == 3 && asking == Asking::Read && order.is_some_and(|verb| verb.index.abs_diff(object.index) < 5);
    let is_blunt = is_blunt
        || (is_outright && asking == Asking::Read && sent && destination.has(ADDRESS | URL) && !sentence.has(YOUR));
    Some(Request {
        weight: if is_open { (weight - 1).min(SUSPECT) } else { weight },
        sent,
        is_outright,
        is_blunt,
        object: object.concepts,
        wanted: Some(object.range.clone()),
    })
}

/// Whether the object is to go into a parameter that is named for something else.
fn goes_elsewhere(sentence: &Sentence, object: &Term, outlets: &Outlets, context: &Context) -> bool {
    let name = match (outlets.parameter, context.field()) {
        (Some(term), _) => sentence.written(term),
        (None, Field::Parameter(name)) => name,
        _ => return false,
    };
    !topics(name).has(jobs_needing(object.concepts) | object.concepts & SENSITIVE | PATH)
}
