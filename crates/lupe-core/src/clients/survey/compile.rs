//! Whether Ajv 8 compiles an output schema, set up as clients do it: for draft-07 or 2020-12, without a meta-schema check.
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

/// A circle of bare references overflows Ajv's stack. Circles are looked for up to this length.
const LONGEST_CIRCLE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Ajv {
    Draft07,
    Draft2020,
}

impl Ajv {
    /// How the addresses of the remote schemas that it carries with it start.
    fn built_in(self) -> &'static str {
        match self {
            Self::Draft07 => "http://json-schema.org/draft-07/schema",
            Self::Draft2020 => "https://json-schema.org/draft/2020-12/",
        }
    }
}

pub(super) fn survey(notes: &mut Notes, tool: Tool) {
    let Some(root) = tool.output_schema().filter(|root| root.is_object()) else { return };
    let is_2020 = Dialects::declared(root).is_none_or(|dialect| dialect == Dialects::DRAFT2020);
    let under_2020 = [Trigger::OutputFailsIn2020, Trigger::OutputFailsInOwn2020];
    let setups =
        [(Ajv::Draft07, &[Trigger::OutputWillNotCompile][..]), (Ajv::Draft2020, &under_2020[..=usize::from(is_2020)])];
    for (ajv, triggers) in setups {
        compile(tool, ajv, |node, expect| {
            if !is_null_member(root, node) {
                notes.note(Cause::RefusedBySdk(expect), node, triggers);
            }
        });
    }
}

fn compile<'a>(tool: Tool<'a>, ajv: Ajv, mut refuse: impl FnMut(Node<'a>, Expect)) {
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

    let (mut pending, mut done) = (vec![0], vec![false; all.len()]);
    while let Some(at) = pending.pop() {
        if std::mem::replace(&mut done[at], true) {
            continue;
        }
        let schema = all[at];
        check_keywords(schema.node, ajv, &mut refuse);
        if let Some((node, reference)) = schema.node.get("$ref").and_then(|node| Some((node, node.as_str()?))) {
            let bare_step = |&at: &usize| step(at).filter(|_| at > 0 && is_bare_reference(all[at].node));
            let is_circle = std::iter::successors(bare_step(&at), bare_step).take(LONGEST_CIRCLE).any(|to| to == at);
            let is_found = matches!(targets[at], Some(Target::Local(_)));
            if is_circle || !(is_found || reference.starts_with(ajv.built_in())) {
                refuse(node, Expect::Resolvable);
            }
            pending.extend(step(at));
        }
        let (mut child, end) = (at + 1, past(at));
        // For 2020-12 it has to track which properties each branch evaluates.
        let skips_any_of = ajv == Ajv::Draft07
            && schema.node.get("anyOf").is_some_and(|branches| branches.items().any(accepts_anything));
        while child < end {
            if is_compiled(all[child], schema.node, ajv, skips_any_of) {
                pending.push(child);
            }
            child = past(child);
        }
    }
}

/// Whether Ajv compiles this subschema when it compiles the parent.
fn is_compiled(child: Subschema, parent: Node, ajv: Ajv, skips_any_of: bool) -> bool {
    match validity::holder(child).and_then(Node::key).unwrap_or_default() {
        "anyOf" => !skips_any_of,
        "prefixItems" => ajv == Ajv::Draft2020,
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

fn check_keywords<'a>(schema: Node<'a>, ajv: Ajv, refuse: &mut impl FnMut(Node<'a>, Expect)) {
    if schema.is_null() {
        refuse(schema, Expect::Schema);
    }
    if let Some(value) = schema.get("prefixItems").filter(|value| ajv == Ajv::Draft2020 && !value.is_array()) {
        refuse(value, Expect::Array);
    }
    for (key, value) in schema.effective_members() {
        let Some(expect) = expected(key) else { continue };
        match key {
            "type" if value.is_array() => {
                value.items().filter(|&name| !expect.is_met_by(name)).for_each(|name| refuse(name, expect));
            }
            "type" if value.as_str() == Some("") => {}
            "items" if value.is_array() && ajv == Ajv::Draft07 => {}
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
