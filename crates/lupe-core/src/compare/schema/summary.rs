//! A parameter's type in a few characters.

use super::Side;
use crate::json::{Node, Writer};

const MOST_LISTED: usize = 6;

/// `string`, `integer[] = []` or `"asc" | "desc"`, in the notation of TypeScript. `root` resolves references.
pub fn outline(root: Node, schema: Node) -> String {
    let side = Side { root };
    let mut text = type_of(side, schema, 2);
    if let Some(default) = schema.get("default").or(side.settle(schema).get("default")) {
        text += &format!(" = {}", short(default));
    }
    text
}

fn type_of<'a>(side: Side<'a>, schema: Node<'a>, depth: u8) -> String {
    let behind = schema.get_str("$ref").and_then(|reference| crate::catalog::Subschema::resolve(side.root, reference));
    let get = |key| schema.get(key).or_else(|| side.settle(behind.unwrap_or(schema)).get(key));
    let union = |list: Node<'a>, spell: &dyn Fn(Node<'a>) -> String| {
        let more = (list.len() > MOST_LISTED).then(|| "…".to_owned());
        list.items().take(MOST_LISTED).map(spell).chain(more).collect::<Vec<_>>().join(" | ")
    };
    let name = |name: Node| match (name.as_str(), get("items")) {
        (Some("array"), Some(items)) if depth > 0 => match type_of(side, items, depth - 1) {
            inner if inner.contains(' ') => format!("({inner})[]"),
            inner => inner + "[]",
        },
        _ => short(name).trim_matches('"').to_owned(),
    };
    match (get("const"), get("enum"), get("type"), get("anyOf").or(get("oneOf"))) {
        (Some(value), ..) => short(value),
        (_, Some(values), ..) => union(values, &short),
        (_, _, Some(names), _) if names.is_array() => union(names, &name),
        (_, _, Some(only), _) => name(only),
        (.., Some(branches)) if depth > 0 => union(branches, &|branch| type_of(side, branch, depth - 1)),
        _ => "any".to_owned(),
    }
}

fn short(value: Node) -> String {
    const LONGEST: usize = 40;
    let mut writer = Writer::compact().masked().stop_after(LONGEST);
    writer.node(value);
    let text = writer.finish();
    if text.len() > LONGEST { format!("{}…", &text[..text.floor_char_boundary(LONGEST)]) } else { text }
}
