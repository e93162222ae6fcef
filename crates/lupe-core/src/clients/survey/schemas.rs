//! The roots, the validity and the references of both schemas.

use super::Notes;
use crate::{
    catalog::{Subschema, Tool},
    clients::{
        Cause, Expect, Trigger,
        hits::Hits,
        protocol::Version,
        validity::{self, Dialects, Fault, Resolver, Target},
    },
    finding::Place,
    json::Node,
};

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Input,
    Output,
}

pub(super) fn survey(notes: &mut Notes, tool: Tool) {
    if let Some(root) = tool.input_schema().filter(|root| root.is_object()) {
        root_shape(notes, root, Side::Input, true);
        faults(notes, root, tool.input_subschemas(), Side::Input);
        references(notes, tool.input_subschemas());
    }
    if let Some(root) = tool.output_schema().filter(|root| root.is_object()) {
        let in_spec = notes.protocol.version >= Version::June2025;
        root_shape(notes, root, Side::Output, in_spec);
        if in_spec {
            faults(notes, root, tool.output_subschemas(), Side::Output);
            references(notes, tool.output_subschemas());
        }
        if let Some(dialect) = root.get("$schema").filter(|_| Dialects::declared(root) == Some(Dialects::DRAFT07)) {
            notes.note(Cause::OutputDialect, dialect, &[Trigger::OutputDraft07]);
        }
    }
}

/// What the protocol's own types ask of a schema, beyond its dialect.
fn root_shape(notes: &mut Notes, root: Node, side: Side, in_spec: bool) {
    let only_newer_allows = in_spec && notes.protocol.version < Version::July2026;
    let newer = if notes.protocol.is_known_modern() { Trigger::NewerShapeOfModernServer } else { Trigger::NewerShape };
    if root.get_str("type") != Some("object") {
        let place = root.get("type").map_or(Place::missing(root, "type"), Place::from);
        let refused = [Trigger::RefusedShape, Trigger::RootNotObject];
        match side {
            Side::Input if root.len() == 1 && root.get("$schema").is_some() => {
                notes.note(Cause::EmptySchema, root, &refused);
            }
            Side::Input => notes.note(Cause::SchemaRoot, place, &refused),
            Side::Output if only_newer_allows => notes.note(Cause::SchemaRoot, place, &[newer]),
            Side::Output => notes.note(Cause::RefusedBySdk(Expect::ObjectType), place, &[newer]),
        }
    }
    if let Some(properties) = root.get("properties") {
        if !properties.is_object() {
            notes.refused(properties, Expect::Object, in_spec);
        }
        // To JavaScript an array is an object, so the SDK lets that one pass.
        for (_, value) in properties.effective_members().filter(|(_, value)| !value.is_object() && !value.is_array()) {
            match value.as_bool() {
                Some(_) if only_newer_allows => notes.note(Cause::InvalidField(Expect::SchemaObject), value, &[newer]),
                Some(_) => notes.note(Cause::RefusedBySdk(Expect::SchemaObject), value, &[newer]),
                None => notes.refused(value, Expect::SchemaObject, in_spec),
            }
        }
    }
    if let Some(required) = root.get("required") {
        if !required.is_array() {
            notes.refused(required, Expect::Names, in_spec);
        }
        for name in required.items().filter(|name| name.as_str().is_none()) {
            notes.refused(name, Expect::String, in_spec);
        }
    }
}

fn faults<'a>(notes: &mut Notes, root: Node, subschemas: impl Iterator<Item = Subschema<'a>>, side: Side) {
    let declared = Dialects::declared(root);
    let judged_by = match declared {
        Some(dialect) if dialect != Dialects::NONE => dialect,
        None if notes.protocol.version >= Version::November2025 => Dialects::DRAFT2020,
        // No known dialect binds it, so only what both common ones refuse is a fault.
        _ => Dialects::DRAFT07.with(Dialects::DRAFT2020),
    };
    let is_foreign = declared.is_some_and(|dialect| dialect != Dialects::DRAFT2020);
    validity::check(subschemas, |fault| {
        let is_invalid = fault.dialects.covers(judged_by);
        let cause = if is_invalid { Cause::InvalidSchema(fault.expect) } else { Cause::OtherDialect(fault.expect) };
        let hits = if side == Side::Input { hits_of(notes, fault, is_foreign) } else { Hits::NONE };
        notes.record(cause, fault.node, hits);
    });
}

fn hits_of(notes: &Notes, fault: Fault, is_foreign: bool) -> Hits {
    let under_2020 = fault.dialects.meets(Dialects::DRAFT2020);
    let is_no_type = |name: &str| !validity::TYPES.iter().any(|known| known.eq_ignore_ascii_case(name));
    let triggers = [
        (if is_foreign { Trigger::Foreign2020 } else { Trigger::Invalid2020 }, under_2020),
        (Trigger::Malformed, under_2020 && !fault.is_draft07_form()),
        (Trigger::InvalidDraft07, fault.dialects.meets(Dialects::DRAFT07)),
        (Trigger::Tuple, fault.expect == Expect::SingleSchema),
        (Trigger::UnknownType, fault.expect == Expect::TypeName && fault.node.as_str().is_some_and(is_no_type)),
    ];
    triggers.into_iter().filter(|&(_, is_set)| is_set).fold(Hits::NONE, |all, (one, _)| all | notes.set_off(&[one]))
}

fn references<'a>(notes: &mut Notes, subschemas: impl Iterator<Item = Subschema<'a>> + Clone) {
    if !subschemas.clone().any(|schema| schema.node.get("$ref").is_some()) {
        return;
    }
    let resolver = Resolver::new(subschemas.clone());
    validity::fold(subschemas, |schema, _| {
        let Some((node, reference)) = schema.node.get("$ref").and_then(|node| Some((node, node.as_str()?))) else {
            return;
        };
        match resolver.resolve(schema, reference) {
            Target::Local(_) => {}
            Target::Remote => notes.note(Cause::RemoteRef, node, &[]),
            Target::Dangling => notes.note(Cause::DanglingRef, node, &[]),
        }
    });
}
