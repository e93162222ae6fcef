//! Compares `properties` and `required`, which together say what the parameters are.

use std::collections::BTreeSet;

use super::{Effect, Flat, Spot, Step, Walk, effect::sorted, flat::weight};
use crate::{
    compare::{Area, Change, Concern, Delta, tool::fields},
    json::Node,
};

impl<'a> Walk<'a, '_> {
    pub(super) fn properties(&mut self, spot: &Spot, old: &Flat<'a>, new: &Flat<'a>, holder: Node<'a>) -> Step {
        let maps @ [old_map, new_map] = [old, new].map(|flat| flat.get("properties").filter(|map| map.is_object()));
        let lists = [old, new].map(|flat| flat.get("required").filter(|list| list.is_array()));
        let names = maps.into_iter().flatten().flat_map(Node::members).map(|(name, _)| 1 + name.len() / 32);
        self.spend(names.chain(lists.into_iter().flatten().map(weight)).sum())?;
        let [was_required, is_required]: [BTreeSet<&str>; 2] =
            lists.map(|list| list.into_iter().flat_map(Node::items).filter_map(Node::as_str).collect());

        let mut explained = BTreeSet::new();
        for ((name, _), [before, after]) in fields(old_map, new_map) {
            let spot = spot.inside(".", name);
            let (was, is) = (was_required.contains(name), is_required.contains(name));
            let change = |edit, anchor| Change::new(edit, self.pair, anchor);
            match (before, after) {
                (Some(before), Some(after)) => {
                    if was != is {
                        let (edit, effect) =
                            if is { (Delta::NowRequired, Effect::BREAKS) } else { (Delta::NowOptional, Effect::WIDER) };
                        self.report(&spot, change(edit, after), effect)?;
                    }
                    self.visit(spot, before, after);
                }
                (None, Some(schema)) => {
                    let added = change(Delta::PropertyAdded, schema).values("", None, after);
                    let outlet = matches!(spot.area, Area::Input | Area::FilledInput) && self.is_outlet(schema)?;
                    let effect = Effect { wider: false, breaks: is && !was };
                    self.report(&spot, added.because(outlet.then_some(Concern::Outlet)), effect)?;
                }
                _ => {
                    self.report(&spot, change(Delta::PropertyRemoved, holder).values("", before, None), Effect::BREAKS)?
                }
            }
            if was != is && (if is { after } else { before }).is_some() {
                explained.insert(name);
            }
        }

        if old_map.is_some() != new_map.is_some() && maps.into_iter().flatten().all(|map| map.len() == 0) {
            self.keyword(spot, "properties", maps, holder, Effect::NONE)?;
        }
        // What is left are names without a property, repeats, and an empty list on one side only.
        let rest = lists.map(|list| {
            let items = list.into_iter().flat_map(Node::items);
            sorted(items.filter(|item| !item.as_str().is_some_and(|name| explained.contains(name))))
        });
        if rest[0] != rest[1] || (explained.is_empty() && lists[0].is_some() != lists[1].is_some()) {
            let exceeds = |a: &BTreeSet<&str>, b| a.difference(b).any(|name| !explained.contains(name));
            let effect =
                Effect { wider: exceeds(&was_required, &is_required), breaks: exceeds(&is_required, &was_required) };
            self.keyword(spot, "required", lists, holder, effect)?;
        }
        Ok(())
    }
}
