//! How large an input schema is.

use super::{Notes, has_type};
use crate::{
    catalog::{Position, Tool},
    clients::{
        Cause, Trigger,
        trigger::{Reading, length},
        validity,
    },
    json::Node,
};

pub(super) fn survey(notes: &mut Notes, tool: Tool) {
    let Some(root) = tool.input_schema() else { return };
    let (mut deepest, mut properties, mut values, mut characters) = (0, 0, 0, 0);
    let text_length = |node: Node| node.as_str().map_or(0, length);
    validity::fold(tool.input_subschemas(), |schema, above: Option<(&str, usize)>| {
        let node = schema.node;
        if matches!(schema.position, Position::Property | Position::Definition) {
            properties += usize::from(schema.position == Position::Property);
            characters += node.key().map_or(0, length);
        }
        characters += node.get("const").map_or(0, text_length);
        if let Some(list) = node.get("enum").filter(|list| list.is_array()) {
            let reading = Reading { size: list.items().map(text_length).sum(), parts: list.len(), text: "" };
            notes.gauge(Cause::Unreported, list, Trigger::LargeEnumCharacters, reading);
            values += reading.parts;
            characters += reading.size;
        }
        let levels = above.map_or(0, |(_, levels)| levels) + usize::from(has_type(node, "object"));
        deepest = deepest.max(levels);
        levels
    });
    notes.gauge(Cause::Unreported, root, Trigger::Depth, deepest);
    notes.gauge(Cause::Unreported, root, Trigger::PropertyCount, properties);
    notes.gauge(Cause::Unreported, root, Trigger::EnumValueCount, values);
    notes.gauge(Cause::Unreported, root, Trigger::SchemaCharacters, characters);
}
