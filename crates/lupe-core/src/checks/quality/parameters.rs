//! The parameters of a tool at any depth, and what their schemas say.

use std::cell::LazyCell;

use foldhash::{HashMap, HashSet};

use crate::{
    catalog::{Position, Subschema, Tool},
    json::Node,
};

/// Every property that the model may have to fill, with its name.
///
/// Left out are those that only constrain a parameter defined elsewhere, and those in definitions that nothing uses.
pub fn parameters(tool: Tool<'_>) -> impl Iterator<Item = (&str, Subschema<'_>)> {
    let referred = LazyCell::new(move || used_definitions(tool));
    tool.input_subschemas().filter_map(move |schema| {
        let name = schema.property_name().filter(|_| schema.node.is_object())?;
        let is_idle = upwards(schema).any(|above| match above.position {
            Position::Condition => true,
            Position::Definition => short_name(above).is_some_and(|name| !referred.contains(name)),
            Position::Branch => above.parent().is_some_and(|owner| defines(owner.node, name)),
            _ => false,
        });
        (!is_idle).then_some((name, schema))
    })
}

/// A definition with a longer name counts as used, since looking that up for each of its properties is quadratic.
fn short_name(definition: Subschema<'_>) -> Option<&str> {
    definition.node.key().filter(|name| name.len() <= 256)
}

/// The names of the definitions that a parameter leads to, through any number of others.
fn used_definitions(tool: Tool<'_>) -> HashSet<&str> {
    let mut targets_in: HashMap<Option<&str>, Vec<&str>> = HashMap::default();
    for schema in tool.input_subschemas() {
        let Some(target) = schema
            .node
            .get_str("$ref")
            .and_then(|reference| reference.rsplit_once("$defs/").or(reference.rsplit_once("definitions/")))
        else {
            continue;
        };
        let holder = upwards(schema).find(|above| above.position == Position::Definition);
        targets_in.entry(holder.and_then(short_name)).or_default().extend(target.1.split('/').next());
    }
    let (mut used, mut pending) = (HashSet::default(), vec![None]);
    while let Some(holder) = pending.pop() {
        pending.extend(targets_in.remove(&holder).into_iter().flatten().filter(|&name| used.insert(name)).map(Some));
    }
    used
}

/// The schema and all that it hangs in.
pub fn upwards(schema: Subschema<'_>) -> impl Iterator<Item = Subschema<'_>> {
    std::iter::successors(Some(schema), |schema| schema.parent())
}

pub fn defines(schema: Node, name: &str) -> bool {
    schema.get("properties").and_then(|properties| properties.get(name)).is_some()
}

/// The name of the parameter that the schema is, or is a part of.
pub fn owner_name(schema: Subschema<'_>) -> &str {
    let named = upwards(schema).find(|schema| matches!(schema.position, Position::Property | Position::Definition));
    named.and_then(|schema| schema.node.key()).unwrap_or("inputSchema")
}

pub fn branches(schema: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let lists = schema.members().filter(|(key, _)| matches!(*key, "anyOf" | "oneOf" | "allOf"));
    lists.flat_map(|(_, list)| list.items())
}

/// The `X` of `anyOf: [X, {"type": "null"}]`.
pub fn without_null(schema: Node) -> Node {
    let choices = schema.get("anyOf").into_iter().flat_map(Node::items);
    let mut others = choices.filter(|choice| choice.get_str("type") != Some("null"));
    others.next().filter(|_| others.next().is_none()).unwrap_or(schema)
}

/// What gives a parameter its form: the schema without its null, or what that refers to.
pub fn shape<'a>(schema: Node<'a>, root: Node<'a>) -> Node<'a> {
    let own = without_null(schema);
    own.get_str("$ref").and_then(|reference| Subschema::resolve(root, reference)).unwrap_or(own)
}

pub fn admits_null(schema: Node) -> bool {
    let is_null = |kind: Node| kind.as_str() == Some("null");
    let mut types = std::iter::once(schema).chain(branches(schema)).filter_map(|schema| schema.get("type"));
    types.any(|kind| is_null(kind) || kind.items().any(is_null))
}

pub fn enum_values(schema: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    schema.get("enum").into_iter().flat_map(Node::items)
}

/// Whether `type` lets the value through; `None` where the schema does not say.
pub fn type_admits(schema: Node, value: Node) -> Option<bool> {
    let admits = |name: &str| match name {
        "null" => value.is_null(),
        "boolean" => value.as_bool().is_some(),
        "string" => value.as_str().is_some(),
        "number" => value.number_text().is_some(),
        "integer" => value.as_f64().is_some_and(|number| number.fract() == 0.0),
        "array" => value.is_array(),
        "object" => value.is_object(),
        _ => true,
    };
    let own = |schema: Node| {
        let types = schema.get("type")?;
        Some(types.as_str().map_or_else(|| types.items().filter_map(Node::as_str).any(admits), admits))
    };
    own(schema).or_else(|| {
        let choices = schema.get("anyOf").or_else(|| schema.get("oneOf"))?;
        choices.items().try_fold(false, |admitted, choice| Some(admitted | own(choice)?))
    })
}

/// A tool with the one parameter `p`.
#[cfg(test)]
pub fn with_parameter(schema: serde_json::Value) -> serde_json::Value {
    serde_json::json!({"name": "t", "inputSchema": {"type": "object", "properties": {"p": schema}}})
}
