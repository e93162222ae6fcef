//! What the prose says of each parameter, be it in its own description or in the tool's.

use std::ops::Range;

use foldhash::HashSet;

use super::parameters::{parameters, shape};
use crate::{
    catalog::Tool,
    checks::{Findings, Place},
    json::{Node, NodeId},
    words::{bytes_of, documented_arguments, head, identifiers, occurrences},
};

/// Of a longer text, only the start is compared with the schema.
const LONGEST: usize = 2000;

/// One text about one parameter.
#[derive(Clone, Copy)]
pub struct Passage<'a> {
    pub tool: Tool<'a>,
    pub name: &'a str,
    pub schema: Node<'a>,
    /// The schema without what only makes it nullable, and behind its `$ref`.
    pub shape: Node<'a>,
    pub is_required: bool,
    pub text: &'a str,
    /// `text` in ASCII lower case, byte for byte.
    pub lower: &'a str,
    /// What a docstring puts beside the name: `str, optional`.
    pub annotation: &'a str,
    /// The string that holds the text.
    pub source: Node<'a>,
}

impl<'a> Passage<'a> {
    /// The value of a keyword, from the schema or its shape.
    pub fn keyword(&self, key: &str) -> Option<Node<'a>> {
        self.schema.get(key).or_else(|| self.shape.get(key))
    }

    pub fn has_type(&self, name: &str) -> bool {
        let is_it = |kind: Node| kind.as_str() == Some(name);
        self.keyword("type").is_some_and(|kind| is_it(kind) || kind.items().any(is_it))
    }

    /// The part of `text` that this part of `lower` stands for.
    pub fn original(&self, part: &str) -> &'a str {
        &self.text[bytes_of(part, self.lower)]
    }

    /// The place of a part of `text` or `annotation`.
    pub fn mark(&self, part: &str) -> Place {
        Place::from(self.source).mark(bytes_of(part, self.source.as_str().unwrap_or(part)))
    }

    /// What follows each occurrence of a cue in `lower` that starts a word and is not quoted.
    pub fn after_each(&self, cue: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let lower = self.lower;
        let starts_word =
            move |&at: &usize| !lower[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || "_'\"`".contains(c));
        occurrences(lower, cue).filter(starts_word).map(move |at| &lower[at + cue.len()..])
    }
}

/// Runs a check on every passage of the tool.
pub fn each_passage(tool: Tool, findings: &mut Findings, check: fn(&Passage, &mut Findings)) {
    let catalog = tool.catalog;
    for record in tool.derived(records).iter() {
        let (schema, source) = (catalog.node(record.schema), catalog.node(record.source));
        let whole = source.as_str().unwrap_or_default();
        let passage = Passage {
            tool,
            name: schema.key().unwrap_or_default(),
            schema,
            shape: catalog.node(record.shape),
            is_required: record.is_required,
            text: &whole[record.text.clone()],
            lower: &record.lower,
            annotation: &whole[record.annotation.clone()],
            source,
        };
        check(&passage, findings);
    }
}

struct Record {
    schema: NodeId,
    shape: NodeId,
    is_required: bool,
    source: NodeId,
    text: Range<usize>,
    annotation: Range<usize>,
    lower: String,
}

fn records(tool: Tool) -> Vec<Record> {
    let mut records = Vec::new();
    collect(tool, &mut records);
    records
}

fn collect(tool: Tool, records: &mut Vec<Record>) {
    let Some(root) = tool.input_schema() else { return };
    let required = required_parameters(tool);
    let mut add = |schema: Node, source: Node, text: &str, annotation: &str| {
        let (whole, text) = (source.as_str().unwrap_or_default(), head(text, LONGEST));
        records.push(Record {
            schema: schema.id(),
            shape: shape(schema, root).id(),
            is_required: required.contains(&schema.id()),
            source: source.id(),
            text: bytes_of(text, whole),
            annotation: bytes_of(annotation, whole),
            lower: text.to_ascii_lowercase(),
        });
    };
    for (_, schema) in parameters(tool) {
        if let Some((source, text)) = schema.node.get("description").and_then(|node| Some((node, node.as_str()?))) {
            add(schema.node, source, text, &text[..0]);
        }
    }
    let (Some(source), Some(description)) = (tool.field("description"), tool.description()) else { return };
    let mut seen = HashSet::default();
    let documented =
        documented_arguments(description).into_iter().map(|found| (found.name, found.text, found.annotation));
    for (name, text, annotation) in documented.chain(in_sentences(description)) {
        if let Some(schema) = root.get("properties").and_then(|all| all.get(name)).filter(|_| seen.insert(name)) {
            add(schema, source, text, annotation);
        }
    }
}

/// "`status` can be open or closed", "limit defaults to 20".
fn in_sentences(description: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    let cues = [" can be ", " must be ", " is one of ", " defaults to "];
    cues.into_iter().flat_map(|cue| occurrences(description, cue).take(50)).filter_map(|at| {
        let before = crate::words::tail(&description[..at], 80);
        let name = identifiers(before.trim_end_matches(" parameter")).last()?.1;
        let text = head(&description[at + 1..], LONGEST).split('\n').next()?.split(". ").next()?;
        Some((name, text, &text[..0]))
    })
}

/// The schemas of all parameters, at any depth, that their object requires.
pub fn required_parameters(tool: Tool) -> HashSet<NodeId> {
    let objects =
        tool.input_subschemas().filter_map(|schema| schema.node.get("required").zip(schema.node.get("properties")));
    objects.flat_map(|(names, all)| names.items().filter_map(move |name| Some(all.get(name.as_str()?)?.id()))).collect()
}
