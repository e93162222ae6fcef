//! Several servers in one paste, and what they list beside tools.

use super::*;
use crate::{
    catalog::{LeftOut, Listing},
    intake::{limits::MOST_SERVERS, read_servers},
};

fn hello(name: &str) -> String {
    HELLO.replace(r#""name":"s""#, &format!(r#""name":"{name}""#)).replace("Hi", name)
}

fn answer(result: &str) -> String {
    format!(r#"{{"jsonrpc":"2.0","id":2,"result":{{{result}}}}}"#)
}

fn listing(tool: &str) -> String {
    answer(&format!(r#""tools":[{tool}]"#))
}

/// Each server as `name:tool,tool`, with `?` if something was left out.
fn servers(paste: &str) -> String {
    let describe = |catalog: &Catalog| {
        let name = catalog.origin.key.as_deref().or(catalog.origin.server_name.as_deref()).unwrap_or_default();
        let tools: Vec<_> = catalog.tools().map(|tool| tool.name()).collect();
        format!("{name}:{}{}", tools.join(","), if catalog.origin.left_out.is_empty() { "" } else { "?" })
    };
    read_servers(Input::Tools, paste.as_bytes(), None).unwrap().iter().map(describe).collect::<Vec<_>>().join(" ")
}

#[test]
fn tells_two_servers_apart() {
    let (x, y, a, b) = (hello("x"), hello("y"), listing(A), listing(B));
    let logged = |tag, message| format!("2026-01-01T10:00:00Z [{tag}] [info] Message from server: {message}\n");
    let approval = |name, tool| format!(r#""server":"{name}","catalog":{{"tools":[{tool}]}}"#);
    for paste in [
        format!("{x}\n{a}\n{y}\n{b}"),
        format!("[{x},{a},{y},{b}]"),
        format!("{x}\n{a}\n{y}\n{b}\n{x}\n{a}"),
        [logged("x", hello("one")), logged("y", hello("two")), logged("y", b.clone()), logged("x", a.clone())].concat(),
        format!(r#"{{"servers":[{{"name":"x","tools":[{A}]}},{{"name":"y","tools":[{B}]}}]}}"#),
        format!(r#"{{"servers":[{{"name":"x","answers":[{y},{a}]}},{{"name":"y","answers":[{y},{b}]}}]}}"#),
        format!(r#"{{"servers":{{"x":{{"url":"u","tools":[{A}]}},"y":{{"url":"u","tools":[{B}]}}}}}}"#),
        format!(r#"[{{"name":"x","tools":[{A}]}},{{"name":"y","tools":[{B}]}}]"#),
        format!(r#"{{"x":[{A}],"y":[{B}]}}"#),
        format!(r#"{{"x":{{"list":{a},"hello":{y}}},"y":{{"list":{b},"hello":{x}}}}}"#),
        format!("{{\"name\":\"x\",\"tools\":[{A}]}}\n{{\"name\":\"y\",\"tools\":[{B}]}}"),
        format!("{{\"tools\":[{A}],\"initialize\":{x}}}\n{{\"tools\":[{B}],\"initialize\":{y}}}"),
        format!("{{\"lupeApproval\":1,{}}}\n{{\"lupeApproval\":1,{}}}", approval("x", A), approval("y", B)),
        format!(r#"{{"lupeApproval":2,"servers":[{{{}}},{{{}}}]}}"#, approval("x", A), approval("y", B)),
    ] {
        assert_eq!(servers(&paste), "x:a y:b", "{paste}");
    }
}

#[test]
fn a_restart_is_one_server_and_a_namesake_is_another() {
    let x = hello("x");
    assert_eq!(servers(&format!("{x}\n{}\n{x}\n{}\n{x}", listing(A), listing(&format!("{A},{B}")))), "x:a,b?");
    assert_eq!(servers(&format!("{x}\n{}\n{x}\n{}", listing(A), listing(B))), "x:a x:b");
}

#[test]
fn saved_pages_are_one_server() {
    assert_eq!(servers(&format!(r#"{{"one":{{"tools":[{A}],"nextCursor":"2"}},"two":{{"tools":[{B}]}}}}"#)), ":a,b");
}

#[test]
fn says_when_a_server_has_no_list() {
    for paste in [
        format!(r#"{{"servers":[{{"name":"x","tools":[{A}]}},{{"name":"y","error":"ENOENT"}}]}}"#),
        format!("{}\n{}\n{}", hello("x"), listing(A), hello("y")),
    ] {
        assert!(read(&paste).origin.left_out.iter().any(|&(what, _)| what == LeftOut::Server), "{paste}");
    }
}

#[test]
fn holds_to_the_limit_of_servers() {
    let file = |count| (0..count).map(|at| format!(r#"{{"name":"s{at}","tools":[{A}]}}"#)).collect::<String>();
    assert_eq!(read_servers(Input::Tools, file(MOST_SERVERS).as_bytes(), None).unwrap().len(), MOST_SERVERS);
    assert_eq!(attempt(file(MOST_SERVERS + 1)).unwrap_err().code, "too-many-servers");
}

#[test]
fn reads_prompts_resources_and_templates() {
    let prompts = answer(r#""prompts":[{"name":"p"}]"#);
    let paste = [
        HELLO.to_owned(),
        listing(A),
        answer(r#""prompts":[{"name":"o"}],"nextCursor":"2""#),
        prompts.clone(),
        prompts,
        answer(r#""resources":[]"#),
        answer(r#""resourceTemplates":[{"name":"t","uriTemplate":"a://{b}"}]"#),
    ];
    let catalog = read(paste.join("\n"));
    let items = |catalog: &Catalog| {
        let nodes = Listing::ALL.into_iter().flat_map(|listing| catalog.items(listing));
        nodes.map(|node| format!("{} {}", node.pointer(), catalog.label_at(node.id()).unwrap())).collect::<Vec<_>>()
    };
    assert_eq!(items(&catalog), ["/prompts/0 o", "/prompts/1 p", "/resourceTemplates/0 t"]);
    assert_eq!((catalog.unseen_listings().count(), catalog.origin.incomplete), (0, false));
    assert_eq!(read(catalog.root().to_compact()).root().to_compact(), catalog.root().to_compact());
}

#[test]
fn reads_arrays_of_prompts_and_resources_that_stand_by_themselves() {
    let tools = "[Tool(name='a', inputSchema={})]";
    let prompts = "[Prompt(name='p', arguments=[]), Prompt(name='q', arguments=None)]";
    let resources = r#"[{"name": "r", "uri": "notes://all"}]"#;
    for paste in [format!("{tools}\n{prompts}\n{resources}"), format!("prompts={prompts}\ntools={tools}\n{resources}")]
    {
        let catalog = read(&paste);
        assert_eq!(
            (catalog.len(), Listing::ALL.map(|listing| catalog.items(listing).count())),
            (1, [2, 1, 0]),
            "{paste}"
        );
    }
    let alone = read(prompts);
    assert_eq!((alone.len(), alone.origin.tools_missing), (0, true));
}

#[test]
fn knows_which_lists_were_announced_and_not_pasted() {
    let hello = HELLO.replace(r#""tools":{}"#, r#""tools":{},"prompts":{},"resources":{}"#);
    let unseen = |more: &str| read(format!("{hello}\n{}\n{more}", listing(A))).unseen_listings().collect::<Vec<_>>();
    assert_eq!(unseen(""), [Listing::Prompts, Listing::Resources]);
    assert_eq!(unseen(&answer(r#""prompts":[]"#)), [Listing::Resources]);
    assert_eq!(unseen(&answer(r#""prompts":[],"nextCursor":"2""#)), [Listing::Prompts, Listing::Resources]);
}

#[test]
fn prompts_alone_are_read_unless_the_tools_failed() {
    let prompts = answer(r#""prompts":[{"name":"p"}]"#);
    assert!(read(&prompts).origin.tools_missing);
    let failed = format!("{}\n{prompts}", r#"{"jsonrpc":"2.0","id":1,"error":{"message":"Not ready"}}"#);
    assert_eq!(attempt(failed).unwrap_err().code, "error-response");
}
