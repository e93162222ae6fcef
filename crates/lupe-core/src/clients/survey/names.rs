//! The tools' names.

use std::borrow::Cow;

use foldhash::{HashSet, HashSetExt};

use super::Notes;
use crate::{
    clients::{Cause, Hit, Trigger, limit::Test, protocol::Version, trigger::length},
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
            notes.note(Cause::DuplicateName, node, &[Trigger::DuplicateName]);
        }
    }
    for &hit in Hit::minding(Trigger::NameCollision) {
        let room = hit.limit.test.most(notes.subject.server_name()).unwrap_or(usize::MAX);
        let mut seen = HashSet::new();
        for &(node, _) in distinct.iter().filter(|(_, name)| !seen.insert(rewritten(name, room))) {
            notes.record(Cause::NameCollision, node, [hit].into_iter().collect());
        }
    }
}

fn form(notes: &mut Notes, node: Node, name: &str) {
    let spec_advises = notes.protocol.version >= Version::November2025;
    let cause = match spec_advises && SPEC_CHARACTERS.holds(name.into(), None) {
        true if name.is_empty() => Cause::NameLength,
        true => Cause::NameCharacters,
        false => Cause::UnportableName,
    };
    notes.record(cause, node, notes.measure(Trigger::NameCharacters, name) | notes.measure(Trigger::NameStart, name));

    let size = length(name);
    let cause = if spec_advises && name.chars().count() > SPEC_LONGEST { Cause::NameLength } else { Cause::LongName };
    notes.record(cause, node, notes.measure(Trigger::NameLength, size) | notes.measure(Trigger::FullNameLength, size));
}

fn rewritten(name: &str, room: usize) -> Cow<'_, str> {
    let stays = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    if name.chars().all(stays) {
        return name[..name.len().min(room)].into();
    }
    name.chars().take(room).map(|c| if stays(c) { c } else { '_' }).collect()
}
