//! What is valid in an input schema, and still more than some clients take.

use foldhash::HashSet;

use super::{Notes, has_type, values};
use crate::{
    catalog::{Subschema, Tool},
    clients::{Cause, Trigger, trigger::length, validity},
    finding::Place,
    json::Node,
};

/// JSON Schema has fewer. Only so many are remembered.
const MOST_KEYWORDS: usize = 200;

/// By which keywords a subschema is reached.
#[derive(Clone, Copy)]
struct Route {
    /// Through neither definitions nor `prefixItems`.
    plain: bool,
    /// Through `properties`, `items` and `anyOf` alone.
    core: bool,
}

pub(super) fn survey(notes: &mut Notes, tool: Tool) {
    let Some(root) = tool.input_schema() else { return };
    root_of(notes, root);
    validity::fold(tool.input_subschemas(), |schema, above: Option<(&str, Route)>| {
        let route = above.map_or(Route { plain: true, core: true }, |(keyword, outer)| Route {
            plain: outer.plain && !schema.in_definition && keyword != "prefixItems",
            core: outer.core && matches!(keyword, "properties" | "items" | "anyOf"),
        });
        let node = schema.node;
        for (key, value) in node.effective_members() {
            keyword(notes, key, value, route);
            if route.core {
                core_keyword(notes, node, key, value);
            }
        }
        if has_type(node, "array") && node.get("items").is_none() {
            let is_plain = route.plain && node.get_str("type").is_some();
            let triggers = [Trigger::ArrayWithoutItems, Trigger::PlainArrayWithoutItems];
            notes.note(Cause::ArrayWithoutItems, Place::missing(node, "items"), &triggers[..=usize::from(is_plain)]);
        }
        if has_type(node, "object") || node.get("properties").is_some() {
            object(notes, node);
        }
        route
    });
}

fn root_of(notes: &mut Notes, root: Node) {
    let mut has_combinator = false;
    for (key, value) in root.effective_members() {
        // With their `if`, they are one cause.
        if !(matches!(key, "then" | "else") && root.get("if").is_some()) {
            notes.gauge(Cause::RootCombinator, Place::key(value), Trigger::RootKeyword, key);
        }
        has_combinator |= matches!(key, "oneOf" | "anyOf" | "allOf");
    }
    match root.get("properties") {
        Some(properties) => properties.effective_members().for_each(|(name, value)| {
            notes.gauge(Cause::ParameterName, Place::key(value), Trigger::ParameterName, name);
            if let Some(reference) = value.get("$ref").filter(|_| is_object_by_reference_only(root, value)) {
                notes.note(Cause::ReferenceOnlyParameter, reference, &[Trigger::ReferenceOnlyParameter]);
            }
        }),
        // That a closed object without properties is refused, as an open one is, is unconfirmed.
        None if root.get_str("type") == Some("object") && !has_combinator && !is_closed(root) => {
            notes.note(Cause::NoProperties, Place::missing(root, "properties"), &[Trigger::RootWithoutProperties]);
        }
        None => {}
    }
}

fn is_object_by_reference_only(root: Node, parameter: Node) -> bool {
    let target = || Subschema::resolve(root, parameter.get_str("$ref")?);
    parameter.get("type").is_none() && target().is_some_and(|target| has_type(target, "object"))
}

fn keyword(notes: &mut Notes, key: &str, value: Node, route: Route) {
    let [anywhere, in_core] = notes.keywords.get(key).copied().unwrap_or_else(|| {
        let hits = [Trigger::Keyword, Trigger::CoreKeyword].map(|trigger| notes.measure(trigger, key));
        notes.keywords.extend((notes.keywords.len() < MOST_KEYWORDS).then(|| (key.into(), hits)));
        hits
    });
    notes.record(Cause::Unreported, Place::key(value), if route.core { anywhere | in_core } else { anywhere });
    match (key, value.as_str()) {
        ("format", Some(format)) => notes.gauge(Cause::Unreported, value, Trigger::Format, format),
        ("description", Some(text)) => {
            notes.gauge(Cause::LongDescription, value, Trigger::InnerDescriptionLength, length(text));
        }
        ("pattern", Some(pattern)) => values::input_pattern(notes, value, pattern),
        ("enum", _) => values::repeated_choice(notes, value),
        ("maxLength" | "maxItems", _) => {
            notes.gauge(Cause::FormerLimit, value, Trigger::UpperBound, value.as_f64().unwrap_or_default() as usize);
        }
        _ => {}
    }
}

fn core_keyword(notes: &mut Notes, schema: Node, key: &str, value: Node) {
    if key == "enum" {
        values::empty_choice(notes, value);
    }
    let found = match key {
        "type" if value.is_array() => Some((value, Trigger::TypeList)),
        "enum" if value.items().any(|item| item.as_str().is_none()) => Some((value, Trigger::NonStringEnum)),
        "enum" if !is_typed_as(schema, "string") => Some((value, Trigger::EnumOnNonString)),
        "properties" | "required" if !is_typed_as(schema, "object") => Some((value, Trigger::MembersOnNonObject)),
        "required" => {
            let properties = schema.get("properties");
            let is_undefined = |name: &str| properties.and_then(|properties| properties.get(name)).is_none();
            value.items().find(|item| item.as_str().is_some_and(is_undefined)).map(|n| (n, Trigger::UndefinedRequired))
        }
        _ => None,
    };
    if let Some((node, trigger)) = found {
        notes.note(Cause::Unreported, node, &[trigger]);
    }
}

/// Gemini's own spelling of types is in capitals.
fn is_typed_as(schema: Node, name: &str) -> bool {
    has_type(schema, name) || schema.get_str("type").is_some_and(|written| written.eq_ignore_ascii_case(name))
}

fn is_closed(schema: Node) -> bool {
    schema.get("additionalProperties").and_then(Node::as_bool) == Some(false)
}

fn object(notes: &mut Notes, schema: Node) {
    if !is_closed(schema) {
        let place = schema.get("additionalProperties").unwrap_or(schema);
        notes.note(Cause::Unreported, place, &[Trigger::OpenObject]);
    }
    let Some(properties) = schema.get("properties") else { return };
    let required: HashSet<_> = schema.get("required").into_iter().flat_map(Node::items).map(Node::as_str).collect();
    if let Some((_, optional)) = properties.members().find(|&(name, _)| !required.contains(&Some(name))) {
        notes.note(Cause::Unreported, Place::key(optional), &[Trigger::OptionalProperty]);
    }
}
