//! Builds `{"tools": […], "instructions": …}` from the chosen pages. Every node keeps its place in the paste.
//!
//! A second tree follows it where the paste has other instructions too, so that those can be searched for hidden orders.

use std::ops::Range;

use foldhash::HashSet;

use super::{
    limits::MOST_TOOLS,
    problem::{Failure, Problem},
    select::Selection,
    shape::{Standing, list_in},
    spelling,
};
use crate::{
    catalog::{Dump, LeftOut, Origin},
    json::{Builder, Document, Kind, Label, Node, NodeId, Slice},
};

/// Where the catalog's `instructions` come from.
enum Instructions<'a> {
    Unknown,
    /// These members: more than one if the key is repeated.
    Pasted(Vec<NodeId>),
    /// The handshake at this place has none.
    Unset(Range<usize>),
    Apart(Option<&'a str>),
}

/// `apart` is what an input of their own says of the instructions, which may be that there are none.
pub fn build(
    builder: &mut Builder,
    selection: &Selection,
    apart: Option<Option<&str>>,
    origin: &mut Origin,
) -> Result<NodeId, Failure> {
    let document = builder.document();
    let mut tools = Vec::new();
    for page in &selection.pages {
        for tool in page.tools(document) {
            if tools.len() == MOST_TOOLS {
                return Err(Problem::TooManyTools.at(tool.span().start));
            }
            let dump = (page.standing < Standing::Sent).then(|| spelling::dump_of(tool)).flatten();
            origin.dump = if origin.dump == Some(Dump::Sdk) { origin.dump } else { dump.or(origin.dump) };
            tools.push((tool.id(), dump.is_some()));
        }
    }
    let (first, last) = (selection.pages[0], selection.pages[selection.pages.len() - 1]);
    let span = document.node(first.node).span().start..document.node(last.node).span().end;
    let array = first.arrays(document).first().copied();
    let list_start = array.map_or(span.start, |array| array.span().start);
    let list_end = last.arrays(document).last().map_or(span.end, |array| array.span().end);
    let list_key = array.map_or(span.start, Node::key_offset);

    let beside = last.result(document).into_iter().flat_map(Node::members);
    let list = last.result(document).and_then(list_in).and_then(Node::key);
    let beside = beside.filter(|&(key, value)| key != "instructions" && !(Some(key) == list && value.is_array()));
    let wire_key = |member| spelling::wire_key(member, spelling::RESULT).filter(|_| last.standing < Standing::Sent);
    let beside: Vec<_> = beside.map(|(key, member)| (member.id(), wire_key(member), key == "tools")).collect();
    if beside.iter().any(|(_, key, _)| key.is_some()) || (first.value.notes.printout && first.standing < Standing::Sent)
    {
        origin.dump = origin.dump.or(Some(Dump::Sdk));
    }
    let (instructions, others) = instructions(document, selection, apart);
    origin.left_out.extend(others.iter().map(|&other| (LeftOut::Instructions, document.node(other).span().start)));

    // The two roots, `tools` and `instructions` may be new.
    builder.reserve(builder.len() + 4);
    let root = builder.open(Label::default(), Kind::Object, span.start);
    // A repeated `tools` that is no array goes first, since the last of a key counts.
    let copy_beside = |builder: &mut Builder, shadowed: bool| {
        for &(member, key, _) in beside.iter().filter(|&&(_, _, is_tools)| is_tools == shadowed) {
            let label = spelling::label(builder, member, key);
            builder.copy(label, member);
        }
    };
    copy_beside(builder, true);
    let key = builder.intern("tools");
    builder.open(Label { key, at: list_key }, Kind::Array, list_start);
    for (tool, is_dumped) in tools {
        if is_dumped {
            spelling::copy_respelled(builder, tool);
        } else {
            builder.copy(Label::default(), tool);
        }
    }
    builder.close(list_end);
    add_instructions(builder, instructions);
    copy_beside(builder, false);
    builder.close(span.end);
    if !others.is_empty() {
        builder.open(Label::default(), Kind::Object, span.start);
        for other in others {
            builder.copy(builder.label_of(other), other);
        }
        builder.close(span.end);
    }
    Ok(root)
}

/// Those of the catalog, and the members that hold different ones.
fn instructions<'a>(
    document: &Document,
    selection: &Selection,
    apart: Option<Option<&'a str>>,
) -> (Instructions<'a>, Vec<NodeId>) {
    let handshake = selection.handshake.map(|id| document.node(id));
    let holders = || selection.pages.iter().filter_map(|page| page.result(document)).chain(handshake);
    let holder = holders().find(|holder| holder.get_str("instructions").is_some());
    let holder = holder.or_else(|| holders().find(|holder| holder.get("instructions").is_some()));
    let audited = apart.unwrap_or_else(|| holder?.get_str("instructions"));
    let mut seen: HashSet<&str> = audited.map(str::trim).into_iter().collect();
    let kept = holder.filter(|_| apart.is_none());
    let all = holders().chain(selection.handshakes.iter().map(|&id| document.node(id)));
    let pasted = all.filter(|&one| Some(one) != kept).flat_map(Node::members).filter(|&(key, _)| key == "instructions");
    let others = pasted.filter(|(_, node)| node.as_str().is_some_and(|text| seen.insert(text.trim())));
    let others = others.map(|(_, node)| node.id()).collect();
    let own = match (apart, holder, handshake) {
        (Some(text), ..) => Instructions::Apart(text),
        (_, Some(holder), _) => {
            let members = holder.members().filter(|&(key, _)| key == "instructions");
            Instructions::Pasted(members.map(|(_, member)| member.id()).collect())
        }
        (.., Some(handshake)) => Instructions::Unset(handshake.span()),
        _ => Instructions::Unknown,
    };
    (own, others)
}

fn add_instructions(builder: &mut Builder, instructions: Instructions) {
    let key = builder.intern("instructions");
    let (kind, value, span) = match instructions {
        Instructions::Unknown => return,
        Instructions::Pasted(members) => {
            for member in members {
                builder.copy(builder.label_of(member), member);
            }
            return;
        }
        Instructions::Unset(span) => (Kind::Null, Slice::default(), span),
        Instructions::Apart(None) => (Kind::Null, Slice::default(), 0..0),
        Instructions::Apart(Some(text)) => (Kind::String, builder.intern(text), 0..0),
    };
    builder.leaf(Label { key, at: span.start }, kind, value, span);
}
