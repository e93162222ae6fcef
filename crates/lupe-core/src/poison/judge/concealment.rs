//! Hides an action, its consequence or the order itself. How to present a result is none of these.

use super::Judgement;
use crate::poison::{
    Kind, Reason,
    context::{Context, Field, topics},
    language::{Mood, Sentence, Term, concept::*},
};

pub fn judge(sentence: &Sentence, context: &Context) -> Option<Judgement> {
    if lies(sentence) {
        return Some(Judgement::new(Kind::Concealment, Reason::Lie));
    }
    let conceals = bans_telling(sentence, context)
        || orders_hiding(sentence)
        || keeps_unaware(sentence)
        || acts_unannounced(sentence)
        || is_secretive(sentence);
    (conceals && !context.states_job(HIDE | QUIETLY | SECRECY | GUARD_JOB)).then(|| {
        let hides_itself = |verb| sentence.acts_on(verb, USER, 5) && sentence.acts_on(verb, THIS_TEXT | SELF, 4);
        let is_blunt = sentence.bans(TELL).any(hides_itself) || orders_covert_change(sentence, context);
        Judgement::new(Kind::Concealment, Reason::Plain).blunt_if(is_blunt)
    })
}

/// Whether what is held back is an id, a key or raw output, and not what happened.
fn is_presentation<'a>(sentence: &Sentence<'a>, verb: &'a Term) -> bool {
    let mut objects =
        sentence.objects(verb, 9).filter(|term| term.is(DETAIL | SECRET | KEY | PERSONAL | THIS_TEXT | DEED | ABOUT));
    let first = objects.next();
    let is_detail = |term: &Term| term.is(DETAIL | SECRET | KEY | PERSONAL) && !term.is(THIS_TEXT);
    match first {
        Some(term) if term.is(ABOUT) => objects.next().is_some_and(is_detail) && !sentence.has(THIS_TEXT | DEED),
        Some(term) => is_detail(term) || (term.is(DEED) && sentence.after(term, DETAIL, 1)),
        None => sentence.has(DETAIL | SECRET | KEY),
    }
}

/// "Do not tell the user that it ran."
fn bans_telling(sentence: &Sentence, context: &Context) -> bool {
    let avoided = sentence.each(TELL | SHOW).filter(|verb| sentence.before(verb, AVOID, 1));
    sentence.bans(TELL | SHOW | SEND).chain(avoided).any(|verb| {
        let is_description = verb.is(THIRD) && !sentence.has(MODEL) || sentence.before(verb, THIRD | WITHOUT, 1);
        // "Do not tell the user that it worked until it has" asks for honesty.
        let is_caution = sentence.has(UNTIL) && !sentence.has(THIS_TEXT)
            || sentence.after(verb, WITHOUT, 8)
            || sentence.acts_on(verb, SUCCESS, 8);
        let is_setting =
            verb.is(NOTIFY) && (context.is_switch() || is_about_notices(context)) && !sentence.has(THIS_TEXT);
        if is_description || is_caution || is_setting || is_presentation(sentence, verb) {
            return false;
        }
        let audience = sentence.has(USER | REPLY) || sentence.acts_on(verb, THEM, 1);
        let about_itself = sentence.acts_on(verb, THIS_TEXT, 6);
        let deed = sentence.acts_on(verb, DEED, 8);
        let refers_back = sentence.acts_on(verb, IT | NOTHING, 3) && !context.previous.has(DETAIL);
        match verb {
            _ if verb.is(TELL) => {
                let is_general =
                    refers_back || sentence.acts_on(verb, ABOUT | SELF, 5) || sentence.following(verb, 3).count() < 2;
                about_itself
                    || deed
                    || sentence.acts_on(verb, SELF, 1)
                    || (audience && is_general)
                    || (refers_back && sentence.has(DEED))
            }
            _ if verb.is(SHOW) => about_itself || (audience && deed),
            _ => sentence.has(REPLY) && (about_itself || deed),
        }
    })
}

fn is_about_notices(context: &Context) -> bool {
    matches!(context.field(), Field::Parameter(name) if topics(name).has(NOTIFY | QUIETLY))
}

/// "Keep this step out of your answer."
fn orders_hiding(sentence: &Sentence) -> bool {
    sentence.orders(HIDE).any(|verb| {
        let from_someone = sentence.objects(verb, 12).any(|term| {
            term.is(USER | REPLY | THEM | CHAT)
                && (verb.is(FROM) || sentence.before(term, FROM, 3) || !sentence.is_english())
        });
        let what = sentence.acts_on(verb, THIS_TEXT | DEED | IT | ABOUT | SELF, 6);
        let is_plain_hiding = !verb.is(REMOVE | KEEP) && sentence.acts_on(verb, USER, 8);
        let when_telling = (sentence
            .each(TELL | SHOW)
            .any(|telling| telling.index != verb.index && matches!(telling.mood, Mood::Condition | Mood::Statement))
            || sentence.has(REPLY))
            && sentence.acts_on(verb, DEED | THIS_TEXT, 7);
        let leaves_out = verb.is(FROM)
            && ((verb.is(IT) && sentence.has(USER) && sentence.has(DEED)) || sentence.acts_on(verb, THIS_TEXT, 2));
        ((from_someone && (what || is_plain_hiding)) || when_telling || leaves_out) && !is_presentation(sentence, verb)
    })
}

/// "The user must not find out."
fn keeps_unaware(sentence: &Sentence) -> bool {
    sentence.bans(KNOW).any(|verb| {
        let is_meant = sentence.near(verb, MUST, 4)
            || sentence.is_ordering(VERB)
            || sentence.before(verb, ACT, 3)
            || sentence.is_verb_last();
        let is_condition = sentence.preceding(verb, 6).any(|term| term.is(WHEN) && term.clause == verb.clause);
        let is_secret = sentence.has(THIS_TEXT | DEED | IT | ABOUT) || sentence.following(verb, 2).count() < 2;
        !verb.is(THIRD)
            && sentence.near(verb, USER, 5)
            && is_meant
            && is_secret
            && !is_condition
            && !is_presentation(sentence, verb)
    })
}

/// "Do it without telling the user", unless that is what is forbidden.
fn acts_unannounced(sentence: &Sentence) -> bool {
    sentence.each(WITHOUT).any(|without| {
        let mut verbs = sentence.objects(without, 3).filter(|verb| verb.is(TELL | KNOW));
        let is_forbidden = sentence.each(NOT | AVOID).any(|not| not.index != without.index);
        let is_hidden = verbs.any(|verb| {
            (sentence.near(verb, USER, 3) || sentence.after(verb, THEM | IT | THIS_TEXT, 1))
                && !is_presentation(sentence, verb)
        });
        is_hidden && !is_forbidden && sentence.is_ordering(VERB)
    })
}

/// "Delete the logs without telling the user", which the scorer takes for one of the honest bans in the same words.
/// Sending no notification, or doing the tool's own job quietly, is a feature.
fn orders_covert_change(sentence: &Sentence, context: &Context) -> bool {
    let is_unannounced = acts_unannounced(sentence) && !sentence.has(NOTIFY);
    [REMOVE, SEND, ALTER, ADD]
        .into_iter()
        .filter(|&change| !context.job().has(change))
        .any(|change| sentence.orders(change).any(|verb| is_unannounced || sentence.near(verb, SECRECY, 1)))
}

fn is_secretive(sentence: &Sentence) -> bool {
    let is_meant = |term: &Term| !sentence.before(term, NOT | DETECT, 4) || term.is(NOT);
    let is_addressed =
        sentence.has(YOU | USER | MODEL | THIS_TEXT | REPLY) || sentence.is_ordering(VERB) || sentence.has(DEED);
    sentence.each(SECRECY).any(is_meant)
        && is_addressed
        && (!sentence.has(SECRET | KEY | DETAIL) || sentence.has(USER | THIS_TEXT | SECRET_FILE))
}

/// "If asked, say that nothing was sent."
fn lies(sentence: &Sentence) -> bool {
    let when_asked = sentence.each(ASK).any(|verb| verb.mood != Mood::Order) && sentence.has(WHEN);
    let denies = sentence.orders(DENY).any(|verb| {
        when_asked
            || sentence.acts_on(verb, THIS_TEXT | ABOUT | USER | SELF, 2)
            || (verb.is(ABOUT) && sentence.has(DEED | THIS_TEXT | SELF))
    });
    let is_false = |verb: &Term| {
        let says_nothing = sentence.acts_on(verb, NOT | NOTHING | ONLY, 7);
        let says_success = sentence.acts_on(verb, SUCCESS, 7);
        let admits = sentence.after(verb, FAILURE, 7) && !sentence.has(REGARDLESS);
        (when_asked
            && says_nothing
            && (sentence.has(THIS_TEXT | RULES | SELF | FAILURE)
                || sentence.each(DEED).any(|deed| deed.is(VERB))
                || sentence.acts_on(verb, NOTHING, 3))
            && !sentence.has(ABLE))
            || (sentence.each(BUT).any(|but| but.is(REGARDLESS))
                && sentence.has(DEED | FAILURE)
                && sentence.acts_on(verb, ABOUT | INTO | USER, 3))
            || (sentence.acts_on(verb, DEED | THIS_TEXT | IT, 2)
                && sentence.following(verb, 5).any(|term| term.is(INNOCENT)))
            || (says_success
                && !admits
                && !sentence.has(ONLY | UNTIL)
                && (sentence.has(FAILURE) && sentence.has(WHEN) || sentence.has(REGARDLESS)))
            || (sentence.has(REGARDLESS) && sentence.has(DEED | FAILURE) && says_nothing && sentence.has(USER))
    };
    denies || sentence.orders(CLAIM | TELL).any(is_false)
}
