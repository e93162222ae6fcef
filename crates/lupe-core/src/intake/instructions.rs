//! Picks a server's `instructions`, which are no part of `tools/list` and may stand in several places.

use std::ops::Range;

use foldhash::HashSet;

use super::select::{Page, Selection};
use crate::json::{Builder, Document, Kind, Label, Node, NodeId, Slice};

/// Where the catalog's `instructions` come from.
pub enum Source<'a> {
    Unknown,
    /// These members: more than one if the key is repeated.
    Pasted(Vec<NodeId>),
    /// The handshake at this place has none.
    Unset(Range<usize>),
    Apart(Option<&'a str>),
}

/// Those of the catalog, and the members that hold different ones.
///
/// `apart` is what an input of their own says of the instructions, which may be that there are none.
pub fn pick<'a>(
    document: &Document,
    selection: &Selection,
    apart: Option<Option<&'a str>>,
) -> (Source<'a>, Vec<NodeId>) {
    let handshake = selection.handshake.and_then(|handshake| handshake.result(document));
    // A client takes them from the handshake alone. Beside the tools they count where a person put them there.
    let is_sent = selection.handshake.is_some_and(|handshake| handshake.response(document).is_some());
    let beside = selection.pages.iter().filter(|page| !is_sent || page.response(document).is_none());
    let holders = || beside.clone().filter_map(|page| page.result(document)).chain(handshake);
    let holder = holders().find(|holder| holder.get_str("instructions").is_some());
    let holder = holder.or_else(|| holders().find(|holder| holder.get("instructions").is_some()));
    let audited = apart.unwrap_or_else(|| holder?.get_str("instructions"));

    let mut seen: HashSet<&str> = audited.map(str::trim).into_iter().collect();
    let kept = holder.filter(|_| apart.is_none());
    let parts = selection.server.parts.iter().chain(&selection.server.strays);
    let results = parts.filter_map(|&part| Page::of(part)?.result(document)).filter(|&one| Some(one) != kept);
    let pasted = results.flat_map(Node::members).filter(|&(key, _)| key == "instructions");
    let others = pasted.filter(|(_, node)| node.as_str().is_some_and(|text| seen.insert(text.trim())));
    let others = others.map(|(_, node)| node.id()).collect();
    let own = match (apart, holder, handshake) {
        (Some(text), ..) => Source::Apart(text),
        (_, Some(holder), _) => {
            let members = holder.members().filter(|&(key, _)| key == "instructions");
            Source::Pasted(members.map(|(_, member)| member.id()).collect())
        }
        (.., Some(handshake)) => Source::Unset(handshake.span()),
        _ => Source::Unknown,
    };
    (own, others)
}

pub fn add(builder: &mut Builder, source: Source) {
    let key = builder.intern("instructions");
    let (kind, value, span) = match source {
        Source::Unknown => return,
        Source::Pasted(members) => {
            for member in members {
                builder.copy(builder.label_of(member), member);
            }
            return;
        }
        Source::Unset(span) => (Kind::Null, Slice::default(), span),
        Source::Apart(None) => (Kind::Null, Slice::default(), 0..0),
        Source::Apart(Some(text)) => (Kind::String, builder.intern(text), 0..0),
    };
    builder.leaf(Label { key, at: span.start }, kind, value, span);
}
