//! Holds the languages complete and in step.

use std::{collections::BTreeSet, fs, path::Path};

use lupe_wire::text::outline;

use super::*;
use crate::checks;

#[test]
fn languages_have_the_same_messages_and_variables() {
    let english = outline(SOURCES[0]).unwrap();
    for other in SOURCES[1..].iter().map(|source| outline(source).unwrap()) {
        let differing: BTreeSet<_> =
            english.keys().chain(other.keys()).filter(|id| english.get(*id) != other.get(*id)).collect();
        assert!(differing.is_empty(), "not in step: {differing:?}");
    }
}

#[test]
fn every_rule_has_its_messages() {
    let english = outline(SOURCES[0]).unwrap();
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
        for sdk in checks::Sdk::ALL {
            assert_eq!(english.contains_key(&*rule.snippet(sdk).id), rule.snippets.contains(&sdk), "{}", rule.id);
        }
        assert_eq!(english.contains_key(&*rule.message("saving").id), rule.economy.is_some(), "{}", rule.id);
        assert!(variables("title").iter().all(|name| name == "count" || name == "tools"), "{}: .title", rule.id);
    }
}

#[test]
fn numbers_and_lists_follow_the_language() {
    assert_eq!(Language::English.number(1234567.25), "1,234,567.3");
    assert_eq!(Language::German.number(-1234.0), "−1.234");
    let phrasebook = Phrasebook::new(
        Language::German,
        "m = { $items }
list-and = und",
    );
    assert_eq!(phrasebook.plain(&Message::new("m").arg("items", Arg::list(["a", "b", "c"]))), "a, b und c");
}

/// The code below `folder`, without comments.
fn code(folder: &Path) -> String {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("messages/tests.rs"));
    let text: String =
        paths.map(|path| if path.is_dir() { code(&path) } else { fs::read_to_string(path).unwrap() }).collect();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// Each text that stands between `opening` and the next quote.
fn literals<'a>(code: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(opening).skip(1).filter_map(|rest| rest.split('"').next())
}

/// Whether `id` is one of those that a `format!` string such as `registry-stage-{}.{attribute}` can give.
fn fits(id: &str, pattern: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('{') else { return id == pattern };
    let (Some(id), Some((_, pattern))) = (id.strip_prefix(start), rest.split_once('}')) else { return false };
    (1..=id.len()).any(|at| fits(&id[at..], pattern))
}

#[test]
fn every_message_is_defined_and_used() {
    let code = [Path::new("src"), Path::new("../lupe-wire/src")].map(code).concat();
    let english = outline(SOURCES[0]).unwrap();
    let is_group = |name: &str| english.keys().any(|id| id.split_once('.').is_some_and(|(group, _)| group == name));
    let is_id = |text: &&str| text.chars().all(|c| c.is_ascii_alphanumeric() || ".-".contains(c));
    let named: BTreeSet<_> = literals(&code, "\"").filter(is_id).collect();
    let built: Vec<_> = literals(&code, "format!(\"").filter(|text| text.starts_with(char::is_alphabetic)).collect();

    let dotted = named.iter().copied().filter(|text| text.split_once('.').is_some_and(|(group, _)| is_group(group)));
    let asked = literals(&code, "Message::new(\"").chain(dotted).filter(|id| *id != "m" && !id.ends_with(".json"));
    let mut missing: Vec<_> = asked.filter(|id| !english.contains_key(*id)).collect();
    missing.extend(literals(&code, "Message::new(format!(\"").filter(|p| !english.keys().any(|id| fits(id, p))));
    assert!(missing.is_empty(), "not defined: {missing:?}");

    let of_rules: BTreeSet<_> = checks::rules().map(|rule| rule.message("").id).collect();
    let is_used = |id: &str| {
        let message = id.split('.').next().unwrap_or_default();
        of_rules.contains(message)
            || named.contains(id)
            || named.contains(message)
            || built.iter().any(|pattern| fits(id, pattern))
            || SOURCES[0].contains(&format!("{{ {id} }}"))
    };
    let unused: Vec<_> = english.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "not used: {unused:?}");
}
