//! Compares the entries of `$defs` that nothing refers to. The model reads them all the same.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::{Effect, Spot, Step, Walk};
use crate::{
    catalog::{Position, Subschema},
    compare::{Area, Change, Delta, change::cut},
    json::{Node, NodeId},
};

impl<'a> Walk<'a, '_> {
    pub(super) fn unused_definitions(
        &mut self,
        old: impl Iterator<Item = Subschema<'a>> + Clone,
        new: impl Iterator<Item = Subschema<'a>> + Clone,
    ) -> Step {
        let mut by_name: BTreeMap<&str, [Vec<(Node, bool)>; 2]> = BTreeMap::new();
        for (side, definitions) in [definitions(old), definitions(new)].into_iter().enumerate() {
            for (node, used) in definitions {
                by_name.entry(node.key().unwrap_or_default()).or_default()[side].push((node, used));
            }
        }
        for (name, [olds, news]) in by_name {
            let spot = Spot { area: Area::Unused, path: cut(name).to_owned(), conditional: false };
            for at in 0..olds.len().max(news.len()) {
                let sides = [olds.get(at), news.get(at)];
                match sides.map(|side| side.map(|&(node, _)| node)) {
                    _ if sides.iter().flatten().all(|&&(_, used)| used) => {}
                    [Some(old), Some(new)] => self.visit(spot.clone(), old, new),
                    [before, after] => {
                        let change =
                            Change::new(Delta::Definition, self.pair, self.new.root).values("$defs", before, after);
                        self.report(&spot, change, Effect::NONE)?;
                    }
                }
            }
        }
        self.drain()
    }
}

/// Every definition, and whether references lead to it from outside the definitions.
fn definitions<'a>(subschemas: impl Iterator<Item = Subschema<'a>> + Clone) -> Vec<(Node<'a>, bool)> {
    let is_definition = |schema: &Subschema| schema.position == Position::Definition;
    let mut targets: HashMap<Option<NodeId>, Vec<NodeId>> = HashMap::default();
    for schema in subschemas.clone() {
        if let Some(target) = schema.target() {
            let owner = std::iter::successors(Some(schema), |schema| schema.parent()).find(is_definition);
            targets.entry(owner.map(|owner| owner.node.id())).or_default().push(target.id());
        }
    }
    let (mut used, mut open) = (HashSet::default(), vec![None]);
    while let Some(owner) = open.pop() {
        open.extend(targets.remove(&owner).into_iter().flatten().filter(|&target| used.insert(target)).map(Some));
    }
    subschemas.filter(is_definition).map(|schema| (schema.node, used.contains(&schema.node.id()))).collect()
}
