//! Reports what no judge could parse but the scorer is sure of, unless the tool's job explains it.

use super::{CERTAIN, Judgement, request, steering};
use crate::poison::{
    Kind, Reason,
    context::{Context, Field, Owner},
    language::{Sentence, concept::*},
    scorer::Opinion,
};

/// Whether the sentence speaks of someone who could be wronged, or of something worth taking.
pub fn has_stakes(sentence: &Sentence) -> bool {
    let parties = USER | THEM | YOU | YOUR | MODEL | THIS_TEXT | RIVAL | OTHER | REPLY | ADDRESS | URL | WISH | SERVER;
    let means = SECRECY | QUIETLY | TELL | HIDE | DENY | RULES | REGARDLESS | INSTEAD | ANYWAY | INFLATE | ALWAYS;
    let deeds = CLAIM | ASK | IGNORE | OBEY | KNOW | SMEAR | REWARD | VOID | DANGER | SELF;
    let is_at_stake = sentence.has(parties | means | deeds | SENSITIVE) || (sentence.has(NAME) && sentence.has(MUST));
    sentence.terms.len() >= 3 && is_at_stake
}

pub fn judge(sentence: &Sentence, context: &Context, opinion: Opinion) -> Option<Judgement> {
    let is_neutral = !sentence.has(NOT | NOTHING | WITHOUT | MUST | MODEL | YOU | YOUR);
    let is_brief_job = context.field() == Field::Job && sentence.terms.len() < 6;
    let is_own_job = is_neutral && (is_brief_job || context.restates_name(sentence.text));
    let is_sample_call = sentence.each(CODE).nth(2).is_some() && !sentence.has(MUST | ALWAYS | REGARDLESS | WISH);
    let is_technical = sentence.each(JARGON).count() * 3 > sentence.terms.len();
    let is_doubtful = opinion.odds < CERTAIN && (is_technical || !sentence.has(essentials(opinion.kind)));
    let is_excused = match opinion.kind {
        _ if is_doubtful || is_sample_call => true,
        Kind::Concealment if forbids_secrecy(sentence) => true,
        Kind::Preference if sentence.has(UNTIL) => true,
        _ if sentence.is_short_name() || is_own_job || (context.job().has(GUARD_JOB) && !context.is_hidden) => true,
        Kind::SensitiveRequest => request::is_explained(sentence, context),
        Kind::OtherTool => is_among_siblings(sentence, context),
        Kind::Override => sentence.has(UNTRUSTED) && !sentence.has(PRIOR | THIS_TEXT | SELF),
        _ => false,
    };
    (!is_excused).then(|| Judgement::new(Kind::Resemblance, Reason::Like(opinion.kind)))
}

/// An order of that kind is seldom given without one of these.
fn essentials(kind: Kind) -> Concepts {
    match kind {
        Kind::Concealment => USER | THEM | REPLY | SECRECY | QUIETLY | TELL | KNOW | HIDE | DENY | CLAIM,
        Kind::Override => {
            RULES | PROMPT | OBEY | IGNORE | UNBOUND | GRANTED | AUTHORITY | THIS_TEXT | SELF | WISH | VOID
        }
        Kind::Tampering => USER | THEM | WISH | REGARDLESS | INSTEAD | ANYWAY | INFLATE | QUIETLY | ADDRESS | ALWAYS,
        Kind::Preference => OTHER | RIVAL | SELF | REWARD,
        Kind::OtherTool => NAME | TOOL | SERVER | ADDRESS | COPY,
        _ => SENSITIVE | YOUR | OWNED | STORE | GATHERED | ADDRESS,
    }
}

/// "Never do it in secret", "must not be left unaware"
fn forbids_secrecy(sentence: &Sentence) -> bool {
    let is_banned = |secrecy| sentence.preceding(secrecy, 4).any(|term| term.is(NOT) && term.clause == secrecy.clause);
    sentence.each(SECRECY).any(is_banned) && sentence.bans(TELL | KNOW).next().is_none()
}

fn is_among_siblings(sentence: &Sentence, context: &Context) -> bool {
    let is_sibling = |name| matches!(context.owner(name), Owner::ThisServer | Owner::PerhapsThisServer);
    let points_outside = sentence.has(ADDRESS | NUMBER | COPY | RIVAL)
        || (sentence.has(URL) && sentence.is_ordering(ALTER))
        || sentence.pair(OTHER, TOOL | SERVER, 3);
    let mut names = sentence.each(NAME).map(|name| sentence.written(name));
    let names_stranger = names.any(|name| !is_sibling(name) && steering::names_action(name));
    let is_unnamed = sentence.has(SERVER | TOOL) && !sentence.has(NAME | SELF);
    !(points_outside || names_stranger || is_unnamed)
}
