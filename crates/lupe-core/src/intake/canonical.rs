//! Builds the trees of one server's catalog from its chosen pages. Every node keeps its place in the paste.

use std::ops::Range;

use foldhash::HashSet;

use super::{
    formats, instructions, leftovers,
    mistake::launches,
    select::Selection,
    shape::{Shape, Standing, listing_of, listings},
    spelling, wrapped,
};
use crate::{
    catalog::{Dump, LeftOut, Listing, Origin, Trees},
    json::{Builder, Document, Kind, Label, Node, NodeId, Slice},
    sort::Sort,
};

/// `apart` is what an input of their own says of the instructions. `debris` is text that holds a piece of a tool.
pub fn build(
    builder: &mut Builder,
    selection: &Selection,
    apart: Option<Option<&str>>,
    debris: &[Range<usize>],
    origin: &mut Origin,
) -> Trees {
    let (own, others) = instructions::pick(builder.document(), selection, apart);
    let root = add_root(builder, selection, own, origin);

    let document = builder.document();
    let found = leftovers::gather(document, selection, origin.dump != Some(Dump::Vendor) || origin.format.is_some());
    origin.left_out.extend(found.reported);
    origin.left_out.extend(others.iter().map(|&other| (LeftOut::Instructions, document.node(other).span().start)));
    origin.left_out.order_by_key(|&(_, at)| at);
    origin.left_out.dedup();
    origin.ambiguous |= origin.left_out.iter().any(|(what, _)| match what {
        LeftOut::List | LeftOut::Fragment => true,
        // The user has said which count.
        LeftOut::Instructions => apart.is_none(),
        LeftOut::Server => false,
    });

    let sent = selection.handshake.filter(|handshake| handshake.standing == Standing::Sent);
    let handshake = sent.map(|handshake| builder.copy(Label::default(), handshake.node));
    let left_out = add_left_out(builder, &others, &found.passages, debris);
    let rejoined = origin.mended.and_then(|_| add_rejoined(builder, root, origin));
    Trees { root, handshake, left_out, rejoined }
}

/// `{"tools": […], "instructions": …, "prompts": […], …}`, with the other members of the last result.
fn add_root(builder: &mut Builder, selection: &Selection, own: instructions::Source, origin: &mut Origin) -> NodeId {
    let document = builder.document();
    let (first, last) = (selection.pages[0], selection.pages[selection.pages.len() - 1]);
    let span = document.node(first.node).span().start..document.node(last.node).span().end;
    let array = first.array(document);
    let list_start = array.map_or(span.start, |array| array.span().start);
    let list_end = last.array(document).map_or(span.end, |array| array.span().end);
    let list_key = array.map_or(span.start, Node::key_offset);
    let tools = tools(document, selection, origin);
    let items = Listing::ALL.map(|listing| items(document, selection, listing));

    let is_secret = |result: &Node| last.standing == Standing::Listed && result.parent().is_some() && launches(*result);
    let result = last.result(document).filter(|result| !selection.tools_missing && !is_secret(result));
    let list = last.array(document).and_then(Node::key);
    let beside = result.into_iter().flat_map(Node::members).filter(|&(key, member)| {
        let is_items = listing_of(member).is_some() || Listing::ALL.map(Listing::key).contains(&key);
        key != "instructions" && Some(key) != list && !is_items
    });
    let wire_key = |member| spelling::wire_key(member, spelling::RESULT).filter(|_| !last.standing.is_verbatim());
    let beside: Vec<_> = beside.map(|(_, member)| (member.id(), wire_key(member))).collect();
    if beside.iter().any(|(_, key)| key.is_some()) || (first.value.notes.printout && !first.standing.is_verbatim()) {
        origin.dump = origin.dump.or(Some(Dump::Sdk));
    }

    let root = builder.open(Label::default(), Kind::Object, span.start);
    let key = builder.intern("tools");
    builder.open(Label { key, at: list_key }, Kind::Array, list_start);
    for (tool, is_dumped) in tools {
        match origin.format {
            Some(format) => formats::copy(builder, format, tool),
            None if is_dumped => spelling::copy_respelled(builder, tool),
            None => _ = builder.copy(Label::default(), tool),
        }
    }
    builder.close(list_end);
    instructions::add(builder, own);
    for (listing, (array, items)) in
        Listing::ALL.into_iter().zip(items).filter_map(|(listing, items)| Some((listing, items?)))
    {
        let (label, span) =
            (spelling::label(builder, array, Some(listing.key())), builder.document().node(array).span());
        builder.open(label, Kind::Array, span.start);
        items.into_iter().for_each(|item| _ = builder.copy(Label::default(), item));
        builder.close(span.end);
    }
    for (member, key) in beside {
        let label = spelling::label(builder, member, key);
        builder.copy(label, member);
    }
    builder.close(span.end);
    root
}

/// Each tool, and whether it needs respelling. Notes in `origin` what rewrote them.
fn tools(document: &Document, selection: &Selection, origin: &mut Origin) -> Vec<(NodeId, bool)> {
    let (first, mut tools) = (selection.pages[0], Vec::new());
    for page in &selection.pages {
        for tool in page.tools(document) {
            let dump = (!page.standing.is_verbatim()).then(|| spelling::dump_of(tool)).flatten();
            origin.dump = if origin.dump == Some(Dump::Sdk) { origin.dump } else { dump.or(origin.dump) };
            tools.push((tool.id(), dump.is_some()));
        }
    }
    let mut nodes = tools.iter().map(|&(tool, _)| document.node(tool));
    if !first.standing.is_verbatim()
        && let Some(format) = formats::format_of(first.result(document), first.array(document), nodes.clone())
    {
        origin.format = Some(format);
        origin.lacks_schemas = !nodes.clone().all(|tool| formats::shows_schema(format, tool));
        origin.dump = Some(if nodes.any(formats::shows_annotations) { Dump::Sdk } else { Dump::Vendor });
    }
    tools
}

/// The first array that holds the listing, and the items of all. A page that is repeated counts once.
fn items(document: &Document, selection: &Selection, listing: Listing) -> Option<(NodeId, Vec<NodeId>)> {
    let pages =
        selection.server.pages(|shape| matches!(shape, Shape::List(..) | Shape::Items(..) | Shape::Handshake(..)));
    let arrays = pages.flat_map(|page| listings(document.node(page.node)));
    let arrays: Vec<Node> = arrays.filter(|&(own, _)| own == listing).map(|(_, array)| array).collect();
    let mut seen = HashSet::default();
    let items = arrays.iter().flat_map(|array| array.items());
    let items = items.filter(|item| arrays.len() == 1 || seen.insert(item.to_compact()));
    Some((arrays.first()?.id(), items.map(Node::id).collect()))
}

/// `{"instructions": …, "leftOut": […]}`
fn add_left_out(
    builder: &mut Builder,
    instructions: &[NodeId],
    passages: &[NodeId],
    debris: &[Range<usize>],
) -> Option<NodeId> {
    if instructions.is_empty() && passages.is_empty() && debris.is_empty() {
        return None;
    }
    let root = builder.open(Label::default(), Kind::Object, 0);
    for &member in instructions {
        builder.copy(builder.label_of(member), member);
    }
    let key = builder.intern(Trees::LEFT_OUT);
    builder.open(Label { key, at: 0 }, Kind::Array, 0);
    for &passage in passages {
        let node = builder.document().node(passage);
        // A member gets an object around it, so that its key is searched too.
        if node.key().is_some() {
            let span = node.span();
            builder.open(Label::default(), Kind::Object, span.start);
            builder.copy(builder.label_of(passage), passage);
            builder.close(span.end);
        } else {
            builder.copy(Label::default(), passage);
        }
    }
    for range in debris {
        builder.leaf(Label::default(), Kind::String, Slice::of_text(range.clone()), range.clone());
    }
    builder.close(0);
    builder.close(0);
    Some(root)
}

/// `{"rejoined": […]}`
fn add_rejoined(builder: &mut Builder, root: NodeId, origin: &mut Origin) -> Option<NodeId> {
    let document = builder.document();
    let strings =
        document.node(root).descendants().filter(|node| node.as_str().is_some_and(|text| text.contains(['\n', '\r'])));
    let twins: Vec<_> =
        strings.filter_map(|node| Some((node.span(), wrapped::rejoin(document.text().get(node.span())?)?))).collect();
    origin.ambiguous |= twins.iter().any(|(_, twin)| twin.was_inside_word);
    twins.first()?;
    let tree = builder.open(Label::default(), Kind::Object, 0);
    let key = builder.intern("rejoined");
    builder.open(Label { key, at: 0 }, Kind::Array, 0);
    for (span, twin) in twins {
        let text = builder.intern(&twin.text);
        builder.leaf(Label::default(), Kind::String, text, span);
    }
    builder.close(0);
    builder.close(0);
    Some(tree)
}
