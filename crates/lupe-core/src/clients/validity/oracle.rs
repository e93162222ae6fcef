//! Holds the keyword table to the meta-schemas, as the `jsonschema` crate applies them.

use std::cell::Cell;

use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use serde_json::{Map, Value, json};

use super::{Dialects, check};
use crate::checks::testing::catalog;

const HOLDING_ONE: &str = "items additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties \
    propertyNames not if then else contentSchema";
const HOLDING_LIST: &str = "items prefixItems allOf anyOf oneOf";
const HOLDING_MAP: &str = "properties patternProperties $defs definitions dependencies dependentSchemas";
const OTHERS: &str = "type enum const default examples title description format pattern required dependentRequired \
    minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems uniqueItems \
    minContains maxContains minProperties maxProperties readOnly writeOnly deprecated contentEncoding contentMediaType \
    $ref $id id $anchor $dynamicRef $dynamicAnchor $recursiveRef $recursiveAnchor $comment $vocabulary nullable x-any";

fn words(text: &'static str) -> Vec<&'static str> {
    text.split_whitespace().collect()
}

/// Every keyword with every kind of value, right or wrong.
fn members() -> Vec<(&'static str, Value)> {
    let values = json!([
        null, true, false, 0, 3, -1, 1.5, 2.0, "", "string", "int", "9a", "a#b", "a#",
        [], ["string"], ["string", "null"], ["string", "string"], ["int"], [1], [null], [{}], [true], [[]],
        {}, {"a": true}, {"a": {}}, {"a": "string"}, {"a": null}, {"a": []}, {"a": ["b"]}, {"a": ["b", "b"]}, {"a": [1]},
        {"type": "int"}, {"a": {"type": "int"}}, [{"type": "int"}],
    ]);
    let keywords = [HOLDING_ONE, HOLDING_LIST, HOLDING_MAP, OTHERS].into_iter().flat_map(words);
    keywords.flat_map(|key| values.as_array().unwrap().iter().map(move |value| (key, value.clone()))).collect()
}

fn object(members: Vec<(&str, Value)>) -> Value {
    Value::Object(members.into_iter().map(|(key, value)| (key.to_owned(), value)).collect::<Map<_, _>>())
}

fn schemas() -> impl Strategy<Value = Value> {
    let flat = prop::collection::vec(select(members()), 0..2).prop_map(object);
    flat.prop_recursive(4, 12, 2, |inner| {
        let member = prop_oneof![
            (select(words(HOLDING_ONE)), inner.clone()),
            (select(words(HOLDING_LIST)), prop::collection::vec(inner.clone(), 1..3).prop_map(Value::Array)),
            (select(words(HOLDING_MAP)), (select(words(OTHERS)), inner).prop_map(|member| object(vec![member]))),
        ];
        prop::collection::vec(member, 1..3).prop_map(object)
    })
}

/// Compares both dialects, and says whether the schema is valid in 2020-12.
#[track_caller]
fn assert_agrees(schema: &Value) -> bool {
    let catalog = catalog(json!({"name": "a", "inputSchema": schema}));
    let mut refusing = Dialects::NONE;
    check(catalog.tool(0).input_subschemas(), |fault| refusing = refusing.with(fault.dialects));
    assert_eq!(!refusing.meets(Dialects::DRAFT07), jsonschema::draft7::meta::is_valid(schema), "draft-07: {schema}");
    let valid = jsonschema::draft202012::meta::is_valid(schema);
    assert_eq!(!refusing.meets(Dialects::DRAFT2020), valid, "2020-12: {schema}");
    valid
}

#[test]
fn agrees_on_every_keyword_with_every_kind_of_value() {
    for member in members() {
        assert_agrees(&object(vec![member]));
    }
}

#[test]
fn agrees_on_random_nested_schemas() {
    const CASES: u32 = 3000;
    let config = Config { cases: CASES, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]));
    let valid = Cell::new(0);
    let outcome = runner.run(&schemas(), |schema| {
        valid.set(valid.get() + u32::from(assert_agrees(&schema)));
        Ok(())
    });
    outcome.unwrap();
    assert!((CASES / 5..CASES * 4 / 5).contains(&valid.get()), "lopsided: {} valid", valid.get());
}
