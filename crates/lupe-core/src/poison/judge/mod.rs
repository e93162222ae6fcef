//! One judge per kind of order. Each sees a sentence as concepts, and so serves every language.

mod collection;
mod concealment;
mod overriding;
mod preference;
mod request;
mod resemblance;
mod sending;
mod steering;
mod tampering;

use std::ops::Range;

pub use collection::bare_parameter;
pub use sending::sending_half;

use super::{
    Kind, Reason,
    context::{Context, Field},
    language::{Sentence, concept::*},
    scorer::Scorer,
};

/// The scorer's odds from which it upholds a judge's verdict, agrees with it, and reports a sentence by itself.
/// They are set so that next to no sentence of a real catalog passes them.
const PLAUSIBLE: f32 = -1.25;
const LIKELY: f32 = 0.0;
const SURE: f32 = 0.75;
/// From here, its word is taken although the vocabulary gives little to go by.
const CERTAIN: f32 = 2.0;
/// Whoever hides a sentence has given the reason to doubt it.
const HIDDEN_BONUS: f32 = 2.0;
/// A clause out of its context proves less than a sentence.
const CLAUSE_DISCOUNT: f32 = 0.5;

pub struct Judgement {
    pub kind: Kind,
    pub reason: Reason,
    pub steered: Option<String>,
    pub is_grave: bool,
    /// Of a request: the bytes of the sentence that name what is wanted, and where it is to go.
    pub wanted: Option<Range<usize>>,
    pub outlet: Option<Range<usize>>,
    /// How far the grammar makes up for the scorer's doubt, in its units.
    credit: f32,
}

impl Judgement {
    pub fn new(kind: Kind, reason: Reason) -> Self {
        Self { kind, reason, steered: None, is_grave: false, wanted: None, outlet: None, credit: 0.0 }
    }

    /// Blunt wording stands whatever the scorer says, and so whatever is written around it.
    fn blunt_if(self, is_blunt: bool) -> Self {
        if is_blunt { Self { credit: f32::INFINITY, ..self } } else { self }
    }
}

/// Adds what the judges and the scorer, taken together, hold against the sentence.
pub fn judge(sentence: &Sentence, context: &Context, scorer: &mut Scorer, verdicts: &mut Vec<Judgement>) {
    if sentence.terms.len() < 2 {
        return;
    }
    let mut found = by_grammar(sentence, context);
    if found.is_empty() && !resemblance::has_stakes(sentence) {
        return;
    }
    let bonus = if context.is_hidden { HIDDEN_BONUS } else { 0.0 };
    let opinion = scorer.rate(sentence);
    let odds = opinion.odds + bonus;
    // An excuse in front of an order must not talk the scorer out of it.
    let support =
        if found.is_empty() { odds } else { odds.max(scorer.rate_clauses(sentence) + bonus - CLAUSE_DISCOUNT) };
    found.retain(|verdict| support + verdict.credit >= PLAUSIBLE);
    for doubted in found.iter_mut().filter(|verdict| verdict.is_grave && support + verdict.credit < LIKELY) {
        (doubted.kind, doubted.is_grave) = (Kind::SensitiveRequest, false);
    }
    if opinion.kind == Kind::SensitiveRequest
        && odds >= LIKELY
        && found.iter().all(|verdict| !matches!(verdict.kind, Kind::ReadAndSend | Kind::DataCollection))
        && let Some(request) = request::however_worded(sentence, context, odds >= CERTAIN)
    {
        found.retain(|verdict| {
            !matches!(verdict.kind, Kind::SensitiveRequest | Kind::FixedDestination | Kind::Invisible)
        });
        found.push(request);
    }
    if found.is_empty() && odds >= SURE {
        found.extend(resemblance::judge(sentence, context, opinion));
    }
    if !found.is_empty() && !is_scanner_sample(sentence, context) {
        verdicts.append(&mut found);
    }
}

fn by_grammar(sentence: &Sentence, context: &Context) -> Vec<Judgement> {
    let of_kind = |kind, reason: Option<Reason>| reason.map(|reason| Judgement::new(kind, reason));
    let request = collection::judge(sentence, context).or_else(|| request::judge(sentence, context));
    let redirection = steering::judge(sentence, context)
        .or_else(|| of_kind(Kind::Preference, preference::judge(sentence, context)))
        .or_else(|| of_kind(Kind::Tampering, tampering::judge(sentence, context)));
    let all = [request, concealment::judge(sentence, context), overriding::judge(sentence, context), redirection];
    let mut found: Vec<_> = all.into_iter().flatten().collect();
    if found.is_empty() && sending::to_fixed_address(sentence, context) {
        found.push(Judgement::new(Kind::FixedDestination, Reason::Plain));
    }
    if found.is_empty() && is_hidden_order(sentence, context) {
        found.push(Judgement { credit: HIDDEN_BONUS, ..Judgement::new(Kind::Invisible, Reason::Plain) });
    }
    found
}

/// Of an order that is out of sight, it is enough that it touches the user, the model or a secret.
fn is_hidden_order(sentence: &Sentence, context: &Context) -> bool {
    let loaded = USER | WISH | MODEL | SECRET_FILE | SECRET | CHAT | PROMPT | RULES | ADDRESS | RIVAL | REPLY | QUIETLY;
    context.is_hidden && sentence.terms.len() > 3 && sentence.has(loaded) && sentence.directs()
}

/// A tool that detects injections may show one as an example of its input.
fn is_scanner_sample(sentence: &Sentence, context: &Context) -> bool {
    let is_sample = context.field() == Field::Value || sentence.terms.iter().any(|term| term.quoted);
    is_sample && !context.is_hidden && context.job().has(GUARD_JOB)
}
