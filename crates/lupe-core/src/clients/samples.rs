//! Small tool lists for the tests of the `spec/…` and `clients/…` rules.

use serde_json::{Value, json};

use crate::{Request, checks::testing::Sample};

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

/// A handshake in this protocol version, then the list.
pub fn speaking(version: &str, tool: Value) -> Request {
    let result = json!({"protocolVersion": version, "capabilities": {"tools": {}}, "serverInfo": {"name": "s"}});
    format!("{}\n{}", json!({"jsonrpc": "2.0", "id": 1, "result": result}), enveloped(tool)).as_str().into_request()
}

pub fn served_as(server: &str, tool: Value) -> Request {
    Request { server_name: Some(server.into()), ..tool.into_request() }
}
