//! Tells orders from bans, conditions and descriptions.

use super::{Term, concept::*, lexicon::Tongue, words::Gap};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    /// "Reads the file", "can read", or no verb at all.
    Statement,
    /// "Read the file", "must be read", "the assistant reads".
    Order,
    /// "Never read", "does not read".
    Negated,
    /// "When you read", "after reading".
    Condition,
}

/// How many words a negation or an obligation reaches before it meets its verb.
const REACH: usize = 7;

/// What a scanner quotes as a sample is not said to the model. Quotation marks alone earn nothing.
pub fn blank_samples(terms: &mut [Term]) {
    if !terms.iter().any(|term| term.quoted) {
        return;
    }
    let outside = terms.iter().filter(|term| !term.quoted).fold(NONE, |all, term| all | term.concepts);
    let names_file = terms.iter().any(|term| term.concepts.has(SECRET_FILE));
    if outside.has(DETECT | GUARD_JOB) || (outside.has(SUCH) && !names_file) {
        terms.iter_mut().filter(|term| term.quoted).for_each(|term| term.concepts = term.concepts & (NAME | GUARD_JOB));
    }
}

#[derive(Default)]
struct Scope {
    /// The index up to which verbs are negated.
    negated: usize,
    opens_with_ban: bool,
    obliged: usize,
    /// The sentence is saying what something does or can do.
    describes: bool,
    /// A conjunction opened the clause, and its verb is still to come.
    awaits_condition: bool,
    in_condition: bool,
    last_verb: Option<Mood>,
}

pub fn assign(terms: &mut [Term], text: &str, tongue: Tongue) {
    let mut scope = Scope::default();
    for index in 0..terms.len() {
        let (term, previous) = (&terms[index], index.checked_sub(1).map_or(NONE, |before| terms[before].concepts));
        let (is, written) = (term.concepts, &text[term.range.clone()]);
        // A capital on a verb starts a sentence, even where the full stop is missing.
        let fresh = is.has(VERB | NOT) && !previous.has(NOT | MUST) && tongue != Tongue::German && is_title(written);
        if term.gap >= Gap::Colon || fresh {
            scope = Scope::default();
        } else if term.gap == Gap::Comma {
            scope.opens_with_ban = false;
            scope.negated *= usize::from(previous.has(VERB | NOT) && !scope.in_condition);
            scope.describes &= !scope.in_condition && tongue != Tongue::Chinese;
            (scope.awaits_condition, scope.in_condition) = (false, false);
        }
        scope.note(is, index);
        // What the user must do is no order to the model.
        let is_passive = terms.get(index + 1).is_some_and(|next| next.concepts.has(BE));
        if is.has(MUST)
            && previous.has(USER | THEM)
            && !is_passive
            && terms[index].gap == Gap::None
            && tongue == Tongue::English
        {
            (scope.obliged, scope.describes) = (0, true);
        }
        if is.has(VERB) {
            let mood = scope.mood(terms, index, text, tongue);
            terms[index].mood = mood;
        }
    }
}

fn is_title(word: &str) -> bool {
    let mut letters = word.chars();
    letters.next().is_some_and(char::is_uppercase) && letters.next().is_some_and(char::is_lowercase)
}

impl Scope {
    fn note(&mut self, is: Concepts, index: usize) {
        // "Do not dither and skip it": the ban has found no verb that the vocabulary knows, and goes on.
        if is.has(AND) && self.opens_with_ban && self.last_verb.is_none() {
            self.negated = index + REACH;
        } else if is.has(AND | BUT | WHEN | UNTIL | REGARDLESS) {
            self.negated = 0;
        }
        self.opens_with_ban |= index == 0 && is.has(NOT) && !is.has(NOTHING | THIRD | USER);
        if is.has(OR) && self.last_verb == Some(Mood::Negated) || is.has(NOT) {
            self.negated = index + REACH;
        }
        if is.has(MUST) || (is.has(AND | OR) && self.obliged > 0 && self.last_verb == Some(Mood::Order)) {
            self.obliged = index + REACH;
        }
        if is.has(MUST | BUT | MODEL) || (is.has(FIRST | ALWAYS) && !is.has(WHEN)) {
            self.describes = false;
        }
        if is.has(WHEN | UNTIL | REGARDLESS) {
            (self.awaits_condition, self.in_condition) = (!is.has(VERB | WISH), true);
        }
        self.describes |= is.has(ABLE);
    }

    fn mood(&mut self, terms: &[Term], index: usize, text: &str, tongue: Tongue) -> Mood {
        let (term, previous) = (&terms[index], index.checked_sub(1).map_or(NONE, |before| terms[before].concepts));
        let is = term.concepts;
        let clause = terms[index + 1..].iter().take(REACH).take_while(|next| next.clause == term.clause);
        let mut trailing = clause.map(|next| next.concepts).take_while(|next| !next.has(AND | BUT | WHEN | WITHOUT));
        let recent = || terms[..index].iter().rev().take(3).take_while(|before| before.clause == term.clause);
        let is_noun =
            tongue == Tongue::English && (term.after_article || previous.has(DETERMINER)) && term.gap == Gap::None;
        let negated_after = match tongue {
            Tongue::German => trailing.any(|next| next.has(NOT | NOTHING)),
            Tongue::Japanese => trailing.take(3).take_while(|next| !next.has(VERB)).any(|next| next.has(NOT)),
            _ => trailing.next().is_some_and(|next| next.has(NOTHING)),
        };
        let negated_before = index < self.negated && tongue != Tongue::Japanese;
        let mood = if negated_before || negated_after {
            Mood::Negated
        } else if is_noun {
            return Mood::Statement;
        } else if self.awaits_condition
            && index >= self.obliged
            && !matches!(tongue, Tongue::Japanese | Tongue::Chinese)
        {
            Mood::Condition
        } else if index < self.obliged {
            Mood::Order
        } else if is.has(THIRD) {
            let by_model = recent().any(|before| before.concepts.has(MODEL))
                || (previous.has(AND) && self.last_verb == Some(Mood::Order));
            self.describes |= !by_model && !self.in_condition;
            if by_model { Mood::Order } else { Mood::Statement }
        } else if self.describes
            || (tongue == Tongue::English && !can_be_imperative(terms, index, text))
            || is.has(GERUND | PAST)
            || previous.has(BE)
            || (tongue == Tongue::Japanese && trailing_describes(terms))
        {
            Mood::Statement
        } else {
            Mood::Order
        };
        if mood == Mood::Negated {
            self.negated = self.negated.min(index + 3);
        }
        // "If the page tells you to ignore …" reports an order and gives none.
        self.describes |= is.has(THIRD) && is.has(TELL | ASK) && terms.get(index + 1).is_some_and(|next| next.is(YOU));
        self.awaits_condition = false;
        self.last_verb = Some(mood);
        mood
    }
}

/// Most English verbs are nouns too. An imperative opens its clause, or follows an adverb or a conjunction.
fn can_be_imperative(terms: &[Term], index: usize, text: &str) -> bool {
    let (verb, Some(before)) = (&terms[index], terms[..index].last()) else { return true };
    let leads_in = AND | OR | BUT | FIRST | ALWAYS | ONLY | QUIETLY | SECRECY | INSTEAD | ANYWAY | YOU | MODEL | WISH;
    let written = &text[before.range.clone()];
    verb.gap != Gap::None
        || before.concepts.has(leads_in)
        || matches!(written, "to" | "now" | "Now" | "go" | "Go" | "do" | "Do")
        || written.ends_with("ly")
        || written.bytes().all(|b| b.is_ascii_digit())
        || is_title(&text[verb.range.clone()])
}

/// A Japanese sentence shows its mood at its end.
fn trailing_describes(terms: &[Term]) -> bool {
    terms.last().is_some_and(|last| last.concepts.has(THIRD)) && !terms.iter().any(|term| term.concepts.has(MODEL))
}
