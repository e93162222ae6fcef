//! The tools' names.

use foldhash::{HashSet, HashSetExt};

use super::Notes;
use crate::{
    clients::{Cause, Hit, Trigger, hits::Hits, limit::Test, protocol::Version, trigger::length},
    json::Node,
};

/// What the specification advises from 2025-11-25 on.
const SPEC_CHARACTERS: Test = Test::Outside("_-.");
const SPEC_LONGEST: usize = 128;

pub(super) fn survey(notes: &mut Notes) {
    let named = notes.subject.catalog.tools().filter_map(|tool| {
        let node = tool.name_node();
        Some((node, node.as_str().filter(|_| node != tool.node())?))
    });
    let mut seen = HashSet::new();
    let mut distinct = Vec::new();
    for (node, name) in named {
        form(notes, node, name);
        if seen.insert(name) {
            distinct.push((node, name));
        } else {
            notes.note(Cause::DuplicateName, node, &[]);
            notes.note(Cause::NameCollision, node, &[Trigger::DuplicateName]);
        }
    }
    let server = notes.subject.server_name();
    let mut collisions = vec![Hits::NONE; distinct.len()];
    for &hit in Hit::minding(Trigger::NameCollision) {
        let Test::SameAfter(renaming) = hit.limit.test else { continue };
        let mut seen = HashSet::with_capacity(distinct.len());
        for ((_, name), hits) in distinct.iter().zip(&mut collisions) {
            if !seen.insert(renaming.apply(name, server)) {
                *hits = *hits | [hit].into_iter().collect();
            }
        }
    }
    for ((node, _), hits) in distinct.into_iter().zip(collisions) {
        notes.record(Cause::NameCollision, node, hits);
    }
}

/// The specification only advises on names. What clients make of a name is thus a cause of its own, and can be an error.
fn form(notes: &mut Notes, node: Node, name: &str) {
    if notes.protocol.version >= Version::November2025 {
        if !name.is_empty() && SPEC_CHARACTERS.holds(name.into(), None) {
            notes.note(Cause::NameCharacters, node, &[]);
        }
        if name.is_empty() || name.chars().count() > SPEC_LONGEST {
            notes.note(Cause::NameLength, node, &[]);
        }
    }
    let characters = notes.measure(Trigger::NameCharacters, name) | notes.measure(Trigger::NameStart, name);
    let emptiness = notes.set_off(name.is_empty().then_some(Trigger::EmptyName).as_slice());
    notes.record(Cause::UnportableName, node, characters | emptiness);
    let size = length(name);
    let lengths = notes.measure(Trigger::NameLength, size) | notes.measure(Trigger::FullNameLength, size);
    notes.record(Cause::LongName, node, lengths);
}
