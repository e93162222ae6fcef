//! The roots, the validity and the references of both schemas.

use super::{Notes, values};
use crate::{
    catalog::{Subschema, Tool},
    clients::{
        Cause, Expect, Trigger,
        hits::Hits,
        protocol::Version,
        validity::{self, Dialects, Fault, Resolver, Target},
    },
    finding::Place,
    json::{Kind, Node},
};

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Input,
    Output,
}

pub(super) fn survey(notes: &mut Notes, tool: Tool) {
    if let Some(root) = tool.input_schema().filter(|root| root.is_object()) {
        root_type(notes, root, Side::Input, true);
        root_members(notes, root, Side::Input, true);
        if let Some(dialect) = root.get("$schema").filter(|node| node.as_str().is_none() && !node.is_null()) {
            notes.refused(dialect, Expect::String, true, Trigger::WrongDialectType);
        }
        faults(notes, root, tool.input_subschemas(), Side::Input, true);
        references(notes, tool.input_subschemas(), &[]);
    }
    if let Some(root) = tool.output_schema().filter(|root| root.is_object()) {
        let in_spec = notes.protocol.version >= Version::June2025;
        root_type(notes, root, Side::Output, in_spec);
        root_members(notes, root, Side::Output, in_spec);
        faults(notes, root, tool.output_subschemas(), Side::Output, in_spec);
        references(notes, tool.output_subschemas(), &[Trigger::OutputDanglingRef]);
        output_dialect(notes, root);
        for node in tool.output_subschemas().filter_map(|schema| schema.node.get("pattern")) {
            values::output_pattern(notes, node, node.as_str().unwrap_or_default());
        }
    }
}

fn output_dialect(notes: &mut Notes, root: Node) {
    let Some((node, dialect)) = root.get("$schema").zip(Dialects::declared(root)) else { return };
    let trigger = match dialect {
        Dialects::DRAFT2020 => return,
        Dialects::DRAFT07 => Trigger::OutputDraft07,
        Dialects::DRAFT06 | Dialects::DRAFT2019 => Trigger::OutputOlderDialect,
        _ => Trigger::OutputRareDialect,
    };
    notes.note(Cause::OutputDialect, node, &[trigger]);
}

/// The protocol version that the list is judged by forbids what 2026-07-28 allows.
fn only_newer_allows(notes: &Notes, in_spec: bool) -> bool {
    in_spec && notes.protocol.version < Version::July2026
}

fn root_type(notes: &mut Notes, root: Node, side: Side, in_spec: bool) {
    if root.get_str("type") == Some("object") {
        return;
    }
    let place = root.get("type").map_or(Place::missing(root, "type"), Place::from);
    let (cause, place, trigger) = match side {
        Side::Input if root.len() == 1 && root.get("$schema").is_some() => {
            (Cause::EmptySchema, root.into(), Trigger::RootNotObject)
        }
        Side::Input => (Cause::SchemaRoot, place, Trigger::RootNotObject),
        Side::Output if only_newer_allows(notes, in_spec) => (Cause::SchemaRoot, place, Trigger::OutputRootNotObject),
        Side::Output => (Cause::RefusedBySdk(Expect::ObjectType), place, Trigger::OutputRootNotObject),
    };
    notes.note(cause, place, &[trigger]);
}

/// What the protocol's own types ask of the root's `properties` and `required`, beyond the dialect.
fn root_members(notes: &mut Notes, root: Node, side: Side, in_spec: bool) {
    let (wrong, null) = match side {
        Side::Input => (Trigger::WrongInputMembers, Trigger::NullInputMembers),
        Side::Output => (Trigger::WrongOutputMembers, Trigger::NullOutputMembers),
    };
    for (key, expect) in [("properties", Expect::Object), ("required", Expect::Names)] {
        if let Some(value) = root.get(key).filter(|&value| !expect.is_met_by(value)) {
            notes.refused(value, expect, in_spec, if value.is_null() { null } else { wrong });
        }
    }
    for name in root.get("required").into_iter().flat_map(Node::items).filter(|name| name.as_str().is_none()) {
        notes.refused(name, Expect::String, in_spec, wrong);
    }
    for (_, value) in root.get("properties").into_iter().flat_map(Node::effective_members) {
        let (in_spec, trigger) = match value.kind() {
            Kind::Object => continue,
            Kind::Bool => (only_newer_allows(notes, in_spec), Trigger::BooleanProperty),
            Kind::Array => (in_spec, Trigger::ListProperty),
            _ => (in_spec, Trigger::ScalarProperty),
        };
        notes.refused(value, Expect::SchemaObject, in_spec, trigger);
    }
}

/// Null for the root's `properties` or `required`, which some clients read as absent.
pub(super) fn is_null_member(root: Node, node: Node) -> bool {
    node.is_null() && node.parent() == Some(root) && matches!(node.key(), Some("properties" | "required"))
}

fn faults<'a>(
    notes: &mut Notes,
    root: Node,
    subschemas: impl Iterator<Item = Subschema<'a>>,
    side: Side,
    in_spec: bool,
) {
    let declared = Dialects::declared(root);
    let known = declared.filter(|&dialect| dialect != Dialects::NONE);
    let judged_by = match known {
        Some(dialect) => dialect,
        None if declared.is_none() && notes.protocol.version >= Version::November2025 => Dialects::DRAFT2020,
        // No known dialect binds it, so only what both common ones refuse is a fault.
        None => Dialects::DRAFT07.with(Dialects::DRAFT2020),
    };
    validity::check(subschemas, |fault| {
        let cause = match fault.dialects.covers(judged_by) {
            true if in_spec => Cause::InvalidSchema(fault.expect),
            true => Cause::RefusedBySdk(fault.expect),
            false => Cause::OtherDialect(fault.expect),
        };
        let hits = match side {
            Side::Input => hits_of(notes, root, fault),
            Side::Output if fault.dialects.meets(known.unwrap_or(Dialects::DRAFT2020)) => {
                notes.set_off(&[Trigger::OutputInvalid])
            }
            Side::Output => Hits::NONE,
        };
        notes.record(cause, fault.node, hits);
    });
}

fn hits_of(notes: &Notes, root: Node, fault: Fault) -> Hits {
    let under_2020 = fault.dialects.meets(Dialects::DRAFT2020);
    let is_foreign = root.get("$schema").is_some() && Dialects::declared(root) != Some(Dialects::DRAFT2020);
    let is_no_type = |name: &str| !validity::TYPES.iter().any(|known| known.eq_ignore_ascii_case(name));
    let triggers = [
        (Trigger::Invalid2020, under_2020),
        (Trigger::InvalidOwn2020, under_2020 && !is_foreign && !is_null_member(root, fault.node)),
        (Trigger::Foreign2020, under_2020 && is_foreign),
        (Trigger::Malformed, under_2020 && !fault.is_draft07_form()),
        (Trigger::InvalidDraft07, fault.dialects.meets(Dialects::DRAFT07)),
        (Trigger::Tuple, fault.expect == Expect::SingleSchema),
        (Trigger::UnknownType, fault.expect == Expect::TypeName && fault.node.as_str().is_some_and(is_no_type)),
    ];
    triggers.into_iter().filter(|&(_, is_set)| is_set).fold(Hits::NONE, |all, (one, _)| all | notes.set_off(&[one]))
}

fn references<'a>(notes: &mut Notes, subschemas: impl Iterator<Item = Subschema<'a>> + Clone, if_dangling: &[Trigger]) {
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
            Target::Dangling => notes.note(Cause::DanglingRef, node, if_dangling),
        }
    });
}
