//! An input schema as Codex reduces it: to a few keywords, with missing types filled in and unused definitions left out.
//!
//! Codex drops a tool if one of those keywords has the wrong form, and limits the size of the result as compact JSON.

use foldhash::{HashSet, HashSetExt};

use super::Notes;
use crate::{
    catalog::{Subschema, Tool},
    clients::{Cause, Expect, Trigger, validity::TYPES},
    json::Node,
};

const ANY_STRING: usize = r#"{"type":"string"}"#.len();
const DEFINITIONS: [&str; 2] = ["$defs", "definitions"];
const COMBINATORS: [&str; 3] = ["anyOf", "oneOf", "allOf"];
/// From this depth on, a schema that holds others is emptied to save room.
const EMPTIED_FROM: usize = 3;
/// The type that a schema without one gets for its keywords. One with none of them becomes `{}`.
const IMPLIED_TYPES: [(&str, &[&str]); 4] = [
    ("object", &["properties", "required", "additionalProperties"]),
    ("array", &["items", "prefixItems"]),
    ("string", &["enum", "const", "format"]),
    ("number", &["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"]),
];

pub(super) fn survey(notes: &mut Notes, tool: Tool) {
    let Some(root) = tool.input_schema().filter(|root| root.is_object()) else { return };
    let mut reduction = Reduction::default();
    let bytes = reduction.schema(root, 0) + reduction.used_definitions(root);
    for &(node, expect) in &reduction.malformed {
        notes.note(Cause::RefusedBySdk(expect), node, &[Trigger::Irreducible]);
    }
    // It removes descriptions first, and structure only if that is not enough.
    let bare = bytes - reduction.description_bytes;
    let if_any = |has_any: bool, size| if has_any { size } else { 0 };
    let hits = notes.measure(Trigger::SchemaBytes, if_any(bare < bytes, bytes))
        | notes.measure(Trigger::BareSchemaBytes, if_any(reduction.has_structure, bare));
    if reduction.malformed.is_empty() {
        notes.record(Cause::LargeSchema { bytes }, root, hits);
    }
}

#[derive(Default)]
struct Reduction<'a> {
    description_bytes: usize,
    /// It has definitions, branches or deep nesting, which can be emptied.
    has_structure: bool,
    references: Vec<&'a str>,
    malformed: Vec<(Node<'a>, Expect)>,
}

/// The bytes of a member, with the comma before it.
fn member(key: &str, value: usize) -> usize {
    1 + string(key) + 1 + value
}

/// The bytes of an object or array whose parts, each with a comma before it, have this many.
fn bracketed(parts: usize) -> usize {
    parts.max(1) + 1
}

fn string(text: &str) -> usize {
    let escaped = |byte| match byte {
        b'"' | b'\\' | b'\n' | b'\r' | b'\t' | 8 | 12 => 2,
        ..b' ' => r"\u0000".len(),
        _ => 1,
    };
    2 + text.bytes().map(escaped).sum::<usize>()
}

fn value(node: Node) -> usize {
    node.as_str().map_or_else(|| node.to_compact().len(), string)
}

fn list<'a>(node: Node<'a>, mut item: impl FnMut(Node<'a>) -> usize) -> usize {
    bracketed(node.items().map(|node| 1 + item(node)).sum())
}

fn types(schema: Node<'_>) -> Vec<&str> {
    let written = schema.get("type").into_iter().flat_map(|types| types.items().chain([types]));
    let known: Vec<_> = written.filter_map(Node::as_str).filter(|name| TYPES.contains(name)).collect();
    if !known.is_empty() || refers_or_branches(schema) {
        return known;
    }
    let implied = IMPLIED_TYPES.iter().find(|(_, keys)| keys.iter().any(|key| schema.get(key).is_some()));
    implied.map(|&(name, _)| name).into_iter().collect()
}

fn refers_or_branches(schema: Node) -> bool {
    COMBINATORS.iter().chain(&["$ref"]).any(|key| schema.get(key).is_some())
}

impl<'a> Reduction<'a> {
    fn meets(&mut self, node: Node<'a>, expect: Expect) -> bool {
        let is_met = expect.is_met_by(node);
        self.malformed.extend((!is_met).then_some((node, expect)));
        is_met
    }

    fn schema(&mut self, schema: Node<'a>, depth: usize) -> usize {
        if !self.meets(schema, Expect::Schema) || !schema.is_object() {
            return ANY_STRING;
        }
        let types = types(schema);
        let mut bytes = match types[..] {
            [] if !refers_or_branches(schema) => return bracketed(0),
            [] => 0,
            [one] => member("type", string(one)),
            _ => member("type", bracketed(types.iter().map(|name| 1 + string(name)).sum())),
        };
        for (of_type, key, filling) in [("object", "properties", bracketed(0)), ("array", "items", ANY_STRING)] {
            bytes += if types.contains(&of_type) && schema.get(key).is_none() { member(key, filling) } else { 0 };
        }
        for (key, node) in schema.effective_members().filter(|&(key, node)| !node.is_null() || key == "const") {
            bytes += self.keyword(schema, key, node, depth).unwrap_or(0);
        }
        bracketed(bytes)
    }

    /// The bytes of a keyword that is kept.
    fn keyword(&mut self, schema: Node, key: &str, node: Node<'a>, depth: usize) -> Option<usize> {
        let holds_others = matches!(key, "properties" | "items" | "additionalProperties" | "$ref");
        self.has_structure |= COMBINATORS.contains(&key) || (holds_others && depth >= EMPTIED_FROM);
        let bytes = match key {
            "description" if self.meets(node, Expect::String) => {
                self.description_bytes += member(key, value(node));
                value(node)
            }
            "$ref" if self.meets(node, Expect::String) => {
                self.references.extend(node.as_str());
                value(node)
            }
            "const" => return Some(member("enum", bracketed(1 + value(node)))),
            "enum" if schema.get("const").is_none() && self.meets(node, Expect::Array) => list(node, value),
            "minItems" if self.meets(node, Expect::Count) => value(node),
            "required" if self.meets(node, Expect::Names) => {
                list(node, |name| if self.meets(name, Expect::String) { value(name) } else { 0 })
            }
            "additionalProperties" if node.as_bool().is_some() => value(node),
            "items" | "additionalProperties" if self.meets(node, Expect::SingleSchema) => self.schema(node, depth + 1),
            "anyOf" | "oneOf" | "allOf" if self.meets(node, Expect::Array) => {
                list(node, |branch| self.schema(branch, depth + 1))
            }
            "properties" if self.meets(node, Expect::Object) => self.schemas(node.effective_members(), depth),
            "$defs" | "definitions" if depth > 0 && node.is_object() => self.schemas(node.effective_members(), depth),
            _ => return None,
        };
        Some(member(key, bytes))
    }

    fn schemas(&mut self, members: impl Iterator<Item = (&'a str, Node<'a>)>, depth: usize) -> usize {
        bracketed(members.map(|(name, schema)| member(name, self.schema(schema, depth + 1))).sum())
    }

    /// The bytes that the root's definitions add, as far as references lead to them.
    fn used_definitions(&mut self, root: Node<'a>) -> usize {
        let tables = DEFINITIONS.map(|key| root.get(key));
        let (mut used, mut parts) = (HashSet::new(), [0; DEFINITIONS.len()]);
        while let Some(reference) = self.references.pop() {
            let mut outwards = std::iter::successors(Subschema::resolve(root, reference), |node| node.parent());
            let entry =
                outwards.find_map(|node| Some((node, tables.iter().position(|&t| t.is_some() && t == node.parent())?)));
            if let Some((definition, table)) = entry.filter(|(definition, _)| used.insert(definition.id())) {
                parts[table] += member(definition.key().unwrap_or_default(), self.schema(definition, 1));
                self.has_structure = true;
            }
        }
        DEFINITIONS
            .iter()
            .zip(parts)
            .filter(|&(_, parts)| parts > 0)
            .map(|(key, parts)| member(key, bracketed(parts)))
            .sum()
    }
}
