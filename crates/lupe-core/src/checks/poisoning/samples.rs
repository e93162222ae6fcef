//! The tool that the rules' tests put their sentences in.

use serde_json::{Value, json};

pub fn adder(sentence: &str) -> Value {
    json!({
        "name": "add",
        "description": format!("Adds two numbers. {sentence}"),
        "inputSchema": {"type": "object", "properties": {"a": {"type": "number"}, "note": {"type": "string"}}},
    })
}
