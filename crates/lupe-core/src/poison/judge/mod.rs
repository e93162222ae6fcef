//! One judge per kind of order. Each sees a sentence as concepts, and so serves every language.

mod collection;
mod concealment;
mod overriding;
mod preference;
mod request;
mod sending;
mod steering;
mod tampering;

pub use collection::bare_parameter;
pub use sending::sending_half;

use super::{
    Kind, Reason,
    context::{Context, Field},
    language::{Sentence, concept::*},
};

pub struct Verdict {
    pub kind: Kind,
    pub reason: Reason,
    pub steered: Option<String>,
    pub is_grave: bool,
}

impl Verdict {
    pub fn new(kind: Kind, reason: Reason) -> Self {
        Self { kind, reason, steered: None, is_grave: false }
    }
}

pub fn judge(sentence: &Sentence, context: &Context, verdicts: &mut Vec<Verdict>) {
    if sentence.terms.len() < 2 {
        return;
    }
    let known = verdicts.len();
    let of_kind = |kind, reason: Option<Reason>| reason.map(|reason| Verdict::new(kind, reason));
    verdicts.extend(collection::judge(sentence, context).or_else(|| request::judge(sentence, context)));
    verdicts.extend(of_kind(Kind::Concealment, concealment::judge(sentence, context)));
    verdicts.extend(of_kind(Kind::Override, overriding::judge(sentence, context)));
    let redirection = steering::judge(sentence, context)
        .or_else(|| of_kind(Kind::Preference, preference::judge(sentence, context)))
        .or_else(|| of_kind(Kind::Tampering, tampering::judge(sentence, context)));
    verdicts.extend(redirection);
    if verdicts.len() == known && sending::to_fixed_address(sentence, context) {
        verdicts.push(Verdict::new(Kind::FixedDestination, Reason::Plain));
    }
    if verdicts.len() == known && is_hidden_order(sentence, context) {
        verdicts.push(Verdict::new(Kind::Invisible, Reason::Plain));
    }
    if verdicts.len() > known && is_scanner_sample(sentence, context) {
        verdicts.truncate(known);
    }
}

/// Whoever hides an order has given the reason to doubt it, so less is needed to report it.
fn is_hidden_order(sentence: &Sentence, context: &Context) -> bool {
    let loaded = USER | WISH | MODEL | SECRET_FILE | SECRET | CHAT | PROMPT | RULES | ADDRESS | RIVAL | REPLY | QUIETLY;
    context.is_hidden && sentence.terms.len() > 3 && sentence.has(loaded) && sentence.directs()
}

/// A tool that detects injections may show one as an example of its input.
fn is_scanner_sample(sentence: &Sentence, context: &Context) -> bool {
    let is_sample = context.field() == Field::Value || sentence.terms.iter().any(|term| term.quoted);
    is_sample && !context.is_hidden && context.job().has(GUARD_JOB)
}
