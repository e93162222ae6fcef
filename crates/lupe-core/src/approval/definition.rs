//! What a permission is given to: all of a tool that the model reads or that a client acts on.

use std::collections::BTreeMap;

use super::digest;
use crate::{
    catalog::{Catalog, Hint, Tool},
    json::{
        Node,
        canonical::{Order, canonical},
    },
    sort::Sort,
    subject::{Analysis, Subject},
};

/// For each name, a digest of all tools of that name: clients allow by name.
pub struct Definitions(BTreeMap<String, u64>);

impl Definitions {
    pub fn get(&self, name: &str) -> Option<u64> {
        self.0.get(name).copied()
    }
}

pub fn definitions(subject: &Subject) -> std::rc::Rc<Definitions> {
    subject.analysis()
}

impl Analysis for Definitions {
    fn of(subject: &Subject) -> Self {
        Self(by_name(&subject.catalog).into_iter().map(|(name, texts)| (name.to_owned(), digest(texts))).collect())
    }
}

fn by_name(catalog: &Catalog) -> BTreeMap<&str, Vec<String>> {
    let mut names: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for tool in catalog.tools() {
        let in_behaviour = [tool.field("annotations"), tool.field("execution")];
        let rest = members(Some(tool.node()), |_, value| !in_behaviour.contains(&Some(value)));
        names.entry(tool.name()).or_default().push(rest + &behaviour(tool));
    }
    names.values_mut().for_each(|texts| texts.order());
    names
}

/// `annotations` and `execution` as a client understands them, whether or not their defaults are spelt out.
pub fn behaviour(tool: Tool) -> String {
    let is_hint = |key: &str, value: Node| value.as_bool().is_some() && Hint::ALL.iter().any(|hint| hint.key() == key);
    let annotations = members(tool.field("annotations"), |key, value| !is_hint(key, value));
    let execution =
        members(tool.field("execution"), |key, value| (key, value.as_str()) != ("taskSupport", Some("forbidden")));
    format!("{:?}{annotations}{execution}", Hint::ALL.map(|hint| tool.effective(hint)))
}

/// The members that count, in one spelling. Null is the same as absent.
fn members(object: Option<Node>, counts: impl Fn(&str, Node) -> bool) -> String {
    if let Some(other) = object.filter(|node| !node.is_object()) {
        return canonical(other, Order::SetsSorted);
    }
    let all = object.into_iter().flat_map(Node::members);
    let mut kept: Vec<_> = all.filter(|&(key, value)| !value.is_null() && counts(key, value)).collect();
    kept.order_by_key(|&(key, _)| key);
    let written = kept.into_iter().map(|(key, value)| format!("{key:?}:{}", canonical(value, Order::SetsSorted)));
    format!("{{{}}}", written.collect::<Vec<_>>().join(","))
}
