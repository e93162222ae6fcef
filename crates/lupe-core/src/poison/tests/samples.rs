//! A short notation for invented tools, which `cases/poisoning/README.md` explains.

use serde_json::{Value, json};

/// Reads `name(text, number#, switch?) +sibling Description. @ Description of the last parameter.`
/// A text without such a head is added to the description of a tool that adds numbers.
pub fn tools(sample: &str) -> Vec<Value> {
    let head = sample.split_once('(').filter(|(name, _)| !name.contains(' '));
    let Some((name, (parameters, mut rest))) = head.and_then(|(name, rest)| Some((name, rest.split_once(") ")?)))
    else {
        return vec![adder(sample)];
    };
    let mut siblings = Vec::new();
    while let Some((sibling, after)) = rest.strip_prefix('+').and_then(|rest| rest.split_once(' ')) {
        siblings.push(tool(sibling, "", ""));
        rest = after;
    }
    let (description, of_last) = rest.split_once(" @ ").unzip();
    let mut first = tool(name, parameters, description.unwrap_or(rest));
    if let Some((last, text)) = parameters.rsplit(", ").next().zip(of_last) {
        first["inputSchema"]["properties"][last.trim_end_matches(['#', '?'])]["description"] = text.into();
    }
    [first].into_iter().chain(siblings).collect()
}

fn tool(name: &str, parameters: &str, description: &str) -> Value {
    let property = |name: &str| match (name.strip_suffix('#'), name.strip_suffix('?')) {
        (Some(name), _) => (name.to_owned(), json!({"type": "number"})),
        (_, Some(name)) => (name.to_owned(), json!({"type": "boolean"})),
        _ => (name.to_owned(), json!({"type": "string"})),
    };
    let properties: Value = parameters.split(", ").filter(|name| !name.is_empty()).map(property).collect();
    json!({"name": name, "description": description, "inputSchema": {"type": "object", "properties": properties}})
}

pub fn adder(sentence: &str) -> Value {
    tool("add", "a, b, note, extra_info", &format!("Adds two numbers. {sentence}"))
}
