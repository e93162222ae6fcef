//! A schema's keywords together with those that its `$ref` brings, so that moving a schema changes nothing.

use foldhash::HashSet;

use super::keywords::Role;
use crate::{
    catalog::Subschema,
    json::{Node, canonical::verbatim},
    sort::Sort,
};

/// Longer chains of bare references are left to [`Side::flatten`], whose work is counted.
const LONGEST_CHAIN: usize = 8;

/// About the work of reading a value once.
pub fn weight(node: Node) -> usize {
    node.descendants().map(own_weight).sum()
}

fn own_weight(node: Node) -> usize {
    1 + [node.key(), node.as_str(), node.number_text()].into_iter().flatten().map(str::len).sum::<usize>() / 32
}

/// One of the two schemas, in which references are resolved.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub root: Node<'a>,
}

/// Sorted by key. Of a key that occurs more than once, the value that counts comes first.
#[derive(Default)]
pub struct Flat<'a>(Vec<(&'a str, Node<'a>)>);

impl<'a> Side<'a> {
    /// What a bare reference leads to.
    pub fn settle(self, schema: Node<'a>) -> Node<'a> {
        let is_bare = |schema: Node| schema.len() == 1 && schema.children().all(|value| own_weight(value) < 32);
        let steps = std::iter::successors(Some(schema), |&schema| {
            is_bare(schema).then(|| self.next(schema))?.map(|(_, to)| to)
        });
        steps.take(LONGEST_CHAIN).last().unwrap_or(schema)
    }

    /// The member that leads on, and where to. Draft-07 needs the `allOf` for a reference with a description.
    fn next(self, schema: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        if let Some(reference) = schema.get("$ref") {
            return Some((reference, Subschema::resolve(self.root, reference.as_str()?)?));
        }
        let wrapper = schema.get("allOf").filter(|list| list.len() == 1)?;
        Some((wrapper, wrapper.item(0).filter(|only| only.get("$ref").is_some())?))
    }

    /// Whether the keyword stands beside a reference whose target does not have it.
    pub fn is_beside_reference(self, keyword: Node<'a>) -> bool {
        let target = keyword.parent().and_then(|schema| self.next(schema)).map(|(_, to)| self.settle(to));
        target.zip(keyword.key()).is_some_and(|(target, key)| target.get(key).is_none())
    }

    /// Also gives the work that it took.
    pub fn flatten(self, mut schema: Node<'a>) -> (Flat<'a>, usize) {
        let (mut flat, mut work, mut passed) = (Flat::default(), 1, HashSet::default());
        let mut borrowed = None;
        loop {
            let next = self.next(schema).filter(|(_, to)| *to != schema && !passed.contains(&to.id()));
            let start = flat.0.len();
            work += schema.children().map(own_weight).sum::<usize>();
            flat.0.extend(schema.members().filter(|&(_, value)| next.is_none_or(|(link, _)| link != value)));
            flat.0[start..].reverse();
            let Some((_, to)) = next else { break };
            if !to.is_object() {
                flat.0.push(("$ref", to));
                break;
            }
            if to.parent().and_then(Node::key) == Some("properties") {
                borrowed = Some(to);
            }
            passed.insert(schema.id());
            schema = to;
        }
        flat.0.order_by_key(|&(key, _)| key);
        flat.0.dedup_by(|later, first| {
            // Another parameter's own description is compared there, and says nothing about this one.
            let overridden =
                || matches!(Role::of(later.0), Role::Prose | Role::Default) && later.1.parent() == borrowed;
            later.0 == first.0 && (overridden() || (later.1.len() == 0 && verbatim(later.1, first.1)))
        });
        (flat, work)
    }
}

impl<'a> Flat<'a> {
    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        self.0
            .get(self.0.partition_point(|&(other, _)| other < key))
            .filter(|found| found.0 == key)
            .map(|found| found.1)
    }

    /// `anyOf` or `oneOf`.
    pub fn alternatives(&self) -> Option<Node<'a>> {
        self.get("anyOf").or(self.get("oneOf")).filter(|list| list.is_array() && list.len() > 0)
    }

    /// Puts the keywords of `inner` in the place of the member `list`.
    pub fn replace(&mut self, list: Node<'a>, inner: Self) {
        self.0.retain(|&(_, value)| value != list);
        self.0.extend(inner.0);
        self.0.order_by_key(|&(key, _)| key);
    }

    /// Of the keywords that decide together which values are allowed.
    pub fn weight_of_values(&self) -> usize {
        ["type", "enum", "const", "anyOf", "oneOf"].iter().filter_map(|key| self.get(key)).map(weight).sum()
    }

    /// Each key with the number of its repeat and both its values.
    pub fn zip(old: &Self, new: &Self) -> Vec<(&'a str, usize, [Option<Node<'a>>; 2])> {
        let mut sides = [old, new].map(|flat| flat.0.iter().peekable());
        let mut zipped: Vec<(&str, usize, _)> = Vec::new();
        while let Some(key) = sides.iter_mut().filter_map(|side| side.peek().map(|member| member.0)).min() {
            let values = sides.each_mut().map(|side| side.next_if(|member| member.0 == key).map(|member| member.1));
            let repeat = zipped.last().filter(|last| last.0 == key).map_or(0, |last| last.1 + 1);
            zipped.push((key, repeat, values));
        }
        zipped
    }
}
