//! Text that is not a tool list, or past a limit, in every input.

use lupe_core::Input::{self, Approved, Other, Package, Server, Tools};

use crate::{filled, outcome::Outcome, tool};

const JSON_INPUTS: [Input; 5] = [Tools, Approved, Other(0), Server, Package];

fn list() -> String {
    format!(r#"{{"tools":[{}]}}"#, tool("get_item", "Returns one item."))
}

#[test]
fn every_input_names_the_limit_that_it_passed() {
    for input in JSON_INPUTS {
        let refusal = |paste: Vec<u8>| {
            let mut request = lupe_core::Request::default();
            match input {
                Tools => request.tools = Some(paste),
                Approved => request.approved = Some(paste),
                Server => request.server = Some(paste),
                Package => request.package = Some(paste),
                _ => request.others = vec![paste],
            }
            lupe_core::audit(&request).report(lupe_core::Language::English).errors.remove(0).code
        };
        assert_eq!(refusal(filled("[").into()), "too-deep", "{input}");
        assert_eq!(refusal(vec![b'a'; (50 << 20) + 1]), "too-large", "{input}");
    }
}

#[test]
fn debris_is_refused_and_does_not_hide_a_list_after_it() {
    for unit in [" ", "a", "]", "\"", "\\", "{}", "{a ", "[1 ", "name=1 ", "data: ", "HTTP/", "“", "{\"a\":1}\n"] {
        assert!(Outcome::of_paste(filled(unit)).refusal().is_some(), "{unit}");
        assert_eq!(Outcome::of_paste(format!("{}\nAnswer: {}", filled(unit), list())).tools(), Some(1), "{unit}");
    }
}

#[test]
fn what_opens_and_never_closes_is_refused() {
    for unit in ["{\"a\":", "[/*", "[//", "{\\\"", "b'{", "Tool(", "[“", "{\"a\":\"\n", "\"tools\":", "[<A: '", "{a:`"]
    {
        let outcome = Outcome::of(JSON_INPUTS.map(|input| (input, filled(unit).into())).into());
        assert_eq!(outcome.report["errors"].as_array().unwrap().len(), JSON_INPUTS.len(), "{unit}");
    }
}

#[test]
fn what_is_no_character_is_audited_and_reported() {
    let with = |bytes: &[u8]| [r#"[{"name":"é","description":""#.as_bytes(), bytes, b"\"}]"].concat();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for paste in [
        with(filled("\\ud800").as_bytes()),
        with(b"\\udc00\\ud83d"),
        with(b"\xED\xA0\x80 \xFF \xC0\x80 \xF0\x9F"),
        [utf16(r#"[{"name":"a","description":""#), vec![0x00, 0xD8], utf16("\"}]")].concat(),
    ] {
        assert_eq!(Outcome::of_paste(paste).count("input/unreadable-characters"), 1);
    }
}
