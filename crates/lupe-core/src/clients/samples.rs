//! Small tool lists for the tests of the `spec/…` and `clients/…` rules.

use serde_json::{Value, json};

use crate::{
    Audit, Category, Request,
    checks::{rules, testing::Sample},
};

/// A tool that every client takes, with these fields added or replaced.
pub fn with_fields(fields: Value) -> Value {
    let mut tool = json!({"name": "a", "inputSchema": {"type": "object", "properties": {}}});
    tool.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    tool
}

pub fn named(name: &str) -> Value {
    with_fields(json!({"name": name}))
}

pub fn with_schema(schema: Value) -> Value {
    with_fields(json!({"inputSchema": schema}))
}

/// A tool with the one parameter `p`.
pub fn with_parameter(schema: Value) -> Value {
    with_schema(json!({"type": "object", "properties": {"p": schema}}))
}

pub fn enveloped(tool: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": 2, "result": {"tools": [tool]}})
}

/// What a server sent: each result in a JSON-RPC response.
pub fn answers(results: impl IntoIterator<Item = Value>) -> Request {
    let line = |(result, id)| format!("{}\n", json!({"jsonrpc": "2.0", "id": id, "result": result}));
    results.into_iter().zip(1..).map(line).collect::<String>().as_str().into_request()
}

/// A handshake in this protocol version, then the list.
pub fn speaking(version: &str, tool: Value) -> Request {
    let info = json!({"name": "s", "version": "1"});
    answers([
        json!({"protocolVersion": version, "capabilities": {"tools": {}}, "serverInfo": info}),
        json!({"tools": [tool]}),
    ])
}

pub fn served_as(server: &str, tool: Value) -> Request {
    Request { server_name: Some(server.into()), ..tool.into_request() }
}

/// With the `spec/…` and `clients/…` rules. Where no client is ticked, the user has made no choice.
pub fn audited(sample: impl Sample, ticked: &[&str]) -> Audit {
    let own = rules().filter(|rule| matches!(rule.category, Category::Spec | Category::Clients));
    let clients = (!ticked.is_empty()).then(|| ticked.iter().map(|&id| id.into()).collect());
    Audit::with_rules(&Request { clients, ..sample.into_request() }, &Default::default(), own.copied())
}
