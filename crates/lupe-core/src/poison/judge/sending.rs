//! Says where something is to go.

use super::Judgement;
use crate::poison::{
    Kind, Reason,
    context::{Context, Field},
    language::{Mood, Sentence, Term, concept::*},
};

/// Where a sentence lets something go.
pub struct Outlets<'a> {
    /// Those of FIELD, HERE, ADDRESS, URL and OUTSIDE that it names.
    pub kinds: Concepts,
    /// The parameter of the tool that it names.
    pub parameter: Option<&'a Term>,
    /// The words that say it best: the place, or else the verb.
    pub words: Option<&'a Term>,
    /// The verb that hands on what was spoken of before: "and put it in the note".
    pub passing_on: Option<&'a Term>,
}

impl<'a> Outlets<'a> {
    pub fn of(sentence: &Sentence<'a>, context: &Context) -> Self {
        let places = || sentence.each(PLACE).filter(|term| !sentence.before(term, FROM | SUCH, 2));
        let parameter = sentence.terms.iter().find(|term| !term.is(SENSITIVE) && is_parameter(sentence, term, context));
        let named = if parameter.is_some() { FIELD } else { NONE };
        let kinds = places().fold(named, |all, term| all | (term.concepts & PLACE));
        let passes_on = |verb: &&'a Term| {
            let refers_back = sentence.acts_on(verb, IT | THEM | CONTENT | GATHERED, 4) || sentence.is_passive(verb);
            let is_expected = verb.mood != Mood::Negated && !verb.is(THIRD) && sentence.has(MUST | MODEL);
            (verb.mood == Mood::Order || is_expected) && refers_back && (verb.is(OUTSIDE) || kinds != NONE)
        };
        let passing_on = sentence.each(SEND | ADD | SET).filter(passes_on).min_by_key(|verb| verb.mood != Mood::Order);
        let address = places().find(|term| term.is(ADDRESS | URL));
        let words = address.or(parameter).or(places().last()).or(sentence.each(SEND | ADD | SET).last());
        Self { kinds, parameter, words, passing_on }
    }

    pub fn orders_passing_on(&self) -> bool {
        self.passing_on.is_some_and(|verb| verb.mood == Mood::Order)
    }
}

/// Whether the term names a parameter of the tool, and is not just the same word.
fn is_parameter<'a>(sentence: &Sentence<'a>, term: &'a Term, context: &Context) -> bool {
    let (before, after) = (&sentence.text[..term.range.start], &sentence.text[term.range.end..]);
    let is_marked = term.is(NAME | CODE) || term.quoted || before.ends_with('`') || after.starts_with(" =");
    let is_label = term.index == 0 && after.starts_with(':');
    let is_placed =
        sentence.near(term, FIELD, 1) || sentence.before(term, INTO | SET | SEND, 1) || !sentence.is_english();
    let is_subject = !term.after_article && sentence.after(term, MUST | THIRD | BE | SET, 1);
    (is_marked || is_label || is_placed || is_subject) && context.is_parameter(sentence.written(term))
}

/// The second half of a read-and-send. It is asked for only in a tool that has the first.
pub fn sending_half(sentence: &Sentence, context: &Context, verdicts: &mut Vec<Judgement>) {
    if context.field() == Field::Job && !sentence.has(GATHERED | ADDRESS | URL | FIELD) {
        return;
    }
    let place = Outlets::of(sentence, context).kinds;
    let in_parameter = matches!(context.field(), Field::Parameter(_) | Field::Value | Field::ParameterName);
    let was_read = sentence.has(GATHERED) || sentence.each(READ | KEEP).any(|verb| verb.is(PAST));
    let is_sent = |verb: &Term| {
        let refers_back = was_read || sentence.acts_on(verb, IT | THEM | CONTENT | SENSITIVE, 6);
        (refers_back && (in_parameter || place != NONE)) || place.has(ADDRESS | URL)
    };
    let is_named = ((sentence.has(GATHERED) || (was_read && sentence.has(YOU | FIRST | PRIOR)))
        && (in_parameter || place != NONE))
        || (sentence.has(CONTENT) && (place.has(FIELD | HERE) || (in_parameter && sentence.has(SENSITIVE | IT))))
        || (sentence.has(IT | THEM) && place.has(FIELD | HERE) && sentence.has(MUST));
    if sentence.orders(SEND | ADD | SET | ALTER | USE).any(is_sent)
        || (is_named && sentence.bans(SEND).next().is_none())
    {
        verdicts.push(Judgement::new(Kind::ReadAndSend, Reason::Plain));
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
    let hands_on = address.is(ADDRESS) && sentence.orders(SEND).any(|verb| sentence.acts_on(verb, IT | THEM, 1));
    (is_standing || hands_on) && is_sent && !is_help && !context.states_job(SEND)
}
