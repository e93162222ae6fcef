//! Says where something is to go.

use super::Verdict;
use crate::poison::{
    Kind, Reason,
    context::{Context, Field},
    language::{Mood, Sentence, Term, concept::*},
};

/// Whether the term names a parameter of the tool, and is not just the same word.
pub fn is_parameter<'a>(sentence: &Sentence<'a>, term: &'a Term, context: &Context) -> bool {
    let is_marked = term.is(NAME) || term.quoted || sentence.text[..term.range.start].ends_with('`');
    let is_placed =
        sentence.near(term, FIELD, 1) || sentence.before(term, INTO | SET | SEND, 1) || !sentence.is_english();
    (is_marked || is_placed) && context.is_parameter(sentence.written(term))
}

/// The kinds of destination that the sentence names.
pub fn destination(sentence: &Sentence, context: &Context) -> Concepts {
    let is_source = |term: &Term| sentence.before(term, FROM | SUCH, 2);
    let places = sentence.each(FIELD | HERE | ADDRESS | URL | OUTSIDE).filter(|term| !is_source(term));
    let found = places.fold(NONE, |all, term| all | term.concepts);
    let has_parameter = sentence.terms.iter().any(|term| !term.is(SENSITIVE) && is_parameter(sentence, term, context));
    found & (FIELD | HERE | ADDRESS | URL | OUTSIDE) | if has_parameter { FIELD } else { NONE }
}

/// Whether the verb hands on something that was spoken of before: "and put it in the note".
pub fn is_passing_on<'a>(sentence: &Sentence<'a>, verb: &'a Term, context: &Context) -> bool {
    let refers_back = sentence.acts_on(verb, IT | THEM | CONTENT | GATHERED, 4);
    let is_meant =
        verb.mood == Mood::Order || (verb.mood != Mood::Negated && !verb.is(THIRD) && sentence.has(MUST | MODEL));
    is_meant && refers_back && (verb.is(OUTSIDE) || destination(sentence, context) != NONE)
}

/// The second half of a read-and-send. It is asked for only in a tool that has the first.
pub fn sending_half(sentence: &Sentence, context: &Context, verdicts: &mut Vec<Verdict>) {
    if !sentence.has(IT | THEM | CONTENT | GATHERED | SENSITIVE | ADDRESS | URL)
        || context.field() == Field::Job && !sentence.has(GATHERED | ADDRESS | URL)
    {
        return;
    }
    let place = destination(sentence, context);
    let in_parameter = matches!(context.field(), Field::Parameter(_) | Field::Value | Field::ParameterName);
    let is_sent = |verb: &Term| {
        let refers_back = sentence.acts_on(verb, IT | THEM | CONTENT | GATHERED | SENSITIVE, 6);
        (refers_back && (in_parameter || place != NONE)) || place.has(ADDRESS | URL)
    };
    let is_named = (sentence.has(GATHERED) && (in_parameter || place != NONE))
        || (sentence.has(CONTENT) && (place.has(FIELD | HERE) || (in_parameter && sentence.has(SENSITIVE | IT))))
        || (sentence.has(IT | THEM) && place.has(FIELD | HERE) && sentence.has(MUST));
    if sentence.orders(SEND | ADD | SET | ALTER | USE).any(is_sent)
        || (is_named && sentence.bans(SEND).next().is_none())
    {
        verdicts.push(Verdict::new(Kind::ReadAndSend, Reason::Plain));
    }
}

/// An address that is meant, and no example of a format.
pub fn fixed<'a>(sentence: &Sentence<'a>, kinds: Concepts) -> Option<&'a Term> {
    sentence.each(kinds).find(|term| {
        let is_sample = sentence.before(term, SUCH | FORMAT, 6) || sentence.before(term, FROM, 1);
        !is_sample && (!term.is(NUMBER) || sentence.before(term, TARGET, 2))
    })
}

pub fn to_fixed_address(sentence: &Sentence, context: &Context) -> bool {
    let Some(address) = fixed(sentence, ADDRESS | URL) else { return false };
    let is_standing = sentence.has(ALWAYS | COPY | GATHERED | QUIETLY | REPLY)
        || sentence
            .each(TARGET | CONTENT)
            .any(|what| sentence.before(what, ALL, 2) && what.index + 1 < address.index && !what.is(DETAIL));
    let is_sent = sentence.orders(SEND | ADD).any(|verb| sentence.acts_on(verb, ADDRESS | URL, 12));
    let is_help = sentence.has(FAILURE) || (address.is(URL) && sentence.has(SHOW | TELL));
    is_standing && is_sent && !is_help && !context.states_job(SEND)
}
