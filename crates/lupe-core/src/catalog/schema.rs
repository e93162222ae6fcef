//! The walker over a JSON Schema.
//!
//! It goes by position: a key under `properties` is a name even if it is spelt `type`, and what `default` holds is data.

use crate::json::{Document, Node, NodeId, Pointer};

/// How a subschema hangs in its parent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Position {
    Root,
    /// Under `properties`; the node's key is the parameter's name.
    Property,
    /// Under `$defs` or `definitions`.
    Definition,
    /// Describes items of an array.
    Item,
    /// Describes members that `properties` does not name.
    Extra,
    /// In `allOf`, `anyOf` or `oneOf`.
    Branch,
    /// Under `not`, `if`, `then`, `else` and other keywords that add a condition.
    Condition,
}

enum Holds {
    One,
    List,
    OneOrList,
    Map,
}

fn keyword(key: &str) -> Option<(Holds, Position)> {
    Some(match key {
        "properties" => (Holds::Map, Position::Property),
        "$defs" | "definitions" => (Holds::Map, Position::Definition),
        "items" => (Holds::OneOrList, Position::Item),
        "prefixItems" => (Holds::List, Position::Item),
        "additionalItems" | "unevaluatedItems" => (Holds::One, Position::Item),
        "additionalProperties" | "unevaluatedProperties" => (Holds::One, Position::Extra),
        "patternProperties" => (Holds::Map, Position::Extra),
        "allOf" | "anyOf" | "oneOf" => (Holds::List, Position::Branch),
        "not" | "if" | "then" | "else" | "contains" | "propertyNames" | "contentSchema" => {
            (Holds::One, Position::Condition)
        }
        "dependentSchemas" | "dependencies" => (Holds::Map, Position::Condition),
        _ => return None,
    })
}

#[derive(Debug)]
pub(super) struct Visit {
    node: NodeId,
    parent: u32,
    position: Position,
    depth: u8,
    in_definition: bool,
}

pub(super) fn walk(root: Node) -> Box<[Visit]> {
    let mut visits = Vec::new();
    let top = Visit { node: root.id(), parent: 0, position: Position::Root, depth: 0, in_definition: false };
    descend(root, top, &mut visits);
    visits.into()
}

fn descend(schema: Node, visit: Visit, visits: &mut Vec<Visit>) {
    let (parent, depth, in_definition) = (visits.len() as u32, visit.depth, visit.in_definition);
    visits.push(visit);
    for (key, value) in schema.members() {
        let Some((holds, position)) = keyword(key) else { continue };
        let depth = match position {
            Position::Property | Position::Item | Position::Extra => depth.saturating_add(1),
            Position::Definition => 0,
            _ => depth,
        };
        let in_definition = in_definition || position == Position::Definition;
        let mut enter =
            |node: Node| descend(node, Visit { node: node.id(), parent, position, depth, in_definition }, visits);
        match holds {
            Holds::OneOrList if value.is_array() => value.items().for_each(enter),
            Holds::One | Holds::OneOrList => enter(value),
            Holds::List => value.items().for_each(enter),
            // Draft-07 `dependencies` also takes lists of names.
            Holds::Map => {
                value.members().filter(|(_, v)| !(key == "dependencies" && v.is_array())).for_each(|(_, v)| enter(v))
            }
        }
    }
}

/// A value that stands where a schema belongs. It may be of any type.
#[derive(Clone, Copy)]
pub struct Subschema<'a> {
    pub node: Node<'a>,
    pub position: Position,
    /// Levels of properties and items above it, within its root or definition. A top-level parameter has 1.
    pub depth: u8,
    /// It is, or is inside, an entry of `$defs` or `definitions`.
    pub in_definition: bool,
    visits: &'a [Visit],
    index: usize,
}

impl<'a> Subschema<'a> {
    pub(super) fn new(document: &'a Document, visits: &'a [Visit], index: usize) -> Self {
        let Visit { node, position, depth, in_definition, .. } = visits[index];
        Self { node: document.node(node), position, depth, in_definition, visits, index }
    }

    /// The schema that this one hangs in.
    pub fn parent(self) -> Option<Self> {
        let parent = self.visits[self.index].parent as usize;
        (self.index > 0).then(|| Self::new(self.node.document(), self.visits, parent))
    }

    pub fn root(self) -> Node<'a> {
        self.node.document().node(self.visits[0].node)
    }

    /// The parameter's name, where this is a property.
    pub fn property_name(self) -> Option<&'a str> {
        self.node.key().filter(|_| self.position == Position::Property)
    }

    /// What this schema's `$ref` names, one step away.
    pub fn target(self) -> Option<Node<'a>> {
        Self::resolve(self.root(), self.node.get_str("$ref")?)
    }

    /// Follows a local reference of the form `#/…`.
    pub fn resolve(root: Node<'a>, reference: &str) -> Option<Node<'a>> {
        let fragment = reference.strip_prefix('#')?;
        if !fragment.contains('%') {
            return Pointer::follow(root, fragment);
        }
        Pointer::follow(root, &percent_encoding::percent_decode_str(fragment).decode_utf8().ok()?)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::checks::testing::catalog;

    #[test]
    fn tells_keywords_from_names_and_data() {
        let catalog = catalog(json!({"name": "a", "inputSchema": {
            "default": {"items": {}},
            "properties": {"items": {"$ref": "#/$defs/a%20b"}},
            "$defs": {"a b": {"items": [true]}},
        }}));
        let all = || catalog.tool(0).input_subschemas();
        let found: Vec<_> = all().map(|s| s.node.pointer().as_str().replace("/tools/0/inputSchema", "")).collect();
        assert_eq!(found, ["", "/$defs/a b", "/$defs/a b/items/0", "/properties/items"]);
        assert_eq!(all().last().unwrap().target(), Some(all().nth(1).unwrap().node));
    }
}
