//! The result's own fields, and what concerns the list as a whole.

use super::{Notes, Parsed, handshake, meta};
use crate::{
    catalog::Instructions,
    clients::{
        Cause, Expect, Trigger,
        protocol::{Era, Version},
        trigger::length,
    },
    finding::Place,
};

const MODERN_FIELDS: [(&str, Expect, Trigger); 3] = [
    ("resultType", Expect::Complete, Trigger::NoCacheField),
    ("ttlMs", Expect::Count, Trigger::WrongTtl),
    ("cacheScope", Expect::CacheScope, Trigger::WrongCacheScope),
];

pub(super) fn survey(notes: &mut Notes) {
    let catalog = &notes.subject.catalog;
    let root = catalog.root();
    notes.gauge(Cause::TooManyTools, catalog.list(), Trigger::ToolCount, catalog.len());
    if let Instructions::Set(node, text) = catalog.instructions() {
        notes.gauge(Cause::Unreported, node, Trigger::InstructionsLength, length(text));
    } else if let Some(node) = root.get("instructions").filter(|node| !node.is_null()) {
        notes.refused(node, Expect::String, true, Trigger::WrongResult);
    }
    pages(notes);
    let part = Parsed { in_spec: true, wrong: Trigger::WrongResult, null: Trigger::NullResult };
    if let Some(meta) = notes.optional(root, "_meta", Expect::Object, part)
        && notes.protocol.version >= Version::June2025
    {
        meta::survey(notes, meta);
        handshake::identity_in_meta(notes, meta);
    }
    if notes.protocol.era() == Era::Modern {
        modern_fields(notes);
    } else if let Some(scope) = root.get("cacheScope").filter(|&s| !s.is_null() && !Expect::CacheScope.is_met_by(s)) {
        notes.refused(scope, Expect::CacheScope, false, Trigger::WrongCacheScope);
    }
}

fn pages(notes: &mut Notes) {
    let catalog = &notes.subject.catalog;
    let (root, pages) = (catalog.root(), &catalog.origin.pages);
    let part = Parsed { in_spec: true, wrong: Trigger::WrongResult, null: Trigger::NullField };
    let cursor = notes.optional(root, "nextCursor", Expect::String, part).filter(|_| catalog.origin.incomplete);
    let first_beyond = pages.first().and_then(|first| catalog.tools().nth(first.tools));
    if let Some(node) = first_beyond.map(|tool| tool.name_node()).or(cursor) {
        notes.note(Cause::SeveralPages, node, &[Trigger::SeveralPages]);
    }
    let mut scopes = pages.iter().filter_map(|page| page.cache_scope.as_deref());
    if scopes.next().is_some_and(|first| scopes.any(|other| other != first)) && notes.protocol.era() == Era::Modern {
        notes.note(Cause::MixedCacheScope, root.get("cacheScope").unwrap_or(catalog.list()), &[]);
    }
}

fn modern_fields(notes: &mut Notes) {
    let catalog = &notes.subject.catalog;
    let root = catalog.root();
    let field = |key| root.get(key).filter(|value| catalog.origin.in_envelope || !value.is_null());
    // A bare list, or an SDK's object, may have lost the fields on its way here.
    let is_whole = catalog.origin.dump.is_none()
        && (catalog.origin.in_envelope || MODERN_FIELDS.iter().any(|(key, ..)| field(key).is_some()));
    for (key, expect, wrong) in MODERN_FIELDS {
        match field(key) {
            Some(value) if !expect.is_met_by(value) => notes.note(Cause::InvalidField(expect), value, &[wrong]),
            None if is_whole => notes.note(Cause::MissingField, Place::missing(root, key), &[Trigger::NoCacheField]),
            _ => {}
        }
    }
    if is_whole && catalog.origin.in_envelope && root.get("_meta").and_then(|m| m.get(meta::SERVER_INFO)).is_none() {
        notes.note(Cause::NoServerInfo, root.get("_meta").map_or(Place::missing(root, "_meta"), Place::from), &[]);
    }
}
