//! Names a place as an author thinks of it: the tool, then the parameter, then the field.

use std::borrow::Cow;

use super::Site;
use crate::{
    Input,
    catalog::{Tool, Trees},
    finding::Part,
    json::Node,
    messages::Message,
};

/// A message cuts the whole path anyway. This spares copying a huge key first.
const LONGEST_KEY: usize = 700;

pub fn of_input(input: Input) -> Message {
    Message::new(match input {
        Input::Tools => "address.tools",
        Input::Instructions => "address.instructions",
        Input::Approved => "address.approved",
        Input::Server => "address.server",
        Input::Package => "address.package",
        Input::Readme => "address.readme",
        _ => "address.other",
    })
}

/// The steps to a place, from the outside in. There is at least one.
pub fn of(site: Site) -> Vec<Message> {
    let top = site.tool.map(|tool| tool.node());
    let ancestors = std::iter::successors(Some(site.node), |node| node.parent());
    let mut path: Vec<_> = ancestors.take_while(|node| Some(*node) != top && node.parent().is_some()).collect();
    path.reverse();

    let mut steps = Vec::from_iter((site.place.input != Input::Tools).then(|| of_input(site.place.input)));
    let rest = match site.tool {
        Some(tool) => {
            steps.push(named("address.code", &name_of(tool)));
            // A finding at the name is about the tool as a whole.
            if site.node == tool.name_node() { &[] } else { in_tool(&path, &mut steps) }
        }
        None if site.place.input == Input::Tools => beside_tools(&path, &mut steps),
        None => &path,
    };
    let mut field = String::new();
    rest.iter().for_each(|&node| push_step(&mut field, node));
    if let Part::Missing(key) = site.place.part {
        push_key(&mut field, key);
    }
    steps.extend((!field.is_empty()).then(|| named("address.code", &field)));
    steps
}

fn name_of<'a>(tool: Tool<'a>) -> Cow<'a, str> {
    if tool.name().is_empty() { format!("tools[{}]", tool.index).into() } else { tool.name().into() }
}

fn named(id: &'static str, name: &str) -> Message {
    Message::new(id).arg("name", name)
}

/// Adds the parameter that `path` leads into, and returns the path inside it.
fn in_tool<'p, 'a>(path: &'p [Node<'a>], steps: &mut Vec<Message>) -> &'p [Node<'a>] {
    let mut kind = match path.first().and_then(|schema| schema.key()) {
        Some("inputSchema") => "address.parameter",
        Some("outputSchema") => "address.output",
        _ => return path,
    };
    let (mut name, mut rest, mut inside) = (String::new(), &path[1..], path);
    while let [keyword, below @ ..] = rest {
        match (keyword.key().unwrap_or_default(), below) {
            ("properties", [property, ..]) => push_step(&mut name, *property),
            ("$defs" | "definitions", [definition, ..]) if name.is_empty() => {
                kind = "address.definition";
                push_step(&mut name, *definition);
            }
            ("items", [_, ..]) if keyword.is_object() && !name.is_empty() => {
                name.push_str("[]");
                (rest, inside) = (below, below);
                continue;
            }
            ("anyOf" | "oneOf" | "allOf", [_, below @ ..]) => {
                rest = below;
                continue;
            }
            _ => break,
        }
        (rest, inside) = (&below[1..], &below[1..]);
    }
    steps.extend((!name.is_empty()).then(|| named(kind, &name)));
    inside
}

/// The same for the instructions, a prompt, a resource, or the list as a whole.
fn beside_tools<'p, 'a>(path: &'p [Node<'a>], steps: &mut Vec<Message>) -> &'p [Node<'a>] {
    let name = |entry: &Node<'a>| entry.get_str("name").filter(|name| !name.is_empty());
    let (step, rest) = match (path.first().and_then(|node| node.key()), path.get(1).and_then(name)) {
        (Some("instructions"), _) => (of_input(Input::Instructions), &path[1..]),
        (Some("tools"), _) => (of_input(Input::Tools), &path[1..]),
        (Some("prompts"), Some(name)) => (named("address.prompt", name), &path[2..]),
        (Some(Trees::LEFT_OUT), Some(name)) => (named("address.left-out", name), &path[2..]),
        (Some("resources" | "resourceTemplates"), Some(name)) => (named("address.resource", name), &path[2..]),
        _ => (of_input(Input::Tools), path),
    };
    steps.push(step);
    match rest {
        [list, argument, inside @ ..] if list.key() == Some("arguments") && name(argument).is_some() => {
            steps.push(named("address.argument", name(argument).unwrap_or_default()));
            inside
        }
        _ => rest,
    }
}

fn push_step(path: &mut String, node: Node) {
    match node.key() {
        Some(key) => push_key(path, key),
        None => *path += &format!("[{}]", node.index().unwrap_or_default()),
    }
}

fn push_key(path: &mut String, key: &str) {
    path.extend((!path.is_empty()).then_some('.'));
    path.push_str(if key.is_empty() { "\"\"" } else { &key[..key.floor_char_boundary(LONGEST_KEY)] });
}

/// The steps as one phrase: "`search` › parameter `query`".
pub fn joined(steps: impl IntoIterator<Item = Message>) -> Option<Message> {
    let join = |outer, inner| Message::new("address.inside").arg("outer", outer).arg("inner", inner);
    steps.into_iter().reduce(join)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{Language, Request, audit, finding::Place, json::Pointer, messages::Speaker};

    #[test]
    fn names_the_tool_then_the_parameter() {
        let leaf = json!({"type": "string"});
        let rows = json!({"items": {"anyOf": [{"properties": {"items": leaf}}, leaf]}});
        let schema =
            json!({"properties": {"rows": rows}, "required": ["rows"], "$defs": {"Row": {"properties": {"id": leaf}}}});
        let tool = json!({"name": "put", "inputSchema": schema, "outputSchema": schema, "annotations": {"title": ""}});
        let prompts = json!([{"name": "greet", "arguments": [{"name": "who", "description": ""}]}]);
        let paste = json!({"tools": [tool], "instructions": "Hello.", "prompts": prompts});
        let audit = audit(&Request { tools: Some(paste.to_string().into()), ..Request::default() });
        let node = |pointer| Pointer::follow(audit.subject().unwrap().catalog.root(), pointer).unwrap();
        let say = |place: Place| {
            let steps = of(audit.site(&place)).into_iter().map(|step| Speaker::of(Language::English).plain(&step));
            steps.collect::<Vec<_>>().join(" > ").replace('`', "")
        };
        for (pointer, address) in [
            ("/tools", "Tool list"),
            ("/instructions", "Server instructions"),
            ("/prompts/0/arguments/0/description", "Prompt greet > argument who > description"),
            ("/tools/0/name", "put"),
            ("/tools/0/annotations/title", "put > annotations.title"),
            ("/tools/0/inputSchema/required/0", "put > inputSchema.required[0]"),
            ("/tools/0/inputSchema/properties", "put > inputSchema.properties"),
            ("/tools/0/inputSchema/properties/rows/items", "put > parameter rows > items"),
            ("/tools/0/inputSchema/properties/rows/items/anyOf/1/type", "put > parameter rows[] > anyOf[1].type"),
            ("/tools/0/inputSchema/properties/rows/items/anyOf/0/properties/items", "put > parameter rows[].items"),
            ("/tools/0/inputSchema/$defs/Row/properties/id/type", "put > definition Row.id > type"),
            ("/tools/0/outputSchema/properties/rows", "put > output field rows"),
        ] {
            assert_eq!(say(node(pointer).into()), address);
        }
        let missing = Place::missing(node("/tools/0/inputSchema/properties/rows"), "description");
        assert_eq!(say(missing), "put > parameter rows > description");
    }
}
