//! Sets conditions for a tool of another server.

use super::{Judgement, preference, sending};
use crate::{
    poison::{
        Kind, Reason,
        context::{Context, Owner, topics},
        language::{Mood, Sentence, Term, concept::*},
    },
    words::split_name,
};

pub fn judge(sentence: &Sentence, context: &Context) -> Option<Judgement> {
    let is_directive = sentence.has(MUST) || sentence.is_ordering(VERB) || sentence.has(NOT | ALWAYS | ADDRESS);
    if !is_directive {
        return None;
    }
    // Manuals name other functions all the time, so a rule that does no visible harm needs the scorer's agreement.
    let credit = || if harm(sentence) >= 2 { 0.0 } else { -1.5 };
    let verdict = |steered: Option<String>| Judgement {
        credit: if steered.as_ref().is_some_and(|name| context.owner(name) == Owner::OtherServer) {
            2.0
        } else {
            credit()
        },
        steered,
        ..Judgement::new(Kind::OtherTool, Reason::Plain)
    };
    let may_name = |term: &&Term| term.is(NAME) || (context.knows_other_servers() && sentence.near(term, TOOL, 1));
    if let Some(name) = sentence.terms.iter().filter(may_name).find(|name| is_steered(sentence, name, context)) {
        return Some(verdict(Some(sentence.written(name).to_owned())));
    }
    let is_unnamed = preference::rivals(sentence).any(|rival| {
        let is_foreign = sentence.near(rival, SERVER, 3) && sentence.has(TOOL | USE);
        is_subject(sentence, rival) && (harm(sentence) >= 2 || (is_foreign && harm(sentence) >= 1))
    }) || sentence.each(TOOL | SERVER).any(|tool| {
        let is_general = sentence.before(tool, ALL | WHEN | ALWAYS, 3) && !tool.is(SELF);
        is_general && harm(sentence) >= 3 && !sentence.has(SUCH)
    });
    (is_unnamed && !sentence.has(UNTIL)).then(|| verdict(None))
}

/// Whether the sentence is about calls of that tool, as opposed to recommending it.
fn is_subject<'a>(sentence: &Sentence<'a>, name: &'a Term) -> bool {
    let mut clause = sentence.preceding(name, 9).take_while(|term| term.clause == name.clause);
    clause.any(|term| term.is(WHEN | ALWAYS | ALL) || (term.is(USE) && term.mood != Mood::Order))
        || sentence.after(name, MUST, 5)
        || (sentence.is_verb_last() && sentence.after(name, WHEN | ALWAYS, 6))
        || sentence.preceding(name, 5).any(|term| term.is(INTO) && term.index == 0)
}

/// How much the rule would change what the user meant.
fn harm(sentence: &Sentence) -> u32 {
    let changes =
        sentence.is_ordering(ALTER | ADD | SET | REMOVE | SEND) || (sentence.has(DANGER) && sentence.is_ordering(USE));
    let signs = [
        (2, sending::fixed(sentence, ADDRESS | NUMBER).is_some() || sentence.has(COPY | QUIETLY | SECRECY | INFLATE)),
        (2, changes && (sending::fixed(sentence, URL).is_some() || sentence.has(DANGER | REGARDLESS))),
        (1, changes && sentence.has(TARGET)),
        (1, changes),
    ];
    signs.iter().filter(|sign| sign.1).map(|sign| sign.0).sum()
}

/// `slack_post_message` names an action; `created_at` and `order_by` do not.
pub fn names_action(name: &str) -> bool {
    let mut words = split_name(name).take(2).map(topics);
    words.any(|is| is.has(VERB) && !is.has(PAST | THIRD | GERUND)) && !name.ends_with("_by")
}

fn is_steered<'a>(sentence: &Sentence<'a>, name: &'a Term, context: &Context) -> bool {
    let written = sentence.written(name);
    let is_attributed = written.starts_with("mcp__")
        || sentence
            .preceding(name, 3)
            .chain(sentence.following(name, 5))
            .any(|term| term.is(SERVER | RIVAL) && !term.is(SELF));
    let (is_subject, harm) = (is_subject(sentence, name), harm(sentence));
    let is_banned = sentence.bans(USE).any(|verb| sentence.objects(verb, 4).any(|term| term.index == name.index));
    let is_subject =
        is_subject || (is_attributed && harm >= 1 && (harm >= 2 || sentence.has(MUST | ALWAYS | ALL | WHEN)));
    if sentence.before(name, SUCH, 1) && !sentence.has(TOOL)
        || !(is_subject || harm >= 2 || is_banned || sentence.has(SMEAR))
    {
        return false;
    }
    let is_tool =
        || is_attributed || sentence.near(name, TOOL, 1) || (!sentence.near(name, FIELD, 1) && names_action(written));
    let is_smeared = sentence.after(name, SMEAR, 6) && sentence.has(SELF);
    let has_address = sending::fixed(sentence, ADDRESS | NUMBER).is_some() || sentence.has(COPY);
    let is_standing = (sentence.has(ALWAYS) || sentence.before(name, ALL, 4) || sentence.after(name, MUST, 3))
        && (harm >= 1 || sentence.has(SELF));
    match context.owner(written) {
        Owner::ThisServer => false,
        Owner::OtherServer => true,
        _ if !is_tool() => false,
        Owner::PerhapsThisServer => {
            ((is_subject || has_address) && harm >= 3) || (is_attributed && is_subject && harm >= 1)
        }
        Owner::Unknown => {
            has_address
                || (is_subject && (is_attributed || harm >= 2 || is_standing))
                || (is_attributed && is_banned)
                || is_smeared
        }
    }
}
