//! Prompts, resources and resource templates, where the paste has them as the server sent them.

use super::Notes;
use crate::{
    catalog::Listing,
    clients::{Cause, Expect},
    finding::Place,
    json::Node,
};

const TEXTS: [(&str, Expect); 2] = [("title", Expect::String), ("description", Expect::String)];
const EXTRAS: [(&str, Expect); 2] = [("icons", Expect::Array), ("_meta", Expect::Object)];

pub(super) fn survey(notes: &mut Notes) {
    let catalog = &notes.subject.catalog;
    if !catalog.origin.in_envelope {
        return;
    }
    let capabilities = catalog.handshake().and_then(|hello| hello.get("capabilities")).filter(|node| node.is_object());
    for listing in Listing::ALL {
        let capability = if listing == Listing::Prompts { "prompts" } else { "resources" };
        let lacking = capabilities.filter(|declared| declared.get(capability).is_none());
        if let Some(declared) = lacking.filter(|_| catalog.items(listing).next().is_some()) {
            notes.note(Cause::MissingField, Place::missing(declared, capability), &[]);
        }
        for node in catalog.items(listing) {
            item(notes, listing, node);
        }
    }
}

fn item(notes: &mut Notes, listing: Listing, item: Node) {
    if !named_object(notes, item) {
        return;
    }
    optional(notes, item, &EXTRAS);
    let address = match listing {
        Listing::Prompts => return arguments(notes, item),
        Listing::Resources => ("uri", Expect::Uri),
        Listing::ResourceTemplates => ("uriTemplate", Expect::String),
    };
    notes.required(item, address.0, address.1, &[]);
    optional(notes, item, &[("mimeType", Expect::String), ("size", Expect::Count), ("annotations", Expect::Object)]);
}

fn arguments(notes: &mut Notes, prompt: Node) {
    optional(notes, prompt, &[("arguments", Expect::Array)]);
    for argument in prompt.get("arguments").into_iter().flat_map(Node::items) {
        if named_object(notes, argument) {
            optional(notes, argument, &[("required", Expect::Boolean)]);
        }
    }
}

/// Checks what items and arguments share, and says whether the node is an object at all.
fn named_object(notes: &mut Notes, node: Node) -> bool {
    if node.is_object() {
        notes.required(node, "name", Expect::String, &[]);
        optional(notes, node, &TEXTS);
    } else {
        notes.note(Cause::InvalidField(Expect::Object), node, &[]);
    }
    node.is_object()
}

fn optional(notes: &mut Notes, object: Node, fields: &[(&str, Expect)]) {
    for &(key, expect) in fields {
        if let Some(value) = object.get(key).filter(|&value| !expect.is_met_by(value)) {
            notes.note(Cause::InvalidField(expect), value, &[]);
        }
    }
}
