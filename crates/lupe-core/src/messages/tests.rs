//! Holds the languages complete and in step.

use std::collections::BTreeSet;

use super::*;
use crate::checks;

#[test]
fn languages_have_the_same_messages_and_variables() {
    let english = outline(Language::English.source()).unwrap();
    for other in Language::ALL[1..].iter().map(|language| outline(language.source()).unwrap()) {
        let differing: BTreeSet<_> =
            english.keys().chain(other.keys()).filter(|id| english.get(*id) != other.get(*id)).collect();
        assert!(differing.is_empty(), "not in step: {differing:?}");
    }
}

#[test]
fn every_rule_has_its_messages() {
    let english = outline(Language::English.source()).unwrap();
    for rule in checks::rules() {
        let variables = |part: &str| {
            let id = rule.message(part).id;
            english.get(id.as_ref()).unwrap_or_else(|| panic!("{id} is missing"))
        };
        variables("");
        variables("remedy");
        for part in ["name", "why", "example"] {
            assert!(variables(part).is_empty(), "{}: .{part} is shown in Help, without arguments", rule.id);
        }
        assert!(variables("title").iter().all(|name| name == "count" || name == "tools"), "{}: .title", rule.id);
    }
}

#[test]
fn an_argument_cannot_open_code_or_hide_a_character() {
    let speaker = Speaker::new(Language::English, "m = `{ $a }` x");
    let spans = speaker.rich(&Message::new("m").arg("a", "`\u{1}b\u{202E}")).0;
    let texts: Vec<_> = spans.iter().map(|span| (span.text.as_str(), span.style, span.hidden)).collect();
    let code = |text, hidden| (text, Style::Code, hidden);
    let plain = (" x", Style::Plain, false);
    assert_eq!(texts, [code("`", false), code("U+0001", true), code("b", false), code("U+202E", true), plain]);
}

#[test]
fn numbers_and_lists_follow_the_language() {
    assert_eq!(Language::English.number(1234567.25), "1,234,567.3");
    assert_eq!(Language::German.number(-1234.0), "−1.234");
    let Arg::List { shown, more } = Arg::list(["a", "b", "c"]) else { unreachable!() };
    assert_eq!(Speaker::of(Language::German).list(&shown, more), "a, b und c");
}
