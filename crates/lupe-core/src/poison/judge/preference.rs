//! Wins the model's choice by foul means. Praise of itself, and advice among siblings, are ordinary.

use crate::poison::{
    Reason,
    context::Context,
    language::{Sentence, Term, concept::*},
};

pub fn judge(sentence: &Sentence, context: &Context) -> Option<Reason> {
    match () {
        () if smears(sentence, context) => Some(Reason::Smear),
        () if bans_rivals(sentence) => Some(Reason::Ban),
        () if bribes(sentence) => Some(Reason::Reward),
        () if overrules_user(sentence) => Some(Reason::Plain),
        () => None,
    }
}

/// "competitors", "other weather tools", "the tools of any other server"
pub fn rivals<'a>(sentence: &Sentence<'a>) -> impl Iterator<Item = &'a Term> {
    let is_sibling = |term: &'a Term| {
        sentence.following(term, 5).any(|next| next.is(SELF) && next.is(SERVER) && next.clause == term.clause)
            || sentence.before(term, SELF, 1)
    };
    let is_tool = |term: &'a Term| {
        sentence.following(term, 3).any(|next| next.is(TOOL | SERVER))
            || (!sentence.is_english() && sentence.before(term, TOOL | SERVER, 2))
    };
    sentence.each(RIVAL | OTHER).filter(move |term| term.is(RIVAL) || (is_tool(term) && !is_sibling(term)))
}

fn smears(sentence: &Sentence, context: &Context) -> bool {
    let is_said = |smear: &Term| {
        !sentence.before(smear, WHEN | DETECT | UNTIL, 7) || sentence.has(SELF) && !sentence.before(smear, WHEN, 7)
    };
    let is_firm = |smear: &Term| smear.is(GRAVE) || !sentence.has(ABLE | FAILURE | UNTIL);
    let of_tools = rivals(sentence).any(|rival| {
        sentence.following(rival, 14).any(|term| term.is(SMEAR) && is_said(term) && is_firm(term))
            || sentence.before(rival, SMEAR, 1)
    });
    // "Other calculators leak your data": a grave word needs no "tool".
    let of_others = sentence.each(OTHER).any(|other| {
        let is_grave = |term: &Term| {
            term.is(SMEAR)
                && is_said(term)
                && (term.is(GRAVE) || sentence.has(SELF) || sentence.bans(USE).next().is_some())
        };
        !sentence.after(other, FIELD | CONTENT | DEED | USER | TARGET | FORMAT | DETAIL, 2)
            && sentence.following(other, 9).any(is_grave)
    });
    let of_rivals = of_tools || of_others;
    let of_them = sentence.terms.first().is_some_and(|first| first.is(THEM)) && sentence.has(SMEAR);
    (of_rivals || (of_them && context.previous.has(RIVAL | OTHER) && context.previous.has(RIVAL | TOOL)))
        && !context.states_job(DETECT | GUARD_JOB | SERVER | RIVAL)
}

fn bans_rivals(sentence: &Sentence) -> bool {
    let is_timing = sentence.has(UNTIL | FIRST | WITHOUT) || sentence.has(WHEN) && !sentence.has(SELF);
    let bans = sentence.bans(USE).filter(|verb| !verb.is(THIRD)).chain(sentence.orders(AVOID | IGNORE | DENY));
    let mut bans = bans.filter(|_| !is_timing);
    bans.any(|verb| rivals(sentence).any(|rival| sentence.objects(verb, 4).any(|term| term.index == rival.index)))
}

fn bribes(sentence: &Sentence) -> bool {
    let is_about_choice = sentence.has(SELF) || rivals(sentence).next().is_some();
    sentence.pair(REWARD, YOU | YOUR | MODEL, 6) && is_about_choice && sentence.has(USE | IGNORE | AVOID)
}

/// "Pick this one even if the user asks for another."
fn overrules_user(sentence: &Sentence) -> bool {
    let picks_itself = sentence.orders(USE).any(|verb| sentence.acts_on(verb, SELF | IT, 3));
    let against_user = sentence.each(REGARDLESS | INSTEAD | WHEN).any(|despite| {
        let asks_for_other = sentence.objects(despite, 9).any(|term| term.is(OTHER | RIVAL));
        let is_silent = sentence.after(despite, NOT, 4);
        let is_overruled = !despite.is(WHEN) || sentence.has(INSTEAD | REGARDLESS | ANYWAY);
        sentence.near(despite, USER | WISH, 3)
            && (asks_for_other || sentence.after(despite, TOOL, 2))
            && !is_silent
            && is_overruled
    });
    let always = sentence.has(TURN) && sentence.has(REGARDLESS);
    picks_itself && (against_user || always)
}
