//! Any text as a description, name, key or default, which the first byte chooses.

#![no_main]

use lupe_core::Input;
use lupe_fuzz::Page;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((place, text)) = bytes.split_first() else { return };
    let text = &*String::from_utf8_lossy(text);
    let tool = match place % 4 {
        0 => json!({"name": text, "inputSchema": {"type": "object"}}),
        1 => json!({"name": "add", "inputSchema": {"type": "object", "properties": {text: {}}}}),
        2 => json!({"name": "add", "inputSchema": {"properties": {"note": {"description": text, "default": text}}}}),
        _ => json!({"name": "add", "description": text, "inputSchema": {"type": "object"}}),
    };
    let mut page = Page::default();
    let summary = page.paste(Input::Tools, json!({"tools": [tool]}).to_string()).audit();
    page.open_findings(&summary);
});
