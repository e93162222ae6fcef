//! What other programs print. The samples are invented, in the shape that each program gives.

use super::*;
use crate::catalog::{Format, Instructions, Listing};

#[test]
fn reads_langchains_tools() {
    let members = "name='a', description='b', args_schema={'type': 'object'}, \
        metadata={'title': None, 'readOnlyHint': True, '_meta': {'c': 1}}, response_format='content_and_artifact', \
        coroutine=<function convert.<locals>.call_tool at 0x7fc750a980e0>";
    let wire = r#"[{"name":"a","description":"b","inputSchema":{"type":"object"},"annotations":{"readOnlyHint":true},"_meta":{"c":1}}]"#;
    assert_eq!(read(format!("[StructuredTool({members})]")).list().to_compact(), wire);
    assert!(
        read("name='a' description='b' args_schema=<class 'tools.a'> func=<function a at 0x1>").origin.lacks_schemas
    );
    assert!(read("[Tool(name='a', description='b', func=<bound method S.run of S(k=10)>)]").origin.lacks_schemas);
}

#[test]
fn an_odd_key_beside_the_wires_own_spelling_is_no_dump() {
    let tools = r#"[{"name":"a","Description":"b","inputSchema":{},"annotations":{"read_only_hint":true}}]"#;
    assert_eq!(read(tools).list().to_compact(), tools);
}

#[test]
fn reads_dockers_arguments_as_a_schema() {
    let catalog = read(
        r#"[{"name":"a","arguments":[{"name":"x","type":"string","desc":"X"},
            {"name":"y","type":"array","items":{"type":"string"},"optional":true}]},{"name":"b"}]"#,
    );
    let schemas: Vec<_> = catalog.tools().map(|tool| tool.input_schema().unwrap().to_compact()).collect();
    let first = r#"{"type":"object","properties":{"x":{"type":"string","description":"X"},"y":{"type":"array","items":{"type":"string"}}},"required":["x"]}"#;
    assert_eq!(schemas, [first, r#"{"type":"object","properties":{}}"#]);
    assert!(read(r#"[{"name":"prompt","arguments":[{"name":"x","required":true}]}]"#).origin.tools_missing);
}

#[test]
fn reads_a_bundles_manifest_and_prefers_its_full_list() {
    let manifest = |more: &str| {
        format!(
            r#"{{"manifest_version":"0.3","name":"n","version":"1","server":{{"mcp_config":{{"command":"node","args":[]}}}}{more}}}"#
        )
    };
    let short = r#","tools":[{"name":"a","description":"Short."}]"#;
    let origin = read(manifest(short)).origin;
    assert_eq!((origin.format, origin.lacks_schemas), (Some(Format::Bundle), true));
    let full = format!(
        r#","_meta":{{"com.microsoft.windows":{{"static_responses":{{"tools/list":{{"tools":{}}}}}}}}}"#,
        list()
    );
    for paste in [manifest(&format!("{short}{full}")), manifest(&full)] {
        let catalog = read(paste);
        assert_eq!((catalog.list().to_compact(), catalog.origin.ambiguous), (list(), false));
    }
    assert_eq!(attempt(manifest("")).unwrap_err().code, "no-tools");
}

#[test]
fn reads_what_fastmcp_inspect_writes() {
    let catalog = read(
        r#"{"server":{"name":"n","instructions":"Hi","version":"1","capabilities":{"tools":{}}},
            "tools":[{"key":"tool:a@","name":"a","input_schema":{},"annotations":{"read_only_hint":true}}],
            "templates":[{"name":"t","uri_template":"a://{b}","parameters":{}}]}"#,
    );
    assert!(matches!(catalog.instructions(), Instructions::Set(_, "Hi")));
    assert_eq!((catalog.origin.server_name.as_deref(), catalog.origin.ambiguous), (Some("n"), false));
    assert_eq!((catalog.len(), catalog.items(Listing::ResourceTemplates).count()), (1, 1));
}

#[test]
fn says_what_a_text_without_a_list_is() {
    let listing = "get_note(id)\n  Returns one note by its id.\nadd_labels(labels)\n  Adds labels, e.g. ";
    for (paste, message) in [
        (format!(r#"{listing}[{{"name": "bug"}}]"#), "refusal-text-listing"),
        (format!("{listing}{listing}\n{{\"name\": \"bug\", \"parameters\": {{}}}}"), "refusal-text-listing"),
        ("tools:\n  - name: a\n    input_schema:\n      properties: {}\n".into(), "refusal-yaml"),
        ("- description: a\n  inputSchema: {type: object}\n".into(), "refusal-yaml"),
        ("┌───┬───┐\n│ a │ inputSchema: {\"type\": \"obj… │\n└───┴───┘".into(), "refusal-table"),
        ("| name | schema |\n|---|---|\n| a | input_schema={'a': 1} |".into(), "refusal-table"),
        ("localhost:3000/mcp".into(), "refusal-address"),
        ("npx -y notes-server\n".into(), "refusal-address"),
    ] {
        assert_eq!(attempt(&paste).unwrap_err().message.id, message, "{paste}");
    }
    assert!(attempt("## get_note\nCall it with {\"name\": \"get_note\", \"parameters\": {\"id\": 1}}").is_err());
    assert_eq!(read(r#"My tools: [{"name": "a"}]"#).len(), 1);
}
