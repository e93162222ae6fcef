//! A last look for what the walk passed over. It follows the meaning of keywords, which a malformed schema can defeat.

use foldhash::HashSet;

use crate::{
    catalog::{Subschema, Text, texts},
    compare::Change,
    json::{
        Node, NodeId,
        canonical::{Order, canonical},
    },
    sort::Sort,
};

/// The keys that come and go when a schema moves behind a reference.
const LINKS: [&str; 4] = ["$ref", "$defs", "definitions", "allOf"];

/// Whether the schemas differ in a way that none of `changes` shows.
pub fn remains(old: Node, new: Node, changes: &[Change]) -> bool {
    if has_unshown_text(old, new, changes.iter().filter_map(|change| change.before))
        || has_unshown_text(new, old, changes.iter().filter_map(|change| change.after))
    {
        return true;
    }
    // Only a move to or from a reference can make two different forms mean the same.
    let differs = || canonical(old, Order::SetsSorted) != canonical(new, Order::SetsSorted);
    changes.is_empty() && references(old) == references(new) && differs()
}

/// Whether `schema` has a string or key that `other` lacks, outside the values that are `shown` and what they refer to.
fn has_unshown_text(schema: Node, other: Node, shown: impl Iterator<Item = NodeId>) -> bool {
    let mut open: Vec<Node> = shown.map(|id| schema.document().node(id)).collect();
    let mut covered = HashSet::default();
    while let Some(node) = open.pop() {
        if covered.insert(node.id()) {
            open.extend(node.children());
            open.extend(node.get_str("$ref").and_then(|reference| Subschema::resolve(schema, reference)));
        }
    }
    // A parameter that is shown explains its name in `required`.
    let named = covered.iter().filter_map(|&id| schema.document().node(id).key());
    let known: HashSet<&str> = texts(other).map(|text| text.text).chain(named).collect();
    let mut new = texts(schema).filter(|text| !known.contains(text.text) && !covered.contains(&text.node.id()));
    let is_link = |text: &Text| match text.is_key {
        true => LINKS.contains(&text.text) || (is_definition(text.node) && !text.text.contains(' ')),
        false => text.node.key() == Some("$ref") && !text.text.contains(' '),
    };
    // A keyword that holds only parameters or their names comes and goes with them.
    let is_frame = |text: &Text| text.is_key && matches!(text.text, "properties" | "required");
    new.any(|text| !is_link(&text) && !is_frame(&text))
}

pub fn is_definition(node: Node) -> bool {
    matches!(node.parent().and_then(Node::key), Some("$defs" | "definitions"))
}

/// Each reference with its place below `/tools/N/inputSchema`, in an order that does not depend on that of the keys.
fn references(schema: Node<'_>) -> Vec<(String, Option<&str>)> {
    let found = schema.descendants().filter(|node| node.key() == Some("$ref"));
    let place = |node: Node| node.pointer().as_str().splitn(5, '/').last().unwrap_or_default().to_owned();
    let mut all: Vec<_> = found.map(|node| (place(node), node.as_str())).collect();
    all.order();
    all
}
