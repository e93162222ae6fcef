use super::*;
use crate::{
    intake::limits::{MOST_BYTES, MOST_LEVELS, MOST_TOOLS},
    json::LineColumn,
};

#[track_caller]
fn assert_refuses(paste: impl AsRef<[u8]>, code: &str) -> Refusal {
    let shown = String::from_utf8_lossy(&paste.as_ref()[..paste.as_ref().len().min(400)]).into_owned();
    let refusal = attempt(&paste).err().unwrap_or_else(|| panic!("{shown} was read"));
    assert_eq!(refusal.code, code, "{shown}");
    refusal
}

#[test]
fn names_what_was_pasted_instead() {
    for (paste, code) in [
        (" \n", "empty"),
        ("\u{FEFF}", "empty"),
        ("tools: none", "no-json"),
        ("tools:\n- name: a\n  inputSchema:\n    properties: {}", "no-json"),
        ("[Tool[name=a, inputSchema=JsonSchema[type=object]]]", "no-json"),
        ("id result\n-- ------\n 1 @{tools=System.Object[]}", "no-json"),
        ("{}", "no-tools"),
        (r#"{"name":"Ada","age":3}"#, "no-tools"),
        ("[1, 2]", "no-tools"),
        (r#"{"id":1,"result":{"content":[{"name":"a","description":"b"}]}}"#, "no-tools"),
        (r#"{"tools":{"a":{}}}"#, "tools-not-a-list"),
        (r#"{"tools":null}"#, "tools-not-a-list"),
        (HELLO, "initialize-only"),
        (r#"{"jsonrpc":"2.0","id":1,"method":"tools/list"}"#, "request-only"),
        ("HTTP/2 401\r\n\r\nUnauthorized", "http-error"),
        ("<!DOCTYPE html><style>a{color:red}</style>", "web-page"),
        ("PK\u{3}\u{4}\u{14}\0\0\0\u{8}xxxxxxxxxxxxxxxxxxxx", "binary"),
    ] {
        assert_refuses(paste, code);
    }
}

#[test]
fn shows_an_error_but_nothing_of_a_client_config() {
    let said = |refusal: Refusal| Speaker::of(Language::English).plain(&refusal.message);
    let error = format!("{HELLO}\n{}", r#"{"jsonrpc":"2.0","error":{"code":1,"message":"Not ready"},"id":2}"#);
    assert!(said(assert_refuses(error, "error-response")).contains("Not ready"));
    for config in [
        r#"{"mcpServers":{"a":{"command":"SECRET","tools":["*"]}}}"#,
        r#"{"mcpServers":{"a":{"env":{"KEY": SECRET"#,
        r#"{"servers":{"a":{"url":"SECRET"}},"inputs":[]}"#,
        r#"{"mcp":{"servers":{"a":{"command":"SECRET"}}}}"#,
        "[mcp_servers.a]\nenv = { KEY = \"SECRET\" }",
    ] {
        assert!(!said(assert_refuses(config, "client-config")).contains("SECRET"));
    }
}

#[test]
fn says_where_a_manifest_belongs() {
    let server = r#"{"name":"com.example/a","description":"b","version":"1.0.0"}"#;
    assert_eq!(assert_refuses(server, "server-json").belongs_in, Some(Input::Server));
    let package = r#"{"name":"@example/a","version":"1.0.0"}"#;
    assert_eq!(assert_refuses(package, "package-json").belongs_in, Some(Input::Package));
}

#[test]
fn refuses_what_a_printer_or_logger_left_out() {
    for (paste, code) in [
        ("{ tools: [ { name: 'a', inputSchema: [Object] } ] }".into(), "elided"),
        (format!("[{A},\n ... 3 more items ]"), "elided"),
        (format!("[{A},\n // ... more\n]"), "elided"),
        ("[{ name: 'a', description: 'b'... 9 more characters }]".into(), "elided"),
        (r#"[{"name":  "a", "inputSchema":  "@{type=object}"}]"#.into(), "elided"),
        (r#"{"id": 1, "result": "@{tools=System.Object[]}"}"#.into(), "elided"),
        (r#"{"tools": ["@{name=a; inputSchema=}"]}"#.into(), "elided"),
        (r#"[{"name": "a", "inputSchema": {"properties": {"id": "@{type=string}"}}}]"#.into(), "elided"),
        (
            format!("[s] [info] Message from server: {}", response().replace("Says", "...[120 chars truncated]...")),
            "truncated",
        ),
        (format!("{A}\n{}", &B[..4]), "truncated"),
        (format!("[info] {}\n[info] {HELLO}", &response()[..80]), "truncated"),
    ] {
        assert_refuses(paste, code);
    }
    assert_eq!(read(list().replace("Says", "Output ends in [12 chars truncated].")).len(), 2);
    assert_eq!(read(B.replace("1.50", r#""@{a=b}""#)).len(), 1);
}

#[test]
fn points_at_a_missing_comma() {
    assert_eq!(assert_refuses(format!("[{A}\n  {B}]"), "syntax").at, LineColumn { line: 2, column: 3 });
}

#[test]
fn holds_to_each_limit_exactly() {
    let nested =
        |levels: usize| format!(r#"{{"name":"a","inputSchema":{}{}}}"#, "[".repeat(levels - 1), "]".repeat(levels - 1));
    assert_eq!(read(nested(MOST_LEVELS)).len(), 1);
    assert_refuses(nested(MOST_LEVELS + 1), "too-deep");
    assert_refuses("[".repeat(100_000), "too-deep");
    assert_refuses(format!("[{}", "Some(".repeat(100_000)), "too-deep");
    let many = |tools: usize| format!(r#"{{"tools":[{}]}}"#, vec!["0"; tools].join(","));
    assert_eq!(read(many(MOST_TOOLS)).len(), MOST_TOOLS);
    assert_refuses(many(MOST_TOOLS + 1), "too-many-tools");
    assert_refuses(vec![b' '; MOST_BYTES + 1], "too-large");
}

#[test]
fn names_the_servers_of_a_configuration_in_any_box() {
    let json = r#"{"mcpServers":{"notes":{"command":"SECRET"},"tides":{"url":"SECRET"}}}"#;
    let toml = "[mcp_servers.notes]\ncommand = \"SECRET\"\n[mcp_servers.notes.env]\n[mcp_servers.\"tides\"]";
    let as_file = |text: &str| crate::intake::read_file(Input::Server, text.as_bytes()).err().unwrap();
    for refusal in [json, toml].into_iter().flat_map(|text| [assert_refuses(text, "client-config"), as_file(text)]) {
        let said = Speaker::of(Language::English).plain(&refusal.message);
        assert!(said.contains("the servers `notes` and `tides`,") && !said.contains("SECRET"), "{said}");
    }
}
