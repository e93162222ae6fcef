//! Patterns, enums and bounds, which each receiver handles with machinery of its own.

use foldhash::{HashSet, HashSetExt};

use super::Notes;
use crate::{
    clients::{
        Cause, Trigger,
        validity::{Construct, constructs, is_javascript_pattern},
    },
    json::{
        Node,
        canonical::{Order, canonical},
    },
};

pub(super) fn input_pattern(notes: &mut Notes, node: Node, pattern: &str) {
    let mut triggers: Vec<_> = constructs(pattern)
        .filter_map(|construct| match construct {
            Construct::Lookaround => Some(Trigger::Lookaround),
            Construct::UnicodeProperty => Some(Trigger::UnicodeProperty),
            Construct::BareBracket => Some(Trigger::BareBracket),
            Construct::NamedGroup => None,
        })
        .collect();
    triggers.extend((!is_javascript_pattern(pattern)).then_some(Trigger::PatternNotJavaScript));
    triggers.extend((!pattern.starts_with('^') || !pattern.ends_with('$')).then_some(Trigger::UnanchoredPattern));
    notes.note(Cause::Pattern, node, &triggers);
}

pub(super) fn output_pattern(notes: &mut Notes, node: Node, pattern: &str) {
    if constructs(pattern).any(|construct| matches!(construct, Construct::UnicodeProperty | Construct::NamedGroup)) {
        notes.note(Cause::Pattern, node, &[Trigger::OutputPatternNotPython]);
    }
}

pub(super) fn repeated_choice(notes: &mut Notes, list: Node) {
    let (mut texts, mut others) = (HashSet::new(), HashSet::new());
    let repeat = list.items().find(|&item| match item.as_str() {
        Some(text) => !texts.insert(text),
        None => !others.insert(canonical(item, Order::Kept)),
    });
    if let Some(repeat) = repeat {
        notes.note(Cause::EnumValue, repeat, &[Trigger::RepeatedEnumValue]);
    }
}

pub(super) fn empty_choice(notes: &mut Notes, list: Node) {
    if let Some(empty) = list.items().find(|item| item.as_str() == Some("")) {
        notes.note(Cause::EnumValue, empty, &[Trigger::EmptyEnumValue]);
    }
}
