//! Finds the parameters that nothing explains: not their schema, its `$ref`, or the prose around them.

use std::cell::LazyCell;

use foldhash::HashSet;

use super::{
    framework_parameter::leak,
    parameters::{branches, parameters, without_null},
    raw_zod::zod_object,
};
use crate::{
    catalog::{Subschema, Tool},
    checks::{Findings, Place},
    json::Node,
    messages::Arg,
    words::{WordList, identifiers, name_words, split_name},
};

static SELF_EXPLAINING: WordList = WordList::new("self-explaining");

/// A parameter that leads to more schemas than this, or by a longer reference, counts as explained.
const MOST_STEPS: u32 = 16;
const LONGEST_REFERENCE: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    Top,
    Nested,
}

pub fn report_unexplained(level: Level, tool: Tool, findings: &mut Findings) {
    let mentioned = LazyCell::new(|| {
        let inner = tool.input_subschemas().filter(|schema| level == Level::Nested || schema.depth == 0);
        let prose = tool.description().into_iter().chain(inner.filter_map(|schema| schema.node.get_str("description")));
        prose.flat_map(mentions).collect::<HashSet<_>>()
    });
    for (name, schema) in parameters(tool) {
        let is_top = schema.depth == 1 && !schema.in_definition;
        if is_top == (level == Level::Top)
            && !explains_itself(schema.node, schema.root(), &mut 0)
            && !mentioned.contains(name.trim_start_matches(['$', '@']))
            && !needs_no_words(name, schema.node)
            && leak(schema.node).filter(|_| is_top).is_none()
            && zod_object(tool).is_none()
        {
            let place = schema.node.get("description").map_or(Place::missing(schema.node, "description"), Place::from);
            findings.at(place).arg("parameter", Arg::code(name));
        }
    }
}

/// `limit`, `project_id`, `include_archived: boolean`, or a list of values: a description could only repeat them.
fn needs_no_words(name: &str, schema: Node) -> bool {
    let (words, shape): (Vec<_>, _) = (name_words(name).collect(), without_null(schema));
    let says_what = words.len() > 1
        && (shape.get_str("type") == Some("boolean")
            || words.last().is_some_and(|last| {
                matches!(
                    &**last,
                    "id" | "ids" | "name" | "url" | "path" | "slug" | "number" | "email" | "ms" | "seconds"
                )
            }));
    says_what || shape.get("enum").or(shape.get("format")).is_some() || SELF_EXPLAINING.has(&words.join("_"))
}

fn explains_itself(schema: Node, root: Node, steps: &mut u32) -> bool {
    *steps += 1;
    let has_prose =
        schema.get_str("description").is_some_and(|text| text.len() > LONGEST_REFERENCE || !text.trim().is_empty());
    let is_empty_object = || {
        schema.get("additionalProperties").and_then(Node::as_bool) == Some(false)
            && schema.get("properties").is_some_and(|fields| fields.len() == 0)
    };
    let is_fixed = || {
        is_empty_object() || schema.get("const").is_some() || schema.get("enum").is_some_and(|values| values.len() == 1)
    };
    let reference = || schema.get_str("$ref");
    if has_prose || is_fixed() || *steps > MOST_STEPS || reference().is_some_and(|text| text.len() > LONGEST_REFERENCE)
    {
        return true;
    }
    let target = reference().and_then(|reference| Subschema::resolve(root, reference));
    let mut fields = schema.get("properties").into_iter().flat_map(Node::children).peekable();
    // An object whose fields are all explained needs no words of its own.
    (fields.peek().is_some() && fields.all(|field| explains_itself(field, root, steps)))
        || target
            .into_iter()
            .chain(schema.get("items"))
            .chain(branches(schema).take(MOST_STEPS as usize))
            .any(|inner| explains_itself(inner, root, steps))
}

/// The words that a text uses as names: quoted, at the head of an entry, or spelt as no ordinary word is.
fn mentions(text: &str) -> impl Iterator<Item = &str> {
    identifiers(text).filter_map(move |(at, word)| {
        let (before, after) = (&text[..at], text[at + word.len()..].trim_start_matches(['?', '*']));
        let is_quoted = before.ends_with(['`', '"', '\'', '*', '<']);
        let opens_entry = before.trim_end_matches([' ', '\t']).ends_with(['\n', '-', '*', '•']);
        let is_defined = after.trim_start_matches(' ').starts_with([':', '：', '=', '(', '（', '-', '–', '—']);
        let is_called_one = after.starts_with(" param") || after.starts_with(" arg") || before.ends_with("param ");
        (is_quoted || opens_entry || is_defined || is_called_one || split_name(word).nth(1).is_some()).then_some(word)
    })
}
