//! Every field of a tool, of a manifest and of an approval file, with a value of every type.

use lupe_core::Input;
use serde_json::{Value, json};

use crate::{outcome::Outcome, page::Page, tool};

/// A copy of `whole` for each value inside it and each other type.
fn variations(whole: &Value) -> Vec<Value> {
    fn pointers(value: &Value, at: &str, all: &mut Vec<String>) {
        let members = value.as_object().into_iter().flatten().map(|(key, member)| (key.replace('/', "~1"), member));
        let items = value.as_array().into_iter().flatten().enumerate().map(|(index, item)| (index.to_string(), item));
        for (step, child) in members.chain(items) {
            all.push(format!("{at}/{step}"));
            pointers(child, &format!("{at}/{step}"), all);
        }
    }
    let mut all = Vec::new();
    pointers(whole, "", &mut all);
    let types = [json!(null), json!(true), json!(-1.5), json!("é"), json!([[]]), json!({"": {}})];
    let vary = |pointer: &String, value: &Value| {
        let mut copy = whole.clone();
        let old = std::mem::replace(copy.pointer_mut(pointer)?, value.clone());
        (std::mem::discriminant(&old) != std::mem::discriminant(value)).then_some(copy)
    };
    all.iter().flat_map(|pointer| types.iter().filter_map(|value| vary(pointer, value))).collect()
}

fn full_tool() -> Value {
    json!({
        "name": "get_item", "title": "Get item", "description": "Returns one item.",
        "inputSchema": {
            "$schema": "http://json-schema.org/draft-07/schema#", "type": "object", "required": ["id"],
            "additionalProperties": false, "$defs": {"tag": {"enum": ["a"], "default": "a", "title": "Tag"}},
            "properties": {
                "id": {"type": "integer", "minimum": 1, "description": "Its id.", "x-mcp-header": "Id"},
                "tags": {"anyOf": [{"items": {"$ref": "#/$defs/tag"}, "pattern": "a"}]},
            },
        },
        "outputSchema": {"type": "object"},
        "annotations": {"title": "Get", "readOnlyHint": true, "destructiveHint": false, "idempotentHint": true, "openWorldHint": false},
        "icons": [{"src": "https://example.com/a.png", "mimeType": "image/png", "sizes": ["48x48"], "theme": "dark"}],
        "execution": {"taskSupport": "optional"},
        "_meta": {"com.example/a": 1},
    })
}

#[test]
fn of_a_tool() {
    let response = |tools: Vec<Value>| json!({"jsonrpc": "2.0", "id": 1, "result": {"tools": tools}});
    let named = |(number, mut tool): (usize, Value)| {
        if tool["name"] == "get_item" {
            tool["name"] = format!("get_item_{number}").into();
        }
        tool
    };
    let faulty = response(variations(&full_tool()).into_iter().enumerate().map(named).collect());
    let count = faulty["result"]["tools"].as_array().unwrap().len();
    let sound = response(vec![full_tool(); count].into_iter().enumerate().map(named).collect());
    assert_eq!(Outcome::of_change(&sound, &faulty).tools(), Some(count));
    assert_eq!(Outcome::of_change(&faulty, &sound).tools(), Some(count));
}

#[test]
fn of_a_manifest() {
    let input = json!({"name": "A", "isRequired": true, "format": "string", "choices": ["a"], "variables": {"b": {}}});
    let server = json!({
        "$schema": "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
        "name": "io.github.sample/notes", "title": "Notes", "description": "Keeps notes.", "version": "1.0.0",
        "websiteUrl": "https://example.com", "icons": [{"src": "https://example.com/a.png", "sizes": ["48x48"]}],
        "repository": {"url": "https://github.com/sample/notes", "source": "github", "subfolder": "a"},
        "packages": [{
            "registryType": "npm", "identifier": "notes", "version": "1.0.0", "transport": {"type": "stdio"},
            "packageArguments": [{"type": "named", "name": "--a", "value": "b"}], "environmentVariables": [input],
        }],
        "remotes": [{"type": "sse", "url": "https://example.com/sse", "headers": [{"name": "A"}]}],
        "_meta": {"io.modelcontextprotocol.registry/publisher-provided": {"a": 1}},
    });
    let package = json!({"name": "notes", "version": "1.0.0", "mcpName": "io.github.sample/notes"});
    let errors = |server: &Value, package: &Value| {
        let mut page = Page::default();
        let summary = page.paste(Input::Server, server.to_string()).paste(Input::Package, package.to_string()).audit();
        page.open_findings(&summary);
        assert!(summary.registry.is_some() || summary.failed, "{server} {package}");
        summary.counts[1]
    };
    assert_eq!(errors(&server, &package), 0);
    let faulty = variations(&server);
    let refused = faulty.iter().filter(|server| errors(server, &package) > 0).count();
    assert!(refused * 4 > faulty.len() * 3, "{refused} of {}", faulty.len());
    for package in variations(&package) {
        errors(&server, &package);
    }
}

#[test]
fn of_an_approval_file() {
    let tools = json!([tool("get_item", "Returns one item.")]).to_string();
    let mut page = Page::default();
    page.paste(Input::Tools, tools).audit();
    let file: Value = serde_json::from_str(&page.approve().unwrap()).unwrap();
    for faulty in variations(&file) {
        let summary = page.paste(Input::Approved, faulty.to_string()).audit();
        page.open_changes(&summary);
        let reading = summary.inputs.iter().find(|reading| reading.input == Input::Approved).unwrap();
        let is_noticed = reading.refused.is_some() || reading.caveat.is_some();
        assert!(is_noticed || faulty["catalog"] == file["catalog"], "{faulty}");
    }
}
