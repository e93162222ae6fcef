//! Finds the definitions that no chain of references reaches from the schema itself.
//!
//! Wherever a reference cannot be followed with certainty, every definition is kept.

use foldhash::HashMap;

use super::{Fix, FixKind, has_substance};
use crate::{
    catalog::{Position, Subschema, Tool},
    json::{Node, edit::Edit},
};

pub fn find(tool: Tool, fixes: &mut Vec<Fix>) {
    find_in(tool.input_subschemas(), fixes);
    find_in(tool.output_subschemas(), fixes);
}

fn find_in<'a>(subschemas: impl Iterator<Item = Subschema<'a>>, fixes: &mut Vec<Fix>) {
    let is_outermost =
        |s: &Subschema| s.position == Position::Definition && s.parent().is_some_and(|p| !p.in_definition);
    let mut outermost = subschemas.filter(is_outermost).peekable();
    let Some(root) = outermost.peek().map(|first| first.root()) else { return };
    let definitions: Vec<Node> = outermost.map(|definition| definition.node).collect();
    let Some(used) = Reach::new(root, &definitions).follow() else { return };
    let unused: Vec<Node> = definitions.iter().zip(used).filter(|(_, used)| !used).map(|(node, _)| *node).collect();
    for siblings in unused.chunk_by(|a, b| a.parent() == b.parent()) {
        let Some(map) = siblings[0].parent().filter(|map| map.parent().is_some_and(has_substance)) else { continue };
        if siblings.len() == map.len() {
            fixes.push(Fix { kind: FixKind::UnusedDefinitions, edit: Edit::drop(map), places: map.len() });
        } else {
            fixes.extend(siblings.iter().map(|&node| Fix::new(FixKind::UnusedDefinitions, Edit::drop(node))));
        }
    }
}

enum Link<'a> {
    Reference(&'a str),
    /// An `$id` below the root, which changes what the references inside it mean.
    Base,
}

/// What ties the parts of a schema together. Part 0 is the schema without its definitions; each of those follows.
struct Reach<'a, 'd> {
    root: Node<'a>,
    definitions: &'d [Node<'a>],
    links: Vec<Vec<Link<'a>>>,
    /// The parts that bear each anchor.
    anchors: HashMap<&'a str, Vec<usize>>,
}

impl<'a, 'd> Reach<'a, 'd> {
    /// Reads by key and not by position, since a reference can make a schema of any value.
    fn new(root: Node<'a>, definitions: &'d [Node<'a>]) -> Self {
        let links = (0..=definitions.len()).map(|_| Vec::new()).collect();
        let mut reach = Self { root, definitions, links, anchors: HashMap::default() };
        for node in root.descendants() {
            let (Some(text), Some(key), Some(parent)) = (node.as_str(), node.key(), node.parent()) else { continue };
            let is_id = key == "$id" || key == "id" && text.contains(['#', ':']);
            let anchor = match key {
                "$anchor" | "$dynamicAnchor" => Some(text),
                _ => text.strip_prefix('#').filter(|_| is_id),
            };
            let link = match key {
                "$ref" | "$dynamicRef" | "$recursiveRef" => Some(Link::Reference(text)),
                // OpenAPI's discriminator, which Pydantic writes too.
                _ if parent.key() == Some("mapping") && text.starts_with("#/") => Some(Link::Reference(text)),
                _ => (is_id && anchor.is_none() && parent != root).then_some(Link::Base),
            };
            if anchor.is_some() || link.is_some() {
                let part = reach.part_of(node);
                reach.links[part].extend(link);
                if let Some(anchor) = anchor {
                    reach.anchors.entry(anchor).or_default().push(part);
                }
            }
        }
        reach
    }

    fn part_of(&self, node: Node) -> usize {
        let part = self.definitions.partition_point(|definition| definition.id() <= node.id());
        if part > 0 && self.definitions[part - 1].contains(node.id()) { part } else { 0 }
    }

    /// For each definition, whether it is reached.
    fn follow(mut self) -> Option<Vec<bool>> {
        let mut reached = vec![false; self.links.len()];
        let mut pending = vec![0];
        while let Some(part) = pending.pop() {
            if std::mem::replace(&mut reached[part], true) {
                continue;
            }
            for link in &self.links[part] {
                let Link::Reference(reference) = *link else { return None };
                match Subschema::resolve(self.root, reference) {
                    Some(target) if self.holds_definitions(target) => return None,
                    Some(target) => pending.push(self.part_of(target)),
                    None => pending.append(self.anchors.get_mut(reference.strip_prefix('#')?)?),
                }
            }
        }
        Some(reached.split_off(1))
    }

    fn holds_definitions(&self, node: Node) -> bool {
        let is_definition = |child: Node| self.definitions.binary_search_by_key(&child.id(), |d| d.id()).is_ok();
        node.children().next().is_some_and(is_definition)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::fix::tests::fixed_schema;

    /// The definitions that are left when the one parameter has this schema.
    fn kept(parameter: Value, definitions: Value) -> Vec<String> {
        let fixed = fixed_schema(json!({"type": "object", "properties": {"p": parameter}, "$defs": definitions}));
        fixed.get("$defs").map_or(Vec::new(), |kept| kept.as_object().unwrap().keys().cloned().collect())
    }

    #[test]
    fn follows_chains_and_drops_dead_cycles() {
        let to = |name: &str| json!({"items": {"$ref": format!("#/$defs/{name}")}});
        let definitions = json!({"a": to("b c"), "b c": to("a"), "c": to("d"), "d": to("c"), "e": to("a")});
        assert_eq!(kept(json!({"$ref": "#/$defs/b%20c/items"}), definitions.clone()), ["a", "b c"]);
        assert!(kept(json!({"$ref": "#"}), definitions).is_empty());
    }

    #[test]
    fn follows_anchors_and_discriminators() {
        let definitions =
            json!({"a": {"$anchor": "x"}, "b": {"items": {"$dynamicAnchor": "y"}}, "c": {"$id": "#z"}, "d": {}});
        assert_eq!(kept(json!({"$ref": "#x"}), definitions.clone()), ["a"]);
        assert_eq!(kept(json!({"$dynamicRef": "#y"}), definitions.clone()), ["b"]);
        assert_eq!(kept(json!({"$ref": "#z"}), definitions.clone()), ["c"]);
        assert_eq!(kept(json!({"discriminator": {"mapping": {"k": "#/$defs/d"}}}), definitions), ["d"]);
    }

    #[test]
    fn keeps_everything_when_a_reference_is_in_doubt() {
        let definitions = json!({"a": {"$id": "https://example.com/a"}, "b": {}});
        for reference in ["https://example.com/a", "#/$defs/a", "#/definitions/b", "#/$defs", "#nowhere"] {
            assert_eq!(kept(json!({"$ref": reference}), definitions.clone()), ["a", "b"], "{reference}");
        }
    }

    #[test]
    fn leaves_a_parameter_named_definitions() {
        let schema = json!({"type": "object", "properties": {"definitions": {"type": "string"}}});
        assert_eq!(fixed_schema(schema.clone()), schema);
    }
}
