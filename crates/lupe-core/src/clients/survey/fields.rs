//! A tool's own fields.

use super::{Notes, Parsed, icons, meta};
use crate::{
    catalog::{Dump, Hint, Tool},
    clients::{Cause, Expect, Trigger, protocol::Version, trigger::length},
    json::Node,
};

const ALWAYS_LOAD: &str = "anthropic/alwaysLoad";
/// The strings that pydantic reads as a boolean, in any letter case.
const BOOLEAN_WORDS: [&str; 12] = ["true", "false", "t", "f", "yes", "no", "y", "n", "on", "off", "1", "0"];

pub(super) fn survey(notes: &mut Notes, tool: Tool) {
    let node = tool.node();
    if !node.is_object() {
        let triggers = [Trigger::NotATool, Trigger::WrongField, Trigger::NoInputSchema];
        return notes.note(Cause::InvalidField(Expect::Object), node, &triggers);
    }
    let version = notes.protocol.version;
    let since = |first| Parsed::tool_field(version >= first);
    notes.required(node, "name", Expect::String, &[Trigger::WrongField, Trigger::NameCharacters]);
    input_schema(notes, tool);
    if let Some(description) = notes.optional(node, "description", Expect::String, since(Version::November2024)) {
        description_length(notes, tool, description);
    }
    annotations(notes, node, since(Version::March2025));
    let june = since(Version::June2025);
    notes.optional(node, "title", Expect::String, june);
    notes.optional(node, "outputSchema", Expect::Object, june);
    if let Some(meta) = notes.optional(node, "_meta", Expect::Object, june).filter(|_| june.in_spec) {
        meta::survey(notes, meta);
    }
    icons::survey(notes, node);
    execution(notes, node);
}

fn input_schema(notes: &mut Notes, tool: Tool) {
    let triggers: &[Trigger] = match tool.field("inputSchema").filter(|schema| !schema.is_null()) {
        Some(_) => &[Trigger::WrongField, Trigger::RootNotObject],
        // A vendor's tool array may leave out the schema of a tool without parameters, and a bundle has none.
        None if tool.catalog.origin.dump == Some(Dump::Vendor) => return,
        None => &[Trigger::NoInputSchema],
    };
    notes.required(tool.node(), "inputSchema", Expect::Object, triggers);
}

fn annotations(notes: &mut Notes, tool: Node, part: Parsed) {
    let Some(annotations) = notes.optional(tool, "annotations", Expect::Object, part) else { return };
    notes.optional(annotations, "title", Expect::String, part);
    for key in Hint::ALL.map(Hint::key) {
        let is_loose = annotations.get(key).is_some_and(|hint| match hint.as_str() {
            Some(text) => BOOLEAN_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text)),
            None => matches!(hint.as_f64(), Some(0.0 | 1.0)),
        });
        let wrong = if is_loose { Trigger::LooseHint } else { part.wrong };
        notes.optional(annotations, key, Expect::Boolean, Parsed { wrong, ..part });
    }
}

fn description_length(notes: &mut Notes, tool: Tool, description: Node) {
    let size = description.as_str().map_or(0, length);
    if size == 0 {
        return notes.note(Cause::EmptyDescription, description, &[Trigger::EmptyDescription]);
    }
    let mut hits = notes.measure(Trigger::DescriptionLength, size);
    if tool.field("_meta").and_then(|meta| meta.get(ALWAYS_LOAD)?.as_bool()) == Some(true) {
        hits = hits | notes.measure(Trigger::UpfrontDescriptionLength, size);
    }
    notes.record(Cause::LongDescription, description, hits);
}

fn execution(notes: &mut Notes, tool: Node) {
    let in_spec = notes.protocol.version == Version::November2025;
    let part = Parsed { in_spec, wrong: Trigger::WrongExecution, null: Trigger::NullExecution };
    if let Some(execution) = notes.optional(tool, "execution", Expect::Object, part)
        && let Some(support) = notes.optional(execution, "taskSupport", Expect::TaskSupport, part)
        && support.as_str() == Some("required")
    {
        notes.note(Cause::PartlySupported, support, &[Trigger::TaskRequired]);
    }
}
