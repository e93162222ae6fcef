//! Compares two definitions of a tool.

use std::collections::BTreeMap;

use super::{
    Area, Change, Concern, Delta, Pair, hints,
    remarks::Remarks,
    schema::{self, Reserve},
};
use crate::{
    catalog::{Catalog, Dump, Tool},
    json::{Node, canonical::same},
    sort::Sort,
    words,
};

/// All that a model vendor's tool array can say of a tool.
const VENDOR_FIELDS: [&str; 3] = ["name", "description", "inputSchema"];

pub fn compare(old: &Catalog, new: &Catalog, pair: Pair, reserve: &mut Reserve, remarks: &mut Remarks) -> Vec<Change> {
    match (pair.old.map(|index| old.tool(index)), pair.new.map(|index| new.tool(index))) {
        (Some(old), Some(new)) => {
            let mut changes = definition(old, new, reserve);
            if old.name() != new.name() {
                let rename = Change::new(Delta::ToolRenamed, pair, new.node()).breaks(true);
                changes.push(rename.values("name", old.field("name"), new.field("name")));
            }
            let compared: Vec<_> = match shared_fields(old, new) {
                Some(keys) => keys.iter().filter_map(|key| new.field(key)).collect(),
                None => vec![new.node()],
            };
            compared.into_iter().for_each(|part| remarks.add(Some(old.node()), part, pair, &mut changes));
            changes
        }
        (Some(old), None) => {
            vec![Change::new(Delta::ToolRemoved, pair, new.list()).values("", Some(old.node()), None).breaks(true)]
        }
        (None, Some(new)) => {
            let deletes = words::named_action(new).is_some_and(|action| action.deletes());
            let concern = if deletes { Concern::NewDeleter } else { Concern::NewTool };
            vec![Change::new(Delta::ToolAdded, pair, new.node()).values("", None, Some(new.node())).because(concern)]
        }
        (None, None) => Vec::new(),
    }
}

/// The fields that both pastes have a place for, unless they show whole tools.
fn shared_fields(old: Tool, new: Tool) -> Option<&'static [&'static str]> {
    let origins = [&old.catalog.origin, &new.catalog.origin];
    if origins.iter().any(|origin| origin.lacks_schemas) {
        return Some(&["name", "description"]);
    }
    origins.iter().any(|origin| origin.dump == Some(Dump::Vendor)).then_some(&VENDOR_FIELDS)
}

pub fn same_definition(old: Tool, new: Tool, reserve: &mut Reserve) -> bool {
    definition(old, new, reserve).is_empty()
}

/// What differs, apart from a new name.
fn definition(old: Tool, new: Tool, reserve: &mut Reserve) -> Vec<Change> {
    let pair = Pair { old: Some(old.index), new: Some(new.index) };
    let change = |edit, key, before, after| Change::new(edit, pair, new.name_node()).values(key, before, after);
    if !old.node().is_object() || !new.node().is_object() {
        let (before, after) = (Some(old.node()), Some(new.node()));
        return (!same(before, after)).then(|| change(Delta::Field, "tools[]", before, after)).into_iter().collect();
    }

    let mut changes = Vec::new();
    for ((key, repeat), values) in fields(Some(old.node()), Some(new.node())) {
        let [before, after] = present(values);
        if shared_fields(old, new).is_some_and(|keys| !keys.contains(&key)) || same(before, after) {
            continue;
        }
        let objects = [before, after].iter().flatten().all(|value| value.is_object());
        match (key, repeat) {
            ("name", 0) if old.name() != new.name() => {}
            ("description", 0) => changes.push(change(Delta::Description, key, before, after)),
            ("annotations", 0) => hints::compare(old, new, pair, &mut changes),
            ("inputSchema", 0) if objects && after.is_some() => {
                let found = schema::compare(old, new, Area::Input, reserve);
                let only_presence = found.is_empty() && before.is_none();
                changes
                    .extend(found.into_iter().chain(only_presence.then(|| change(Delta::Field, key, before, after))));
            }
            ("inputSchema", 0) => changes.push(change(Delta::Field, key, before, after).because(Concern::AcceptsMore)),
            ("outputSchema", 0) if objects && before.is_some() && after.is_some() => {
                changes.extend(schema::compare(old, new, Area::Output, reserve));
            }
            ("outputSchema", 0) => changes.push(change(Delta::Field, key, before, after).breaks(before.is_some())),
            _ => changes.push(change(Delta::Field, key, before, after)),
        }
    }
    changes
}

/// Both values of each member. The values of a repeated key are numbered from the last.
pub fn fields<'a>(old: Option<Node<'a>>, new: Option<Node<'a>>) -> BTreeMap<(&'a str, usize), [Option<Node<'a>>; 2]> {
    let mut fields: BTreeMap<_, [_; 2]> = BTreeMap::new();
    for (side, object) in [old, new].into_iter().enumerate() {
        let mut members: Vec<_> = object.into_iter().flat_map(Node::members).collect();
        members.order_by_key(|&(key, _)| key);
        for repeats in members.chunk_by(|a, b| a.0 == b.0) {
            for (repeat, &(key, value)) in repeats.iter().rev().enumerate() {
                fields.entry((key, repeat)).or_default()[side] = Some(value);
            }
        }
    }
    fields
}

/// Null means absent for a tool's own fields and its hints.
pub fn present(values: [Option<Node>; 2]) -> [Option<Node>; 2] {
    values.map(|value| value.filter(|value| !value.is_null()))
}
