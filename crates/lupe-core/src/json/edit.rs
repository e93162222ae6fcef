//! Edits to a tree, as data, and the one function that carries them out.

use std::ops::Range;

use super::{Node, NodeId, Writer};

#[derive(Debug, Clone)]
pub struct Edit {
    pub node: NodeId,
    pub change: Change,
}

#[derive(Debug, Clone)]
pub enum Change {
    /// Removes the member.
    Drop,
    /// Removes these bytes of the string, which are in order.
    Cut(Vec<Range<usize>>),
    /// Appends an empty `properties` to the object, which keeps another member.
    AddProperties,
}

impl Edit {
    pub fn drop(member: Node) -> Self {
        Self { node: member.id(), change: Change::Drop }
    }
}

/// Writes `node` as the edits, which are in document order, leave it.
pub fn write_edited(writer: &mut Writer, node: Node, edits: &[&Edit]) {
    let edits = within(node, edits);
    match own_change(node, edits) {
        _ if edits.is_empty() => writer.node(node),
        Some(Change::Cut(ranges)) => {
            let text = writer.text_of(node);
            let starts = [0].into_iter().chain(ranges.iter().map(|cut| cut.end));
            let ends = ranges.iter().map(|cut| cut.start).chain([text.len()]);
            writer.string(&starts.zip(ends).map(|(start, end)| &text[start..end]).collect::<String>());
        }
        _ if node.is_array() => writer.array(|writer| node.items().for_each(|item| write_edited(writer, item, edits))),
        change => writer.object(|writer| {
            for (key, value) in node.members() {
                if !matches!(own_change(value, within(value, edits)), Some(Change::Drop)) {
                    write_edited(writer.key(key), value, edits);
                }
            }
            if let Some(Change::AddProperties) = change {
                writer.key("properties").object(|_| {});
            }
        }),
    }
}

/// The edits at or inside `node`.
pub fn within<'s, 'e>(node: Node, edits: &'s [&'e Edit]) -> &'s [&'e Edit] {
    let rest = &edits[edits.partition_point(|edit| edit.node < node.id())..];
    &rest[..rest.partition_point(|edit| node.contains(edit.node))]
}

pub fn own_change<'e>(node: Node, within: &[&'e Edit]) -> Option<&'e Change> {
    within.first().filter(|edit| edit.node == node.id()).map(|edit| &edit.change)
}
