//! Where a `$ref` leads.

use std::cell::OnceCell;

use foldhash::HashMap;

use super::scheme;
use crate::{catalog::Subschema, json::Node};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Target<'a> {
    Local(Node<'a>),
    /// In another document, at an address.
    Remote,
    Dangling,
}

/// What the subschemas of one schema are called.
#[derive(Default)]
struct Names<'a> {
    /// By the last segment of `$id`, which a relative and an absolute spelling share.
    resources: HashMap<&'a str, Node<'a>>,
    anchors: HashMap<&'a str, Node<'a>>,
}

/// Resolves the references of one schema, given as its subschemas.
pub struct Resolver<'a, I> {
    subschemas: I,
    names: OnceCell<Names<'a>>,
}

impl<'a, I: Iterator<Item = Subschema<'a>> + Clone> Resolver<'a, I> {
    pub fn new(subschemas: I) -> Self {
        Self { subschemas, names: OnceCell::new() }
    }

    pub fn resolve(&self, from: Subschema<'a>, reference: &str) -> Target<'a> {
        let (address, fragment) = reference.split_at(reference.find('#').unwrap_or(reference.len()));
        let inside = |resource| match fragment {
            "" | "#" | "#/" => Some(resource),
            _ if fragment.starts_with("#/") => Subschema::resolve(resource, fragment),
            _ => self.names().anchors.get(&fragment[1..]).copied(),
        };
        let found = if address.is_empty() {
            inside(from.root()).or_else(|| inside(enclosing_resource(from)?))
        } else if let Some(&resource) = self.names().resources.get(last_segment(address)) {
            inside(resource)
        } else if scheme(address).is_some() || from.root().get_str("$id").is_some_and(|id| id.starts_with("http")) {
            return Target::Remote;
        } else {
            None
        };
        found.map_or(Target::Dangling, Target::Local)
    }

    fn names(&self) -> &Names<'a> {
        self.names.get_or_init(|| {
            let mut names = Names::default();
            for Subschema { node, .. } in self.subschemas.clone() {
                let id = node.get_str("$id").or(node.get_str("id")).unwrap_or_default();
                let (address, anchor) = id.split_once('#').unwrap_or((id, ""));
                if !address.is_empty() {
                    names.resources.insert(last_segment(address), node);
                }
                let anchors = [node.get_str("$anchor"), node.get_str("$dynamicAnchor"), Some(anchor)];
                names.anchors.extend(anchors.into_iter().flatten().filter(|a| !a.is_empty()).map(|a| (a, node)));
            }
            names
        })
    }
}

fn enclosing_resource(from: Subschema<'_>) -> Option<Node<'_>> {
    let outwards = std::iter::successors(Some(from), |schema| schema.parent());
    outwards.map(|schema| schema.node).find(|node| node.get_str("$id").is_some_and(|id| !id.starts_with('#')))
}

fn last_segment(address: &str) -> &str {
    address.trim_end_matches('/').rsplit('/').next().unwrap_or(address)
}
