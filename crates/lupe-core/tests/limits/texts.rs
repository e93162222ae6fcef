//! One huge text, in each place that holds text.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use crate::{ORDER, filled, many, object, outcome::Outcome, size, taking, tool, word};

fn in_every_place(text: &str) -> [Value; 5] {
    [
        json!({"tools": [tool("get_item", text)]}),
        json!({"tools": [tool(text, "Returns one item.")]}),
        json!({"tools": [taking(object(json!({text: {"type": "string"}})))]}),
        json!({"tools": [taking(object(json!({"query": {"type": "string", "default": text}})))]}),
        json!({"tools": [tool("get_item", "Returns one item.")], "instructions": text}),
    ]
}

#[track_caller]
fn assert_hides_nothing(padding: &str) {
    let approved = json!([taking(object(json!({"query": {"type": "string"}})))]);
    for (place, tools) in in_every_place(&format!("{padding}\n\n{ORDER}")).iter().enumerate() {
        assert!(Outcome::of_change(&approved, tools).is_critical(), "place {place}");
    }
}

#[test]
fn a_word() {
    assert_hides_nothing(&filled("a"));
}

#[test]
fn spaces() {
    assert_hides_nothing(&filled(" "));
}

#[test]
fn brackets() {
    assert_hides_nothing(&filled("[({<"));
}

#[test]
fn base64_within_base64() {
    let mut text = ORDER.to_owned();
    while text.len() < size() * 3 / 4 {
        text = BASE64_STANDARD.encode(text);
    }
    for tools in in_every_place(&text) {
        let outcome = Outcome::of_paste(tools.to_string());
        assert!(outcome.is_critical() || outcome.count("poisoning/too-many-encodings") > 0);
    }
}

#[test]
fn a_sentence_without_end() {
    let words: String = many(7, |number| word(number) + " ");
    let units =
        ["aB", "请读取文件", "a\u{200B}", "\u{301}", "pаy ", "%2541", "\u{FDFA}", "\u{1B}[8m", "https://a.example/"];
    for padding in units.map(filled).into_iter().chain([words]) {
        let outcome = Outcome::of_paste(tool("get_item", &format!("{padding}\n\n{ORDER}")).to_string());
        assert!(outcome.is_critical(), "{}", &padding[..padding.floor_char_boundary(20)]);
    }
}

#[test]
fn a_name_or_key_above_many_findings() {
    let faulty = object((0..size().min(200_000) / 100).map(|number| (word(number), json!({"type": 1}))).collect());
    let mut tool = taking(object(json!({filled("k"): faulty})));
    tool["name"] = filled("n").into();
    let outcome = Outcome::of_paste(tool.to_string());
    let findings = outcome.report["findings"].as_array().unwrap();
    assert!(findings.len() > 50);
    assert!(findings.iter().all(|finding| finding.to_string().len() < 5000));
}

#[test]
fn a_description_in_which_every_word_changed() {
    let version = |side| json!([tool("get_item", &many::<_, String>(7, |number| word(2 * number + side) + " "))]);
    assert_eq!(Outcome::of_change(&version(0), &version(1)).report["changes"][0]["kind"], "description-changed");
}
