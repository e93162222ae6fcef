//! Compares two schemas with their references followed.
//!
//! Each pair of subschemas is visited once, so cycles end and a shared definition is reported under the first
//! parameter that uses it. Two schemas can still form more pairs than they have nodes, which is why work is bounded.

mod branches;
mod definitions;
mod effect;
mod flat;
mod keywords;
mod outlet;
mod properties;
mod summary;
mod unexplained;

use std::collections::VecDeque;

use effect::Effect;
use flat::{Flat, Side, weight};
use foldhash::HashSet;
use keywords::Role;
pub use summary::outline;

use super::{Area, Change, Concern, Delta, Pair, change::cut, tool::fields};
use crate::{
    catalog::Tool,
    json::{Node, NodeId, canonical::same},
};

/// Work for each node of two schemas. Without references, about 2 is needed.
const WORK_PER_NODE: usize = 8;
const MOST_CHANGES_PER_SCHEMA: usize = 2_000;

/// What all the schemas of a comparison share.
pub struct Reserve {
    /// For schemas that use one large definition many times.
    work: usize,
    changes: usize,
}

impl Default for Reserve {
    fn default() -> Self {
        Self { work: 500_000, changes: 100_000 }
    }
}

/// The bound on work or on changes was reached.
struct Exhausted;

type Step<T = ()> = Result<T, Exhausted>;

/// Where the walk is.
#[derive(Clone)]
struct Spot {
    area: Area,
    path: String,
    /// Under `not` or `if`, where a tighter schema can let more through.
    conditional: bool,
}

impl Spot {
    fn inside(&self, separator: &str, name: &str) -> Self {
        let separator = if self.path.is_empty() { "" } else { separator };
        let mut path = [&self.path, separator, cut(name)].concat();
        if cut(&path).len() < path.len() {
            path = format!("…{}", &path[path.ceil_char_boundary(path.len() - 120)..]);
        }
        Self { path, ..*self }
    }
}

struct Walk<'a, 'r> {
    pair: Pair,
    old: Side<'a>,
    new: Side<'a>,
    queue: VecDeque<(Spot, Node<'a>, Node<'a>)>,
    seen: HashSet<(NodeId, NodeId)>,
    work: usize,
    reserve: &'r mut Reserve,
    changes: Vec<Change>,
}

/// `area` is `Input` or `Output`. Today's schema is an object, and the approved one is an object or absent.
pub fn compare(old: Tool, new: Tool, area: Area, reserve: &mut Reserve) -> Vec<Change> {
    let key = if area == Area::Input { "inputSchema" } else { "outputSchema" };
    let (before, Some(after)) = (old.field(key), new.field(key)) else { return Vec::new() };
    let said_nothing = before.is_none_or(|schema| schema.members().all(|(key, _)| key == "$schema"));
    let filled = area == Area::Input && said_nothing && new.parameters().next().is_some();
    let spot = Spot { area: if filled { Area::FilledInput } else { area }, path: String::new(), conditional: false };
    let pair = Pair { old: Some(old.index), new: Some(new.index) };
    let mut walk = Walk {
        pair,
        old: Side { root: before.unwrap_or(after) },
        new: Side { root: after },
        queue: VecDeque::new(),
        seen: HashSet::default(),
        work: WORK_PER_NODE * (before.map_or(0, weight) + weight(after)),
        reserve,
        changes: Vec::new(),
    };
    let outcome = walk.roots(&spot, before, after).and_then(|()| match area {
        Area::Input => walk.unused_definitions(old.input_subschemas(), new.input_subschemas()),
        _ => walk.unused_definitions(old.output_subschemas(), new.output_subschemas()),
    });
    if outcome.is_err() {
        let unfinished = Change::new(Delta::Unfinished, pair, after).values(key, before, Some(after));
        walk.changes.push(Change { area, ..unfinished }.because(Concern::Unfinished));
    } else if before.is_some_and(|before| unexplained::remains(before, after, &walk.changes)) {
        let rest = Change::new(Delta::Field, pair, after).values(key, before, Some(after));
        walk.changes.push(Change { area, ..rest });
    }
    walk.changes
}

impl<'a> Walk<'a, '_> {
    fn roots(&mut self, spot: &Spot, before: Option<Node<'a>>, after: Node<'a>) -> Step {
        match before {
            Some(before) => self.visit(spot.clone(), before, after),
            None => {
                let new = self.flatten(self.new, after)?;
                self.keywords(spot, Flat::default(), new, after)?;
            }
        }
        self.drain()
    }

    fn visit(&mut self, spot: Spot, old: Node<'a>, new: Node<'a>) {
        let (old, new) = (self.old.settle(old), self.new.settle(new));
        if self.seen.insert((old.id(), new.id())) {
            self.queue.push_back((spot, old, new));
        }
    }

    fn drain(&mut self) -> Step {
        while let Some((spot, old, new)) = self.queue.pop_front() {
            if old.is_object() && new.is_object() {
                let (old_flat, new_flat) = (self.flatten(self.old, old)?, self.flatten(self.new, new)?);
                self.keywords(&spot, old_flat, new_flat, new)?;
            } else if !self.same(Some(old), Some(new))? {
                let key = new.key().unwrap_or("items");
                self.keyword(&spot, key, [Some(old), Some(new)], new, Effect::of_schema(Some(old), Some(new)))?;
            }
        }
        Ok(())
    }

    fn keywords(&mut self, spot: &Spot, mut old: Flat<'a>, mut new: Flat<'a>, holder: Node<'a>) -> Step {
        let unwrapped = self.unwrap_choice(spot, &mut old, &mut new, holder)?;
        self.properties(spot, &old, &new, holder)?;
        let mut moved = None;
        for (key, repeat, values @ [before, after]) in Flat::zip(&old, &new) {
            let all = |is: fn(Node<'a>) -> bool| values.into_iter().flatten().all(is);
            let role = Role::of(key);
            moved = moved.or(before.zip(after).filter(|&(old, new)| self.has_moved(role, old, new)));
            match (role, before.zip(after)) {
                (Role::Definitions, _) if all(Node::is_object) => {}
                (Role::Properties, _) if repeat == 0 && all(Node::is_object) => {}
                (Role::Required, _) if repeat == 0 && all(Node::is_array) => {}
                (Role::Branches | Role::Items, Some((old, new))) if all(Node::is_array) => {
                    self.branches(spot, key, old, new)?;
                }
                (Role::Items | Role::Schema | Role::Condition, Some((old, new))) if all(Node::is_object) => {
                    let spot = if role == Role::Items { spot.inside("", "[]") } else { spot.clone() };
                    self.visit(Spot { conditional: spot.conditional || role == Role::Condition, ..spot }, old, new);
                }
                (Role::Items | Role::Schema, Some((old, new))) if self.same_target(old, new)? => {}
                (Role::Properties | Role::SchemaMap, Some(_)) if all(Node::is_object) => {
                    self.map(spot, key, values, holder)?
                }
                (Role::Enum, _) if self.same_set(before, after)? => {}
                _ if self.same(before, after)? => {}
                (Role::Type, _) if unwrapped && effect::same_types_but_null(&old, &new) => {}
                _ => {
                    self.spend(old.weight_of_values() + new.weight_of_values())?;
                    self.keyword(spot, key, values, holder, Effect::of(key, values, &old, &new))?;
                }
            }
        }
        let Some((old, new)) = moved else { return Ok(()) };
        let is_wording = matches!(new.key().map(Role::of), Some(Role::Prose | Role::Default | Role::Data));
        let effect = if is_wording { Effect::NONE } else { Effect::EITHER };
        self.keyword(spot, "$ref", [old.parent(), new.parent()], holder, effect)
    }

    /// Beside a reference a keyword means something else than in its target: draft-07 ignores it there, and
    /// `additionalProperties` does not see the target's `properties`.
    fn has_moved(&self, role: Role, old: Node<'a>, new: Node<'a>) -> bool {
        let inner = match (self.old.is_beside_reference(old), self.new.is_beside_reference(new)) {
            (false, true) => old,
            (true, false) => new,
            _ => return false,
        };
        match role {
            Role::Definitions => false,
            // The protocol demands it at the root, whatever the reference says.
            Role::Type if new.parent() == Some(self.new.root) || old.parent() == Some(self.old.root) => false,
            // A schema that moves behind a reference often leaves its description where it was.
            Role::Prose | Role::Default | Role::Data => inner.parent().is_some_and(unexplained::is_definition),
            _ => true,
        }
    }

    /// Schemas under names that are not parameters, as in `patternProperties`.
    fn map(&mut self, spot: &Spot, key: &str, [old, new]: [Option<Node<'a>>; 2], holder: Node<'a>) -> Step {
        for values @ [before, after] in fields(old, new).into_values() {
            self.spend(1)?;
            match before.zip(after) {
                Some((old, new)) if old.is_array() && self.same_set(before, Some(new))? => {}
                Some((old, new)) => self.visit(spot.clone(), old, new),
                None => self.keyword(spot, key, values, holder, Effect::EITHER)?,
            }
        }
        Ok(())
    }

    fn keyword(
        &mut self,
        spot: &Spot,
        key: &str,
        [before, after]: [Option<Node>; 2],
        holder: Node,
        effect: Effect,
    ) -> Step {
        let edit = if Role::of(key) == Role::Prose { Delta::Prose } else { Delta::Keyword };
        self.report(spot, Change::new(edit, self.pair, holder).values(key, before, after), effect)
    }

    fn report(&mut self, spot: &Spot, change: Change, effect: Effect) -> Step {
        if self.changes.len() == MOST_CHANGES_PER_SCHEMA || self.reserve.changes == 0 {
            return Err(Exhausted);
        }
        self.reserve.changes -= 1;
        let effect = if spot.conditional && effect != Effect::NONE { Effect::EITHER } else { effect };
        let change = match spot.area {
            Area::Input => {
                let concern = change.concern.or(effect.wider.then_some(Concern::AcceptsMore));
                change.because(concern).breaks(effect.breaks)
            }
            Area::Output => {
                let retyped = change.key == "type" && change.before.is_some() && effect.wider;
                let breaking = retyped || matches!(change.edit, Delta::PropertyRemoved | Delta::NowOptional);
                change.because(None).breaks(breaking)
            }
            Area::FilledInput => change,
            Area::Unused | Area::Definition => change.because(None),
        };
        self.changes.push(Change { area: spot.area, path: spot.path.clone(), ..change });
        Ok(())
    }

    fn flatten(&mut self, side: Side<'a>, schema: Node<'a>) -> Step<Flat<'a>> {
        let (flat, work) = side.flatten(schema);
        self.spend(work).map(|()| flat)
    }

    fn same(&mut self, old: Option<Node>, new: Option<Node>) -> Step<bool> {
        self.spend([old, new].into_iter().flatten().map(weight).sum()).map(|()| same(old, new))
    }

    /// `true` or `false` on one side, and a reference to it on the other.
    fn same_target(&mut self, old: Node<'a>, new: Node<'a>) -> Step<bool> {
        self.same(Some(self.old.settle(old)), Some(self.new.settle(new)))
    }

    fn same_set(&mut self, old: Option<Node>, new: Option<Node>) -> Step<bool> {
        let lists = old.zip(new).filter(|(old, new)| old.is_array() && new.is_array());
        Ok(self.same(old, new)?
            || lists.is_some_and(|(old, new)| effect::sorted(old.items()) == effect::sorted(new.items())))
    }

    fn spend(&mut self, work: usize) -> Step {
        let beyond = work.saturating_sub(self.work);
        self.work = self.work.saturating_sub(work);
        let left = self.reserve.work.checked_sub(beyond);
        self.reserve.work = left.unwrap_or(0);
        left.map(drop).ok_or(Exhausted)
    }
}
