//! The result's own fields, and what concerns the list as a whole.

use super::{Notes, meta};
use crate::{
    catalog::Instructions,
    clients::{Cause, Expect, Trigger, protocol::Version, trigger::length},
    finding::Place,
};

const MODERN_FIELDS: [(&str, Expect); 3] =
    [("resultType", Expect::Complete), ("ttlMs", Expect::Count), ("cacheScope", Expect::CacheScope)];

pub(super) fn survey(notes: &mut Notes) {
    let catalog = &notes.subject.catalog;
    let root = catalog.root();
    notes.gauge(Cause::TooManyTools, catalog.list(), Trigger::ToolCount, catalog.len());
    if let Instructions::Set(node, text) = catalog.instructions() {
        notes.gauge(Cause::Unreported, node, Trigger::InstructionsLength, length(text));
    } else if let Some(node) = root.get("instructions").filter(|node| !node.is_null()) {
        notes.refused(node, Expect::String, true);
    }
    notes.optional(root, "nextCursor", Expect::String, true);
    if let Some(meta) = notes.optional(root, "_meta", Expect::Object, true)
        && notes.protocol.version >= Version::June2025
    {
        meta::survey(notes, meta);
    }
    if notes.protocol.is_known_modern() {
        modern_fields(notes);
    }
}

fn modern_fields(notes: &mut Notes) {
    let catalog = &notes.subject.catalog;
    let root = catalog.root();
    let field = |key| root.get(key).filter(|value| catalog.origin.in_envelope || !value.is_null());
    // A bare list, or an SDK's object, may have lost the fields on its way here.
    let is_whole = catalog.origin.dump.is_none()
        && (catalog.origin.in_envelope || MODERN_FIELDS.iter().any(|(key, _)| field(key).is_some()));
    for (key, expect) in MODERN_FIELDS {
        match field(key) {
            Some(value) if !expect.is_met_by(value) => notes.note(Cause::InvalidField(expect), value, &[]),
            None if is_whole => notes.note(Cause::MissingField, Place::missing(root, key), &[]),
            _ => {}
        }
    }
    if is_whole && catalog.origin.in_envelope && root.get("_meta").and_then(|m| m.get(meta::SERVER_INFO)).is_none() {
        notes.note(Cause::NoServerInfo, root.get("_meta").map_or(Place::missing(root, "_meta"), Place::from), &[]);
    }
}
