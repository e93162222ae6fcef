//! Reads TOML into the tree that JSON is read into, so that findings can point into it.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::{Ecosystem, PackageFile};
use crate::{
    Input,
    intake::File,
    json::{Builder, Kind, Label, LineColumn, NodeId},
    messages::{Arg, Message},
    refusal::Refusal,
    registry::address::consists_of,
    sort::Sort,
};

/// The parser holds every token at once. Real files have a few KB.
const LARGEST: usize = 1 << 20;
/// The parser bounds the dots in one key and the nesting of inline tables, but their product would overflow the stack.
const MOST_DOTS_IN_KEYS: usize = 2000;
/// No key that Lupe reads lies deeper.
const DEEPEST: usize = 6;

/// Whether `text` is meant as TOML, valid or not.
pub fn resembles(text: &str) -> bool {
    let text = &text[body(text)];
    let mut lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let Some(first) = lines.next() else { return false };
    let starts_with_letter = |text: &str| text.starts_with(|c: char| c.is_ascii_alphabetic());
    let is_key = |key: &str| starts_with_letter(key) && !key.trim_end().contains([' ', ':', '(']);
    let header =
        first.split('#').next().unwrap_or_default().trim_start_matches(['[', ' ']).trim_end_matches([']', ' ']);
    let opens_table = first.starts_with('[') && starts_with_letter(header) && consists_of(header, "._-\"'");
    let has_metadata = lines.any(|line| matches!(line, "[project]" | "[package]" | "[tool.poetry]"));
    opens_table || first.split_once('=').is_some_and(|(key, _)| is_key(key)) || (has_metadata && !text.contains("```"))
}

/// What is inside a Markdown fence, if one surrounds the whole text.
fn body(text: &str) -> Range<usize> {
    let inside = || {
        let (_, rest) = text.trim_start().strip_prefix("```")?.split_once('\n')?;
        let start = text.len() - rest.len();
        Some(start..start + rest.trim_end().strip_suffix("```")?.len())
    };
    inside().unwrap_or(0..text.len())
}

pub fn read(input: Input, text: &str) -> Result<PackageFile, Refusal> {
    let refusal = |code, message, at| Refusal { input, code, message, at: LineColumn::at(text, at), belongs_in: None };
    let before_values = text.lines().filter_map(|line| Some(line.rsplit_once('=')?.0));
    if text.len() > LARGEST || before_values.map(|keys| keys.matches('.').count()).sum::<usize>() > MOST_DOTS_IN_KEYS {
        return Err(refusal("too-large", Message::new("registry-package-file.too-large"), 0));
    }
    let Range { start, end } = body(text);
    let table = DeTable::parse(&text[start..end]).map_err(|error| {
        let message = Message::new("registry-package-file.invalid-toml").arg("detail", Arg::code(error.message()));
        refusal("syntax", message, text.floor_char_boundary(start + error.span().map_or(0, |span| span.start)))
    })?;
    let mut tree = Tree { builder: Builder::new(input, text.to_owned()), start };
    let root = tree.add(Label::default(), &DeValue::Table(table.into_inner()), 0..end - start);
    let file = File { document: tree.builder.finish(), root, repairs: Vec::new() };

    let has = |key: &&str| file.document.node(root).get(key).is_some_and(|table| table.is_object());
    let ecosystem = if ["project", "tool", "build-system", "dependency-groups"].iter().any(has) {
        Ecosystem::Python
    } else if ["package", "workspace"].iter().any(has) {
        Ecosystem::Cargo
    } else {
        return Err(refusal("not-a-package-file", Message::new("registry-package-file.other-toml"), 0));
    };
    Ok(PackageFile { file, ecosystem })
}

struct Tree {
    builder: Builder,
    /// Where the parsed part of the text starts.
    start: usize,
}

impl Tree {
    fn add(&mut self, label: Label, value: &DeValue, span: Range<usize>) -> NodeId {
        let span = self.start + span.start..self.start + span.end;
        let is_shallow = self.builder.depth() < DEEPEST;
        let (kind, content) = match value {
            DeValue::Table(table) if is_shallow => {
                let id = self.builder.open(label, Kind::Object, span.start);
                let mut members: Vec<_> = table.iter().collect();
                members.order_by_key(|(key, _)| key.span().start);
                for (key, member) in members {
                    let label = Label { key: self.builder.intern(key.get_ref()), at: self.start + key.span().start };
                    self.add(label, member.get_ref(), member.span());
                }
                self.builder.close(span.end);
                return id;
            }
            DeValue::Array(items) if is_shallow => {
                let id = self.builder.open(label, Kind::Array, span.start);
                for item in items.iter() {
                    self.add(Label::default(), item.get_ref(), item.span());
                }
                self.builder.close(span.end);
                return id;
            }
            DeValue::String(text) => (Kind::String, text.as_ref()),
            DeValue::Boolean(flag) => (Kind::Bool, if *flag { "true" } else { "false" }),
            // No key that Lupe reads takes a number or a date.
            _ => (Kind::Null, ""),
        };
        let content = self.builder.intern(content);
        self.builder.leaf(label, kind, content, span)
    }
}
