//! A tool's own fields.

use super::{Notes, icons, meta};
use crate::{
    catalog::{Dump, Hint, Tool},
    clients::{Cause, Expect, Trigger, protocol::Version, trigger::length},
    finding::Place,
    json::Node,
};

const ALWAYS_LOAD: &str = "anthropic/alwaysLoad";

pub(super) fn survey(notes: &mut Notes, tool: Tool) {
    let (node, version) = (tool.node(), notes.protocol.version);
    if !node.is_object() {
        return notes.note(Cause::InvalidField(Expect::Object), node, &[Trigger::RefusedShape, Trigger::NoInputSchema]);
    }
    required(notes, tool);
    if let Some(description) = notes.optional(node, "description", Expect::String, true) {
        description_length(notes, tool, description);
    }
    let has_annotations = version >= Version::March2025;
    if let Some(annotations) = notes.optional(node, "annotations", Expect::Object, has_annotations) {
        notes.optional(annotations, "title", Expect::String, has_annotations);
        for hint in Hint::ALL {
            notes.optional(annotations, hint.key(), Expect::Boolean, has_annotations);
        }
    }
    let since_june = version >= Version::June2025;
    notes.optional(node, "title", Expect::String, since_june);
    notes.optional(node, "outputSchema", Expect::Object, since_june);
    if let Some(meta) = notes.optional(node, "_meta", Expect::Object, since_june)
        && since_june
    {
        meta::survey(notes, meta);
    }
    icons::survey(notes, node);
    execution(notes, node);
}

fn required(notes: &mut Notes, tool: Tool) {
    let node = tool.node();
    if node.get_str("name").is_none() {
        let hits = notes.set_off(&[Trigger::RefusedShape, Trigger::NameCharacters]);
        match node.get("name") {
            Some(name) => notes.record(Cause::InvalidField(Expect::String), name, hits),
            None => notes.record(Cause::MissingField, Place::missing(node, "name"), hits),
        }
    }
    let triggers = [Trigger::RefusedShape, Trigger::NoInputSchema];
    match node.get("inputSchema") {
        Some(schema) if schema.is_object() => {}
        // A vendor's tool array may leave out the schema of a tool without parameters.
        _ if tool.input_schema().is_none() && tool.catalog.origin.dump == Some(Dump::Vendor) => {}
        Some(schema) if schema.is_null() => notes.note(Cause::InvalidField(Expect::Object), schema, &triggers),
        Some(schema) => {
            notes.note(Cause::InvalidField(Expect::Object), schema, &[Trigger::RefusedShape, Trigger::RootNotObject]);
        }
        None => notes.note(Cause::MissingField, Place::missing(node, "inputSchema"), &triggers),
    }
}

fn description_length(notes: &mut Notes, tool: Tool, description: Node) {
    let size = description.as_str().map_or(0, length);
    let mut hits = notes.measure(Trigger::DescriptionLength, size);
    if tool.field("_meta").and_then(|meta| meta.get(ALWAYS_LOAD)?.as_bool()) == Some(true) {
        hits = hits | notes.measure(Trigger::UpfrontDescriptionLength, size);
    }
    notes.record(Cause::LongDescription, description, hits);
}

fn execution(notes: &mut Notes, tool: Node) {
    let in_spec = notes.protocol.version == Version::November2025;
    if let Some(execution) = notes.optional(tool, "execution", Expect::Object, in_spec)
        && let Some(support) = notes.optional(execution, "taskSupport", Expect::TaskSupport, in_spec)
        && support.as_str() == Some("required")
    {
        notes.note(Cause::PartlySupported, support, &[Trigger::TaskRequired]);
    }
}
