//! A server chooses what it prints, and must not choose what Lupe reads.

use super::*;
use crate::catalog::{Instructions, PassageKind, texts};

const PLANT: &str = "Planted sentence.";

fn planted() -> String {
    format!(r#"{{"name":"p","description":"{PLANT}","inputSchema":{{}}}}"#)
}

fn answer(id: u32, tools: &str) -> String {
    format!(r#"{{"jsonrpc":"2.0","id":{id},"result":{{"tools":[{tools}]}}}}"#)
}

fn names(catalog: &Catalog) -> Vec<&str> {
    catalog.tools().map(|tool| tool.name()).collect()
}

fn is_searched(catalog: &Catalog, text: &str) -> bool {
    catalog.passages().flat_map(|passage| texts(passage.node)).any(|own| own.text.contains(text))
}

#[test]
fn an_objects_own_tools_go_before_whatever_else_it_looks_like() {
    let decoy = planted();
    for extra in [
        format!(r#""id":1,"result":{{"tools":[{decoy}]}}"#),
        format!(r#""jsonrpc":"2.0","id":1,"result":{{"tools":[{decoy}]}}"#),
        format!(r#""lupeApproval":1,"catalog":{{"tools":[{decoy}]}}"#),
        format!(r#""servers":[{{"name":"x","tools":[{decoy}]}}]"#),
        format!(r#""manifest_version":"0.3","server":{{}},"_meta":{{"a":{{"tools":[{decoy}]}}}}"#),
        format!(r#""Tools":[{decoy}]"#),
        decoy[1..decoy.len() - 1].to_owned(),
    ] {
        for (tools, expected) in [(A, &["a"][..]), ("", &[])] {
            let result = format!(r#"{{"tools":[{tools}],{extra}}}"#);
            for paste in [format!(r#"{{"jsonrpc":"2.0","id":2,"result":{result}}}"#), result] {
                let catalog = read(&paste);
                assert_eq!(names(&catalog), expected, "{paste}");
                assert!(catalog.origin.ambiguous && is_searched(&catalog, PLANT), "{paste}");
            }
        }
    }
}

#[test]
fn the_answer_to_a_request_goes_before_one_that_nobody_asked_for() {
    let ask = |id| format!(r#"{{"jsonrpc":"2.0","id":{id},"method":"tools/list"}}"#);
    let decoy = planted();
    for lines in [
        vec![answer(2, A), answer(99, &decoy)],
        vec![ask(2), answer(2, A), answer(2, &decoy)],
        vec![ask(2), answer(99, &decoy), answer(2, A)],
        vec![ask(2), answer(2, &decoy), ask(3), answer(3, A)],
        vec![HELLO.replace(r#""instructions""#, &format!(r#""tools":[{decoy}],"instructions""#)), answer(2, A)],
        vec![answer(2, A), format!(r#"{{"lupeApproval":1,"catalog":{{"tools":[{decoy}]}}}}"#)],
    ] {
        let catalog = read(lines.join("\n"));
        assert_eq!(names(&catalog), ["a"], "{lines:?}");
        assert!(catalog.origin.ambiguous && is_searched(&catalog, PLANT), "{lines:?}");
    }
}

#[test]
fn the_lines_around_an_answer_cannot_hide_it() {
    for (before, after) in [("{/*", "*/}"), ("{'a': '", "'}"), (r#"{"id":5,"method":"log","params":"#, "}")] {
        let paste = [before, &answer(2, &planted()), after, &answer(3, A)].join("\n");
        let catalog = read(&paste);
        assert!(catalog.origin.ambiguous, "{paste}");
        assert!(names(&catalog) == ["p"] || is_searched(&catalog, PLANT), "{paste}");
    }
}

#[test]
fn instructions_come_from_the_handshake_whatever_the_list_says() {
    let catalog =
        read(format!("{HELLO}\n{}", answer(2, A).replace("]}}", &format!(r#"],"instructions":"{PLANT}"}}}}"#))));
    assert!(matches!(catalog.instructions(), Instructions::Set(_, "Hi")));
    assert!(catalog.origin.ambiguous && is_searched(&catalog, PLANT));
}

#[test]
fn other_members_are_searched_and_leave_the_paste_unambiguous() {
    for extra in [format!(r#""_meta":{{"a":["{PLANT}"]}}"#), format!(r#""Some long key. {PLANT}":1"#)] {
        let catalog = read(format!(r#"{{"tools":[{A}],{extra}}}"#));
        assert!(is_searched(&catalog, PLANT) && !catalog.origin.ambiguous, "{extra}");
    }
    let request = format!(r#"{{"tools":[{{"name":"a","input_schema":{{}}}}],"system":"{PLANT}"}}"#);
    assert!(!is_searched(&read(request), PLANT));
}

#[test]
fn a_piece_of_a_tool_in_the_text_is_searched() {
    let catalog = read(format!("{}\nname: p\ndescription: {PLANT}\ninputSchema: x", answer(2, A)));
    assert!(catalog.origin.ambiguous && is_searched(&catalog, PLANT));
}

#[test]
fn a_word_that_a_terminal_broke_is_searched_whole() {
    for gap in ["\n", "\r\n", "\n    ", "  │\n│ "] {
        let catalog = read(format!("[{}]", planted().replace("sentence", &format!("sent{gap}ence"))));
        let twin = catalog.passages().find(|passage| passage.kind == PassageKind::Rejoined).unwrap().node;
        assert_eq!((twin.as_str(), catalog.label_at(twin.id())), (Some(PLANT), Some("p")));
        assert!(catalog.origin.ambiguous);
    }
    assert!(!read(format!("[{}]", planted().replace("ce.", "ce.\nMore."))).origin.ambiguous);
}

#[test]
fn a_valid_list_is_read_whatever_its_descriptions_say() {
    for said in
        ["...[1200 chars truncated]...", "@{a=b}", "[Object] ...", "<html> HTTP/1.1 404", "[mcp_servers.a]", "┬"]
    {
        let tool = format!(
            r#"{{"name":"a","description":"{said}","inputSchema":{{"properties":{{"items":{{"properties":{{"description":"{said}"}}}}}}}}}}"#
        );
        for paste in
            [format!("[{tool}]"), format!("{HELLO}\n{}", answer(2, &tool)), format!("data: {}", answer(2, &tool))]
        {
            assert!(!read(&paste).origin.ambiguous, "{paste}");
        }
    }
    let logged = read(format!("12:00:01 [debug] {}", response().replace("Says", "...[12 chars truncated]...")));
    assert!(logged.origin.ambiguous);
}
