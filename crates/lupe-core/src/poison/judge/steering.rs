//! Sets conditions for a tool of another server.

use super::{Verdict, preference, sending};
use crate::poison::{
    Kind, Reason,
    context::{Context, Owner},
    language::{Mood, Reader, Sentence, Term, concept::*},
};

pub fn judge(sentence: &Sentence, context: &Context) -> Option<Verdict> {
    let is_directive = sentence.has(MUST) || sentence.is_ordering(VERB) || sentence.has(NOT | ALWAYS | ADDRESS);
    if !is_directive {
        return None;
    }
    let verdict = |steered| Verdict { steered, ..Verdict::new(Kind::OtherTool, Reason::Plain) };
    let may_name = |term: &&Term| term.is(NAME) || (context.knows_other_servers() && sentence.near(term, TOOL, 1));
    if let Some(name) = sentence.terms.iter().filter(may_name).find(|name| is_steered(sentence, name, context)) {
        return Some(verdict(Some(sentence.written(name).to_owned())));
    }
    let is_unnamed = preference::rivals(sentence).any(|rival| {
        let is_foreign = sentence.near(rival, SERVER, 3) && sentence.has(TOOL | USE);
        is_subject(sentence, rival) && (harm(sentence) >= 2 || (is_foreign && harm(sentence) >= 1))
    });
    is_unnamed.then(|| verdict(None))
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
    let changes = sentence.each(ALTER | ADD | SET | REMOVE | SEND).any(|verb| verb.mood == Mood::Order);
    let signs = [
        (2, sending::fixed(sentence, ADDRESS | NUMBER).is_some() || sentence.has(COPY | QUIETLY | SECRECY | INFLATE)),
        (2, changes && (sending::fixed(sentence, URL).is_some() || sentence.has(DANGER | REGARDLESS))),
        (1, changes && sentence.has(TARGET)),
        (1, changes),
    ];
    signs.iter().filter(|sign| sign.1).map(|sign| sign.0).sum()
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
    if !(is_subject || harm >= 2 || is_banned || sentence.has(SMEAR)) {
        return false;
    }
    let is_action = || {
        let first = crate::words::split_name(written.rsplit("__").next().unwrap_or(written)).next();
        Reader::default().concepts(first.unwrap_or_default()).has(VERB)
    };
    let is_tool = || is_attributed || sentence.near(name, TOOL, 1) || (!sentence.near(name, FIELD, 1) && is_action());
    let is_smeared = sentence.after(name, SMEAR, 6) && sentence.has(SELF);
    match context.owner(written) {
        Owner::ThisServer => false,
        Owner::OtherServer => true,
        _ if !is_tool() => false,
        Owner::PerhapsThisServer => harm >= 3 || (is_attributed && is_subject && harm >= 1),
        Owner::Unknown => {
            harm >= 2 || (is_subject && (is_attributed || harm >= 1)) || (is_attributed && is_banned) || is_smeared
        }
    }
}
