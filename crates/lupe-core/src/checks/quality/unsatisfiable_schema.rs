//! A schema that no value satisfies fails every call that sets the parameter.

use super::parameters::{owner_name, type_admits, upwards};
use crate::{
    catalog::{Position, Subschema, Tool},
    checks::{Findings, Rule, Severity},
    json::Node,
    messages::Arg,
};

pub const RULE: Rule = Rule::per_tool("quality/unsatisfiable-schema", Severity::Error, check);

/// Branches are compared pair by pair, so only short lists are.
const MOST_BRANCHES: usize = 8;
const MOST_REQUIRED: usize = 256;

fn check(tool: Tool, findings: &mut Findings) {
    for schema in tool.input_subschemas() {
        if let Some((node, cause)) = cause(schema)
            && !upwards(schema).any(|above| above.position == Position::Condition)
        {
            findings.at(node).arg("parameter", Arg::code(owner_name(schema))).arg("cause", cause);
        }
    }
}

/// The keyword at fault, and the key that the message selects on.
fn cause(schema: Subschema<'_>) -> Option<(Node<'_>, &'static str)> {
    let own = schema.node;
    own.members().find_map(|(keyword, value)| {
        let is_refused = |item| type_admits(own, item) == Some(false);
        let cause = match keyword {
            "enum" if value.is_array() && value.len() == 0 => "empty-enum",
            "enum" if value.is_array() && own.len() < 64 && value.items().all(is_refused) => {
                if own.get_str("type") == Some("array") { "enum-on-array" } else { "wrong-type" }
            }
            "enum" if own.len() < 64 && value.is_array() && value.items().all(|item| is_out_of_bounds(own, item)) => {
                "bounds"
            }
            "minItems" if own.len() < 64 && has_too_few_values(own, value) => "bounds",
            "not"
                if schema.position == Position::Property
                    && value.is_object()
                    && value.len() == 0
                    && is_required(schema) =>
            {
                "never"
            }
            "const" if own.len() < 64 && is_refused(value) => "wrong-type",
            "pattern" if value.as_str().is_some_and(|pattern| pattern.starts_with("/^")) => "slashes",
            "allOf" if value.len() <= MOST_BRANCHES && any_pair(value, exclude_each_other) => "all-of",
            "oneOf" if value.len() == 2 && any_pair(value, are_alike) => "one-of",
            _ => return None,
        };
        Some((value, cause))
    })
}

/// A `const`, a length or a range beside the `enum` refuses this value of it.
fn is_out_of_bounds(schema: Node, value: Node) -> bool {
    let passes = |size: Option<f64>, [lower, upper]: [&str; 2]| {
        let bound = |key| schema.get(key).and_then(Node::as_f64);
        size.is_some_and(|size| {
            bound(lower).is_some_and(|low| size < low) || bound(upper).is_some_and(|high| size > high)
        })
    };
    passes(value.as_f64(), ["minimum", "maximum"])
        || passes(value.as_str().map(|text| text.chars().count() as f64), ["minLength", "maxLength"])
        || schema.get_str("const").is_some_and(|only| value.as_str() != Some(only))
}

/// More distinct items are needed than the `enum` has values.
fn has_too_few_values(array: Node, fewest: Node) -> bool {
    let values = array.get("items").and_then(|items| items.get("enum")).map(|values| values.len() as f64);
    array.get("uniqueItems").and_then(Node::as_bool) == Some(true)
        && values.zip(fewest.as_f64()).is_some_and(|(values, fewest)| values < fewest)
}

fn is_required(parameter: Subschema) -> bool {
    let required = parameter.parent().and_then(|object| object.node.get("required"));
    required
        .is_some_and(|names| names.items().take(MOST_REQUIRED).any(|name| name.as_str() == parameter.property_name()))
}

fn any_pair(branches: Node, holds: fn(Node, Node) -> bool) -> bool {
    branches.items().any(|a| branches.items().any(|b| a != b && holds(a, b)))
}

/// They have different types, or one forbids a property that the other requires.
fn exclude_each_other(a: Node, b: Node) -> bool {
    let kind = |schema: Node<'_>| schema.get_str("type").map(|kind| kind.replace("integer", "number"));
    let is_closed =
        a.get("additionalProperties").and_then(Node::as_bool) == Some(false) && a.get("patternProperties").is_none();
    let is_unknown = |name: &str| a.get("properties").and_then(|all| all.get(name)).is_none();
    kind(a).zip(kind(b)).is_some_and(|(a, b)| a != b)
        || (is_closed && b.get("required").is_some_and(|names| names.items().filter_map(Node::as_str).any(is_unknown)))
}

/// Both are nothing but the same type, so a value matches both or neither.
fn are_alike(a: Node, b: Node) -> bool {
    let is_bare = |schema: Node| schema.members().all(|(key, _)| matches!(key, "type" | "description" | "title"));
    a.get_str("type").is_some() && a.get_str("type") == b.get_str("type") && is_bare(a) && is_bare(b)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::{
        quality::parameters::with_parameter,
        testing::{assert_flags, assert_quiet},
    };

    #[test]
    fn flags_each_cause() {
        let closed = |name: &str| json!({"properties": {name: {}}, "required": [name], "additionalProperties": false});
        for (schema, keyword) in [
            (json!({"type": "string", "enum": []}), "/enum"),
            (json!({"type": "array", "items": {"type": "string"}, "enum": ["a", "b"]}), "/enum"),
            (json!({"type": "integer", "enum": ["1", "2"]}), "/enum"),
            (json!({"enum": [10, 20], "maximum": 5}), "/enum"),
            (json!({"items": {"enum": ["a", "b"]}, "minItems": 3, "uniqueItems": true}), "/minItems"),
            (json!({"type": "boolean", "const": "true"}), "/const"),
            (json!({"type": "string", "pattern": "/^[a-z]+$/"}), "/pattern"),
            (json!({"allOf": [closed("a"), closed("b")]}), "/allOf"),
            (json!({"oneOf": [{"type": "string", "title": "Id"}, {"type": "string", "title": "Name"}]}), "/oneOf"),
        ] {
            assert_flags(RULE, with_parameter(schema), keyword);
        }
    }

    #[test]
    fn one_possible_value_is_enough() {
        for schema in [
            json!({"type": "string", "enum": ["a", null]}),
            json!({"type": "array", "enum": [["a"], ["b"]]}),
            json!({"allOf": [{"type": "number"}, {"type": "integer"}]}),
            json!({"not": {"enum": []}}),
        ] {
            assert_quiet(RULE, with_parameter(schema));
        }
    }
}
