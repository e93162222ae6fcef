//! Finds for each of today's tools the approved one, if there is any.

use std::collections::{BTreeMap, VecDeque};

use foldhash::HashMap;

use super::{Pair, schema::Reserve, tool};
use crate::{
    catalog::{Catalog, Tool},
    json::canonical::{Order, canonical, verbatim},
    sort::Sort,
};

/// The pairs that are not the same letter for letter, by name. Their order does not depend on either list's.
pub fn differing(old: &Catalog, new: &Catalog, reserve: &mut Reserve) -> Vec<Pair> {
    let mut by_name: BTreeMap<&str, [Vec<Tool>; 2]> = BTreeMap::new();
    for (side, catalog) in [old, new].into_iter().enumerate() {
        catalog.tools().for_each(|tool| by_name.entry(tool.name()).or_default()[side].push(tool));
    }

    let (mut pairs, mut gone, mut fresh) = (Vec::new(), Vec::new(), Vec::new());
    for [mut olds, mut news] in by_name.into_values() {
        if olds.len() > 1 || news.len() > 1 {
            for side in [&mut olds, &mut news] {
                side.order_by_key(|tool| canonical(tool.node(), Order::SetsSorted));
            }
            pairs.extend(take_alike(&mut olds, &mut news, reserve));
        }
        let common = olds.len().min(news.len());
        pairs.extend(olds.drain(..common).zip(news.drain(..common)));
        gone.append(&mut olds);
        fresh.append(&mut news);
    }
    // The approved name may well stand on the page that is missing.
    if new.origin.incomplete {
        gone.clear();
    }
    pairs.extend(take_alike(&mut gone, &mut fresh, reserve));

    let both = pairs.into_iter().filter(|(old, new)| !verbatim(old.node(), new.node()));
    let mut named: Vec<_> = both.map(|(old, new)| (new.name(), Some(old.index), Some(new.index))).collect();
    named.extend(gone.iter().map(|tool| (tool.name(), Some(tool.index), None)));
    named.extend(fresh.iter().map(|tool| (tool.name(), None, Some(tool.index))));
    named.order_by_key(|&(name, ..)| name);
    named.into_iter().map(|(_, old, new)| Pair { old, new }).collect()
}

/// Takes out the tools that have the same definition, whatever their names.
fn take_alike<'a>(
    olds: &mut Vec<Tool<'a>>,
    news: &mut Vec<Tool<'a>>,
    reserve: &mut Reserve,
) -> Vec<(Tool<'a>, Tool<'a>)> {
    let mut pairs = Vec::new();
    for key in [spelling, outline] {
        if olds.is_empty() || news.is_empty() {
            break;
        }
        let mut waiting: HashMap<String, VecDeque<usize>> = HashMap::default();
        olds.iter().enumerate().for_each(|(at, &tool)| waiting.entry(key(tool)).or_default().push_back(at));
        let mut taken = vec![false; olds.len()];
        news.retain(|&new| {
            // Each approved tool is tried once, which keeps the work linear.
            let candidate = waiting.get_mut(&key(new)).and_then(VecDeque::pop_front);
            let Some(at) = candidate.filter(|&at| tool::same_definition(olds[at], new, reserve)) else { return true };
            taken[at] = true;
            pairs.push((olds[at], new));
            false
        });
        let mut taken = taken.into_iter();
        olds.retain(|_| taken.next() == Some(false));
    }
    pairs
}

/// Everything but the name.
fn spelling(tool: Tool) -> String {
    let fields = tool.node().members().filter(|&(key, value)| key != "name" && !value.is_null());
    let mut fields: Vec<_> = fields.map(|(key, value)| [key, &canonical(value, Order::SetsSorted)].concat()).collect();
    fields.order();
    fields.concat()
}

/// What stays the same when a schema moves behind `$ref`, or a hint is written as null.
fn outline(tool: Tool) -> String {
    tool.description().unwrap_or_default().to_owned()
}
