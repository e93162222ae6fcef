//! Whether Ajv 8 compiles an output schema, set up as the TypeScript SDK 1.x does it: draft-07, no meta-schema check.
//! Clients that set it up for 2020-12 also refuse a tuple.
//!
//! That is not validity. Ajv skips what nothing uses, lets many invalid values pass, and refuses some valid ones.

use super::{Notes, has_type, schemas::is_null_member};
use crate::{
    catalog::{Subschema, Tool},
    clients::{
        Cause, Expect, Trigger,
        validity::{self, Dialects, Resolver, Target},
    },
    json::Node,
};

/// The one remote schema that Ajv carries with it.
const BUILT_IN: &str = "http://json-schema.org/draft-07/schema";
/// A circle of bare references overflows Ajv's stack. Circles are looked for up to this length.
const LONGEST_CIRCLE: usize = 8;

pub(super) fn survey(notes: &mut Notes, tool: Tool) {
    let Some(root) = tool.output_schema().filter(|root| root.is_object()) else { return };
    let mut all = Vec::new();
    validity::fold(tool.output_subschemas(), |schema, _| all.push(schema));
    let resolver = Resolver::new(all.iter().copied());
    let index_of = |node: Node| all.binary_search_by_key(&node.id(), |schema| schema.node.id()).ok();
    let past = |at: usize| at + all[at..].partition_point(|inner| all[at].node.contains(inner.node.id()));
    // Resolved once each, since many references may lead through one long one.
    let targets: Vec<_> = all.iter().map(|&from| Some(resolver.resolve(from, from.node.get_str("$ref")?))).collect();
    let step = |at: usize| match targets[at] {
        Some(Target::Local(target)) => index_of(target),
        _ => None,
    };
    let is_2020 = Dialects::declared(root).is_none_or(|dialect| dialect == Dialects::DRAFT2020);
    let mut refuse = |node: Node, expect| {
        let triggers: &[Trigger] = match expect {
            _ if is_null_member(root, node) => return,
            Expect::SingleSchema if is_2020 => &[Trigger::OutputTuple, Trigger::OutputTupleIn2020],
            Expect::SingleSchema => &[Trigger::OutputTuple],
            _ => &[Trigger::OutputWillNotCompile],
        };
        notes.note(Cause::RefusedBySdk(expect), node, triggers);
    };

    let (mut pending, mut done) = (vec![0], vec![false; all.len()]);
    while let Some(at) = pending.pop() {
        if std::mem::replace(&mut done[at], true) {
            continue;
        }
        let schema = all[at];
        check_keywords(schema.node, &mut refuse);
        if let Some((node, reference)) = schema.node.get("$ref").and_then(|node| Some((node, node.as_str()?))) {
            let bare_step = |&at: &usize| step(at).filter(|_| at > 0 && is_bare_reference(all[at].node));
            let is_circle = std::iter::successors(bare_step(&at), bare_step).take(LONGEST_CIRCLE).any(|to| to == at);
            let is_found = matches!(targets[at], Some(Target::Local(_)));
            if is_circle || !(is_found || reference.starts_with(BUILT_IN)) {
                refuse(node, Expect::Resolvable);
            }
            pending.extend(step(at));
        }
        let (mut child, end) = (at + 1, past(at));
        let skips_any_of = schema.node.get("anyOf").is_some_and(|branches| branches.items().any(accepts_anything));
        while child < end {
            if is_compiled(all[child], schema.node, skips_any_of) {
                pending.push(child);
            }
            child = past(child);
        }
    }
}

/// Whether Ajv compiles this subschema when it compiles the parent.
fn is_compiled(child: Subschema, parent: Node, skips_any_of: bool) -> bool {
    match validity::holder(child).and_then(Node::key).unwrap_or_default() {
        "anyOf" => !skips_any_of,
        "if" => parent.get("then").or(parent.get("else")).is_some(),
        "then" | "else" => parent.get("if").is_some(),
        "additionalItems" => parent.get("items").is_some_and(Node::is_array),
        keyword => expected(keyword).is_some(),
    }
}

fn is_rule(keyword: &str) -> bool {
    expected(keyword).is_some() || keyword == "const"
}

/// A schema with many members is taken to ask something, so that a huge one is not read once for each reference.
fn rules(schema: Node<'_>) -> impl Iterator<Item = &str> {
    const MANY: usize = 32;
    schema.members().enumerate().filter(|&(at, (key, _))| at >= MANY || is_rule(key)).map(|(_, (key, _))| key)
}

fn accepts_anything(schema: Node) -> bool {
    schema.as_bool() != Some(false) && rules(schema).next().is_none()
}

fn is_bare_reference(schema: Node) -> bool {
    rules(schema).all(|key| key == "$ref")
}

/// The keywords that Ajv compiles, with the type that it demands.
fn expected(keyword: &str) -> Option<Expect> {
    Some(match keyword {
        "type" => Expect::TypeName,
        "enum" => Expect::FilledArray,
        "format" | "$ref" => Expect::String,
        "pattern" => Expect::Pattern,
        "uniqueItems" | "nullable" => Expect::Boolean,
        "required" | "allOf" | "anyOf" | "oneOf" => Expect::Array,
        "properties" | "patternProperties" | "dependencies" => Expect::Object,
        "items"
        | "additionalItems"
        | "contains"
        | "additionalProperties"
        | "propertyNames"
        | "not"
        | "if"
        | "then"
        | "else" => Expect::Schema,
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" | "multipleOf" | "minLength" | "maxLength"
        | "minItems" | "maxItems" | "minProperties" | "maxProperties" => Expect::Number,
        "id" => Expect::Absent,
        _ => return None,
    })
}

fn check_keywords<'a>(schema: Node<'a>, refuse: &mut impl FnMut(Node<'a>, Expect)) {
    if schema.is_null() {
        refuse(schema, Expect::Schema);
    }
    for (key, value) in schema.effective_members() {
        let Some(expect) = expected(key) else { continue };
        match key {
            "type" if value.is_array() => {
                value.items().filter(|&name| !expect.is_met_by(name)).for_each(|name| refuse(name, expect));
            }
            "type" if value.as_str() == Some("") => {}
            "items" if value.is_array() => refuse(value, Expect::SingleSchema),
            _ if !expect.is_met_by(value) => refuse(value, expect),
            "nullable" if schema.get("type").is_none() => refuse(value, Expect::Absent),
            "nullable" if value.as_bool() == Some(false) && has_type(schema, "null") => refuse(value, Expect::Absent),
            "anyOf" => value.items().filter(|branch| branch.is_null()).for_each(|null| refuse(null, Expect::Schema)),
            "patternProperties" if !value.children().all(accepts_anything) => {
                let broken = value.members().filter(|(pattern, _)| !validity::is_javascript_pattern(pattern));
                broken.for_each(|(_, member)| refuse(member, Expect::Pattern));
            }
            _ => {}
        }
    }
}
