//! Schemas that are wide, deep or endless. Each is compared with a twin of another type at its leaves.

use serde_json::{Value, json};

use crate::{many, object, outcome::Outcome, size, taking, word};

#[track_caller]
fn compare(schema: impl Fn(Value) -> Value) -> Outcome {
    let [approved, tools] = ["string", "number"].map(|name| json!([taking(schema(json!({"type": name})))]));
    Outcome::of_change(&approved, &tools)
}

fn reference(number: usize) -> Value {
    json!({"$ref": format!("#/$defs/d{number}")})
}

/// Definitions of `bytes` each, of which each leads to the next and the last is `end`.
fn chain(bytes: usize, link: impl Fn(Value) -> Value, end: Value) -> Value {
    let mut definitions: Value = many(bytes, |number| (format!("d{number}"), link(reference(number + 1))));
    definitions[format!("d{}", size() / bytes)] = end;
    json!({"type": "object", "properties": {"query": reference(0)}, "$defs": definitions})
}

#[test]
fn a_chain_of_references() {
    assert_eq!(compare(|leaf| chain(40, |next| next, leaf)).count("spec/dangling-ref"), 0);
}

#[test]
fn a_cycle_of_references() {
    let outcome = compare(|leaf| chain(40, |next| next, json!({"allOf": [reference(0), leaf]})));
    assert_eq!(outcome.count("cost/unused-definitions"), 0);
}

#[test]
fn references_that_double_at_each_step() {
    compare(|leaf| chain(110, |next| object(json!({"a": next, "b": next})), leaf));
    compare(|leaf| chain(80, |next| json!({"allOf": [next, next]}), leaf));
    compare(|leaf| chain(80, |next| json!({"anyOf": [next, next]}), leaf));
}

#[test]
fn many_references_to_one_wide_definition() {
    compare(|leaf| {
        let mut schema = object(many(60, |number| (word(number), reference(0))));
        schema["$defs"] = json!({"d0": object(many(60, |number| (word(number), leaf.clone())))});
        schema
    });
}

#[test]
fn a_wide_definition_with_a_huge_name() {
    let name = "k".repeat(size() / 3);
    compare(|leaf| {
        let mut schema = object(json!({"query": {"$ref": format!("#/$defs/{name}")}}));
        schema["$defs"] = json!({&name: object(many(100, |number| (word(number), leaf.clone())))});
        schema
    });
}

#[test]
fn very_many_properties() {
    let outcome = compare(|leaf| object(many(30, |number| (word(number), leaf.clone()))));
    let is_whole = outcome.report["changes"].as_array().unwrap().len() == size() / 30;
    assert_ne!(is_whole, outcome.count("drift/not-fully-compared") > 0);
}

#[test]
fn very_many_values_and_branches() {
    let values = |leaf: &Value| many::<_, Value>(20, |number| format!("{}{}", word(number), leaf["type"]));
    let outcome = compare(|leaf| object(json!({"query": {"enum": values(&leaf), "default": "other"}})));
    assert_eq!(outcome.count("quality/default-not-allowed"), 1);
    compare(|leaf| object(json!({"query": {"anyOf": many::<_, Value>(40, |n| json!({"const": n, "not": leaf}))}})));
}

#[test]
fn nesting_up_to_the_limit() {
    let nested = |levels, wrap: fn(Value) -> Value, leaf| (0..levels).fold(leaf, |inner, _| wrap(inner));
    compare(|leaf| nested(62, |inner| object(json!({"a": inner})), leaf));
    compare(|leaf| object(json!({"a": nested(122, |inner| json!({"items": inner}), leaf)})));
    compare(|leaf| object(json!({"a": nested(61, |inner| json!({"anyOf": [inner, {"type": "null"}]}), leaf)})));
}
