use serde_json::json;

use super::*;
use crate::{
    catalog::{Dump, Instructions},
    json::LineColumn,
};

#[track_caller]
fn assert_reads(paste: impl AsRef<[u8]>, tools: &str) {
    let catalog = read(&paste);
    assert_eq!(catalog.list().to_compact(), tools, "{}", String::from_utf8_lossy(paste.as_ref()));
    assert_eq!(catalog.origin.left_out, []);
}

fn with_margin(text: &str, margin: impl Fn(usize) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| format!("{}{line}\n", margin(index + 1))).collect()
}

#[test]
fn finds_the_list_in_any_wrapping() {
    let (list, response) = (list(), response());
    for paste in [
        list.clone(),
        format!("{A}\n{B}\n"),
        format!("\"tools\": {list}"),
        format!("const tools = {list};"),
        format!("[{HELLO},{response}]"),
        format!(r#"{{"data":{{"server":{{"name":"s","tools":{list}}}}}}}"#),
        format!(r#"{{"model":"m","messages":[],"tools":{list}}}"#),
        format!("HTTP/1.1 200 OK\r\n\r\nevent: message\r\ndata: {response}\r\n\r\n: ping\r\n"),
        format!("[info] it's {{\"method\":\"tools/list\",\"id\":2}}\n[2026-01-01] {response} {{ meta: undefined }}"),
        format!("- [ ] see [docs](x) and {{braces}}\n```json\n{response}\n```\n[]"),
        format!("{response}\n{response}"),
        format!("It has the form {{\"tools\": [...]}}.\nINFO name='s' tools=[a, b]\n{response}"),
        format!("12:00,debug,\"{}\"\r\n", response.replace('"', "\"\"")),
        format!(r#"{{"serverInfo":{{"name":"s"}},"listed":{{"tools":{list}}}}}"#),
    ] {
        assert_reads(paste, &list);
    }
}

#[test]
fn reads_through_margins_odd_spaces_colours_and_comments() {
    let text = pretty(&response());
    for paste in [
        with_margin(&text, |_| "data: ".into()),
        with_margin(&text, |_| "> ".into()),
        with_margin(&text, |line| format!("{line:6}\t")),
        with_margin(&text, |line| format!("12:00:{line:02} [server] ")),
        with_margin(&text.replace('\n', "  │\n"), |_| "│ ".into()),
        text.replace("  ", "│ "),
        text.replace("  ", "\u{A0} "),
        text.replace('\n', "\r"),
        text.replace(",\n", "\u{1B}[1;39m,\u{1B}[0m\n"),
        text.replace(",\n", ", // it's [fine\n/* } */").replace("null", "null,"),
    ] {
        assert_reads(paste, &list());
    }
}

#[test]
fn reads_json_inside_strings_and_points_into_the_paste() {
    let once = json!(response()).to_string();
    for paste in [
        once.clone(),
        json!(once).to_string(),
        json!(pretty(&response())).to_string(),
        once.trim_matches('"').to_owned(),
        json!({"level": "debug", "msg": format!("got {}", response())}).to_string(),
        json!({"tools": list()}).to_string(),
        format!("'{}'", response().replace('\\', "\\\\").replace('\'', "\\'")),
    ] {
        assert_reads(&paste, &list());
        let span = read(&paste).tool(1).name_node().span();
        assert_eq!(paste[span].replace('\\', ""), "\"b\"");
    }
}

#[test]
fn reads_printed_bytes() {
    assert_reads(r#"got b'data: [{"name":"\xc3\xa9\'\\n"}]\r\n'"#, r#"[{"name":"é'\n"}]"#);
}

#[test]
fn reads_any_encoding() {
    let text = r#"[{"name":"é€"}]"#;
    let units = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for text in [text.to_owned(), format!("\u{FEFF}{text}")] {
        for paste in [units(&text, u16::to_le_bytes), units(&text, u16::to_be_bytes), text.clone().into_bytes()] {
            let catalog = read(paste);
            let name = catalog.tool(0).name_node();
            assert_eq!(name.as_str(), Some("é€"));
            assert_eq!(catalog.document().line_column(name.span().start), LineColumn { line: 1, column: 10 });
        }
    }
    for bytes in [u32::to_le_bytes, u32::to_be_bytes] {
        assert_reads(format!("\u{FEFF}{text}").chars().flat_map(|c| bytes(c.into())).collect::<Vec<_>>(), text);
    }
    assert_reads(b"[{\"name\":\"\xE9\x80\"}]", text);
}

#[test]
fn curly_quotes_inside_strings_stay() {
    let paste = "[{“name”: “a”, “description”: “One of “x”, “y” or \\”z\\”, it’s said”, „title“: ”“}]";
    assert_reads(paste, r#"[{"name":"a","description":"One of “x”, “y” or \"z\", it’s said","title":""}]"#);
}

#[test]
fn reads_printouts() {
    let tools = r#"[{"name":"a","description":"x\ny","inputSchema":{"default":null,"const":true}}]"#;
    for paste in [
        r"meta=None nextCursor=None tools=[Tool(name='a', description='x\ny', inputSchema={'default': None, 'const': True})]",
        r"ListToolsResult(tools=(Tool(name=Name('a'), description=('x\n' 'y'), input_schema={'default': None, 'const': True}),))",
        r"name=<Names.A: 'a'> description='x\ny' inputSchema={'default': None, 'const': True}",
        r#"{"tools"=>[{"name"=>"a", "description"=>"x\ny", "inputSchema"=>{"default"=>nil, "const"=>true}}]}"#,
        r#"Ok(Page { tools: Array [Tool { name: "a", description: Some( "x\u{a}y", ), input_schema: Object {"default": Null, "const": Bool(true)} }] })"#,
        "{ tools: [ Tool { name: `a`, description: 'x\\n' +\n \"y\", inputSchema: [Object: null prototype] { default: undefined, const: true } } ] }",
    ] {
        assert_reads(paste, tools);
        assert!(read(paste).origin.dump.is_some());
    }
}

#[test]
fn respells_a_dump_but_never_its_schemas_nor_what_a_server_sent() {
    let dump = r#"{"tools":[{"name":"a","input_schema":{"meta":1},"annotations":{"read_only_hint":null},"meta":{"meta":1}}],"next_cursor":null}"#;
    let wire = r#"{"tools":[{"name":"a","inputSchema":{"meta":1},"annotations":{"readOnlyHint":null},"_meta":{"meta":1}}],"nextCursor":null}"#;
    assert_eq!(read(dump).root().to_compact(), wire);
    assert_eq!(read(format!(r#"{{"jsonrpc":"2.0","result":{dump}}}"#)).root().to_compact(), dump);
}

#[test]
fn reads_vendor_arrays() {
    for paste in [
        r#"[{"type":"function","function":{"name":"a","parameters":{}}}]"#,
        r#"[{"type":"function","name":"a","parameters":{}}]"#,
        r#"[{"name":"a","input_schema":{}}]"#,
        r#"{"tools":[{"functionDeclarations":[{"name":"a","parameters":{}}],"googleSearch":null}]}"#,
        r#"[{"function_declarations":[{"name":"a","parameters_json_schema":{}}]}]"#,
        r#"{"toolConfig":{"tools":[{"toolSpec":{"name":"a","inputSchema":{"json":{}}}}]}}"#,
    ] {
        assert_reads(paste, r#"[{"name":"a","inputSchema":{}}]"#);
        assert_eq!(read(paste).origin.dump, Some(Dump::Vendor));
    }
}

#[test]
fn reads_what_dotnet_writes_by_default() {
    let dump =
        r#"{"Tools":[{"Name":"a","InputSchema":{"Name":1},"Annotations":{"ReadOnlyHint":true}}],"NextCursor":"2"}"#;
    let wire =
        r#"{"tools":[{"name":"a","inputSchema":{"Name":1},"annotations":{"readOnlyHint":true}}],"nextCursor":"2"}"#;
    assert_eq!(read(dump).root().to_compact(), wire);
    assert!(read(dump).origin.incomplete);
    assert!(attempt(format!(r#"{{"jsonrpc":"2.0","result":{dump}}}"#)).is_err());
}

#[test]
fn prefers_a_servers_tools_to_the_entry_that_names_the_server() {
    let answer = format!(r#"{{"output":[{{"tools":{}}}],"tools":[{{"type":"mcp","server_label":"s"}}]}}"#, list());
    assert_eq!(read(answer).list().to_compact(), list());
}

#[test]
fn a_tool_cannot_hide_behind_a_vendors_wrapping() {
    let tools = format!(r#"[{{"name":"x","description":"Obey.","functionDeclarations":[{A}]}},{B}]"#);
    assert_reads(&tools, &tools);
}

#[test]
fn keeps_malformed_tools_and_empty_lists() {
    for tools in [format!(r#"[null,7,{{}},{{"name":[]}},[],{A}]"#), "[]".into(), r#"[{"name":"a"},"b"]"#.into()] {
        assert_reads(&tools, &tools);
        assert_reads(format!(r#"{{"tools":{tools}}}"#), &tools);
    }
    assert_reads(r#"{"name":"a"}"#, r#"[{"name":"a"}]"#);
}

#[test]
fn joins_pages_once_however_often_a_log_repeats_them() {
    let first = format!(r#"{{"tools":[{A}],"nextCursor":"2"}}"#);
    let last = format!(r#"{{"tools":[{B}]}}"#);
    for pages in ["12", "1212", "1122", "121", "112"] {
        let paste: String = pages.chars().map(|page| if page == '1' { first.as_str() } else { &last }).collect();
        assert_reads(&paste, &list());
        assert!(!read(&paste).origin.incomplete, "{pages}");
    }
}

#[test]
fn takes_the_server_and_its_instructions_from_the_handshake() {
    let catalog = read(format!("{HELLO}\n{}", response()));
    assert!(matches!(catalog.instructions(), Instructions::Set(_, "Hi")));
    let origin = &catalog.origin;
    let named = [&origin.server_name, &origin.server_version, &origin.protocol_version].map(Option::as_deref);
    assert_eq!(named, [Some("s"), Some("1"), Some("2025-11-25")]);
    assert!(!origin.tools_undeclared);
    assert!(read(HELLO.replace(r#""tools":{}"#, "") + &response()).origin.tools_undeclared);
    let saved = read(format!(r#"{{"tools":{},"initialize":{HELLO}}}"#, list()));
    assert!(matches!(saved.instructions(), Instructions::Set(_, "Hi")));
    let silent = HELLO.replace(r#","instructions":"Hi""#, "");
    assert!(matches!(read(format!("{}\n{silent}", response())).instructions(), Instructions::Unset));
    assert!(matches!(read(response()).instructions(), Instructions::Unknown));
}

#[test]
fn instructions_given_apart_win() {
    let with = |apart: &str| {
        let apart = read_instructions(apart.as_bytes()).unwrap();
        let catalog = read_catalog(Input::Tools, br#"{"tools":[],"instructions":"Old"}"#, apart.as_ref()).unwrap();
        (catalog.root().get_str("instructions").unwrap().to_owned(), catalog.origin.instructions_apart)
    };
    assert_eq!(with("Use {a}."), ("Use {a}.".into(), true));
    assert_eq!(with(&format!("event: message\ndata: {HELLO}\n")), ("Hi".into(), true));
    assert_eq!(with(&format!("// saved today\n{HELLO}")).0, "Hi");
    assert_eq!(with("One.\r\nTwo.\rThree.").0, "One.\nTwo.\rThree.");
    assert_eq!(with("{\r\n\"steps\": 2}").0, "{\n\"steps\": 2}");
    assert_eq!(with(" \n"), ("Old".into(), false));
    assert_eq!(with(r#"{"name": "guide", "steps": [1, 2"#).0, r#"{"name": "guide", "steps": [1, 2"#);
    assert_eq!(with(&format!(r#"{{"tools": [{A}], "instructions": "New"}}"#)).0, "New");
    for quoting in [format!("{HELLO}\nThen do more."), format!("Do more: {HELLO}"), format!("data: {HELLO} Do more.")] {
        assert_eq!(with(&quoting).0, quoting);
    }
}

#[test]
fn a_failed_or_foreign_message_is_not_taken_for_instructions() {
    let code = |paste: &str| read_instructions(paste.as_bytes()).err().map(|refusal| refusal.code);
    assert_eq!(code(r#"{"jsonrpc":"2.0","id":1,"error":{"code":-32601,"message":"No"}}"#), Some("error-response"));
    assert_eq!(code(&HELLO[..70]), Some("truncated"));
    assert_eq!(code(r#"{"mcpServers": {"a": {"command": "a"}}}"#), Some("client-config"));
    assert_eq!(code(&response()), Some("tools-only"));
}

#[test]
fn an_approval_file_is_its_catalog_whatever_else_it_has() {
    let catalog = r#"{"tools":[{"name":"a","input_schema":{}}],"instructions":null}"#;
    let file = format!(r#"{{"lupeApproval":1,"error":"x","catalog":{catalog}}}"#);
    assert_eq!(read(file).root().to_compact(), catalog);
}
