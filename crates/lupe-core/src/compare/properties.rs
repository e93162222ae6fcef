//! Any reordering is no change, and any single edit is reported.

use proptest::{collection, prelude::*, sample::Index};
use serde_json::{Value, json};

use super::testing::{compared, seeded};
use crate::{approval::fingerprint, checks::testing::catalog};

fn schema() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        "[a-c ]{0,6}".prop_map(|text| json!({"type": "string", "description": text})),
        (0..9).prop_map(|most| json!({"type": ["integer", "null"], "maximum": most, "default": null})),
        collection::btree_set("[a-e]", 1..4).prop_map(|values| json!({"enum": values})),
        Just(json!({"$ref": "#/$defs/Shared"})),
        Just(json!({"$ref": "#/$defs/Shared", "description": "own"})),
        Just(json!({"default": {"required": ["a", "b"]}})),
        any::<bool>().prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 12, 3, |inner| {
        let keyword = prop::sample::select(vec!["items", "not", "additionalProperties"]);
        prop_oneof![
            3 => object(inner.clone()),
            1 => (keyword, inner.clone()).prop_map(|(keyword, schema)| json!({keyword: schema})),
            1 => collection::vec(inner, 1..3).prop_map(|branches| json!({"anyOf": branches})),
        ]
    })
}

fn object(property: impl Strategy<Value = Value>) -> impl Strategy<Value = Value> {
    let names = prop::sample::select(vec!["a", "b", "type", "enum", "$ref"]);
    collection::btree_map(names, property, 0..4).prop_map(|properties| {
        json!({"type": "object", "required": properties.keys().take(2).collect::<Vec<_>>(), "properties": properties})
    })
}

fn catalogs() -> impl Strategy<Value = Value> {
    let tool = ("[a-d]", object(schema()), object(schema()), any::<[bool; 2]>()).prop_map(
        |(name, mut input, shared, hints)| {
            input["$defs"] = json!({"Shared": shared});
            json!({
                "name": name, "description": "Finds notes.", "inputSchema": input, "_meta": {"tags": ["a", "b"]},
                "outputSchema": {"properties": {"a": {"type": "string"}}},
                "annotations": {"readOnlyHint": hints[0], "openWorldHint": hints[1], "title": "Find"},
            })
        },
    );
    collection::vec(tool, 1..4).prop_map(|tools| json!({"tools": tools, "instructions": "Notes."}))
}

/// The same catalog with its tools, keys, `required` and `enum` in another order.
fn shuffled(value: &Value, key: &str, is_data: bool, seed: &mut u64) -> String {
    let is_data = is_data || key == "default";
    let mut parts: Vec<String> = match value {
        Value::Object(members) => {
            members.iter().map(|(k, v)| format!("{}:{}", json!(k), shuffled(v, k, is_data, seed))).collect()
        }
        Value::Array(items) => items.iter().map(|item| shuffled(item, "", is_data, seed)).collect(),
        _ => return value.to_string(),
    };
    if value.is_object() || (!is_data && matches!(key, "tools" | "required" | "enum")) {
        for at in 1..parts.len() {
            *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            parts.swap(at, (*seed >> 33) as usize % (at + 1));
        }
    }
    if value.is_object() { format!("{{{}}}", parts.join(",")) } else { format!("[{}]", parts.join(",")) }
}

fn pointers(value: &Value, pointer: String, into: &mut Vec<String>) {
    match value {
        Value::Object(members) => {
            members.iter().for_each(|(key, value)| pointers(value, format!("{pointer}/{key}"), into))
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, item)| pointers(item, format!("{pointer}/{at}"), into))
        }
        _ => {}
    }
    into.push(pointer);
}

/// Alters, extends, shortens or replaces the value.
fn edit(value: &mut Value, how: u8) {
    match (how, &mut *value) {
        (0, Value::Object(members)) => drop(members.insert("added".into(), json!({"type": "string"}))),
        (1, Value::Object(members)) if !members.is_empty() => {
            let key = members.keys().next_back().unwrap().clone();
            members.remove(&key);
        }
        (0, Value::Array(items)) => items.push(json!("added")),
        (1, Value::Array(items)) if !items.is_empty() => drop(items.pop()),
        (0 | 1, Value::String(text)) => text.push(['x', ' '][usize::from(how)]),
        (0 | 1, Value::Bool(flag)) => *flag = !*flag,
        _ => *value = json!(77),
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_reordering_is_no_change(list in catalogs(), mut seed: u64) {
        let (approved, current) = (list.to_string(), shuffled(&list, "", false, &mut seed));
        let changes = compared(approved.as_str(), current.as_str()).scope.comparison.unwrap().changes;
        prop_assert!(changes.is_empty(), "{changes:#?}");
        prop_assert_eq!(fingerprint(catalog(approved.as_str()).root()), fingerprint(catalog(current.as_str()).root()));
    }

    #[test]
    fn any_single_edit_is_reported(list in catalogs(), edits in collection::vec((any::<Index>(), 0..3_u8), 6)) {
        let mut places = Vec::new();
        pointers(&list, String::new(), &mut places);
        places.retain(|pointer| !matches!(pointer.as_str(), "" | "/tools"));
        for (place, how) in edits {
            let (mut edited, pointer) = (list.clone(), place.get(&places));
            edit(edited.pointer_mut(pointer).unwrap(), how);
            for (old, new) in [(&list, &edited), (&edited, &list)] {
                let changes = compared(old.clone(), new.clone()).scope.comparison.unwrap().changes;
                prop_assert!(!changes.is_empty(), "edit {how} at {pointer}\n{old}\n{new}");
            }
        }
    }
}
