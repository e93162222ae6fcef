use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

use super::*;
use crate::intake::read_file;

#[rustfmt::skip]
const PARTS: &[&str] = &[
    "{", "}", "[", "]", "(", ")", ",", ":", "=", "\"", "'", "`", "“", "”", "\\", "\\\"", "\\u", "d83d",
    "\n", " ", "é", "\u{A0}", "//", "/*", "*/", "+", "-", "1", "<", ">", "...", "data: ", "Tool(", "tools=",
    "\"tools\":", "\"name\":", "None", "\"inputSchema\":", "\"result\":", "\"id\":1,", "[Object]",
    "{\\\"tools\\\":[", "HTTP/", "b'{", "\\xc3", "\u{1B}[", A, B, HELLO,
];

fn forms() -> [String; 6] {
    let python = "tools=[Tool(name='a', inputSchema={'a': [1]}), Tool(name='b', inputSchema={}, meta=None)]";
    [
        list(),
        response(),
        pretty(&response()),
        json!(response()).to_string(),
        python.into(),
        r#"[{"name":"a"},{"name":"b"}]"#.into(),
    ]
}

/// A damaged list is refused, or still has both tools, or says what it left out.
#[track_caller]
fn assert_never_shorter(paste: &str) {
    if let Ok(catalog) = read_catalog(Input::Tools, paste.as_bytes(), None) {
        assert!(catalog.len() >= 2 || !catalog.origin.left_out.is_empty(), "{paste}");
    }
}

#[test]
fn a_list_cut_at_either_end_never_passes_as_a_shorter_one() {
    for text in forms() {
        for at in 1..text.len() {
            assert_never_shorter(&text[..at]);
            assert_never_shorter(&text[at..]);
        }
    }
}

#[test]
fn a_list_with_one_character_lost_or_doubled_never_passes_as_a_shorter_one() {
    for text in forms() {
        for at in 0..text.len() {
            assert_never_shorter(&[&text[..at], &text[at + 1..]].concat());
            assert_never_shorter(&[&text[..=at], &text[at..]].concat());
        }
    }
}

fn any_json() -> impl Strategy<Value = Value> {
    let text = || prop::collection::vec(any::<char>(), 0..12).prop_map(String::from_iter);
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        text().prop_map(Value::from),
        select(PARTS).prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 24, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((text(), inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn plain_json_is_read_as_serde_reads_it(value in any_json()) {
        let text = json!({"tools": [value]}).to_string();
        let parsed = |text: &str| serde_json::from_str::<Value>(text).unwrap();
        prop_assert_eq!(parsed(&read(&text).root().to_compact()), parsed(&text));
        prop_assert_eq!(read_file(Input::Server, text.as_bytes()).unwrap().repairs, []);
    }

    #[test]
    fn any_junk_is_refused_or_gives_json_with_places_in_the_paste(
        host in prop_oneof![Just(String::new()), select(forms().to_vec())],
        splices in prop::collection::vec((any::<Index>(), 0..4usize, select(PARTS)), 0..12),
    ) {
        let mut text = host;
        for (at, lost, part) in splices {
            let at = at.index(text.len() + 1);
            text.replace_range(text.floor_char_boundary(at)..text.floor_char_boundary(at + lost), part);
        }
        let apart = read_instructions(text.as_bytes()).unwrap_or_default();
        let catalog = read_catalog(Input::Tools, text.as_bytes(), apart.as_ref()).ok();
        let file = read_file(Input::Server, text.as_bytes()).ok();
        for root in catalog.iter().map(Catalog::root).chain(file.iter().map(|file| file.document.node(file.root))) {
            prop_assert!(serde_json::from_str::<Value>(&root.to_compact()).is_ok());
            prop_assert!(root.descendants().all(|node| text.get(node.span()).is_some()));
        }
    }
}
