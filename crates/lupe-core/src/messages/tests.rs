//! Holds the languages complete and in step.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;
use crate::checks;

/// Each `id` and `id.attribute`, with the variables that it uses.
fn outline(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let source = language.source();
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
        panic!("{language:?}: {} in {:?}", errors[0], errors[0].slice.clone().map(|slice| &source[slice]))
    });
    let mut outline = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let attributes = message.attributes.iter().map(|a| (format!("{}.{}", message.id.name, a.id.name), &a.value));
        for (id, pattern) in message.value.iter().map(|value| (message.id.name.to_owned(), value)).chain(attributes) {
            let mut variables = BTreeSet::new();
            collect_variables(pattern, &mut variables);
            assert!(outline.insert(id.clone(), variables).is_none(), "{id} is defined twice");
        }
    }
    outline
}

fn collect_variables(pattern: &Pattern<&str>, into: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            into.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| collect_variables(&variant.value, into));
        }
    }
}

#[test]
fn languages_have_the_same_messages_and_variables() {
    let (english, german) = (outline(Language::English), outline(Language::German));
    let differing: BTreeSet<_> =
        english.keys().chain(german.keys()).filter(|id| english.get(*id) != german.get(*id)).collect();
    assert!(differing.is_empty(), "not in step: {differing:?}");
}

#[test]
fn every_rule_has_its_messages() {
    let english = outline(Language::English);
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
