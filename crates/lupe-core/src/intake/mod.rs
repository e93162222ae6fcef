//! Finds the JSON in whatever was pasted.

use serde_json::value::RawValue;

use crate::{
    Input,
    catalog::{Catalog, Origin},
    json::{Builder, Document, Kind, Label, LineColumn, NodeId},
    messages::Message,
    refusal::Refusal,
};

/// A file that is one JSON value, such as `server.json`.
pub struct File {
    pub document: Document,
    pub root: NodeId,
    /// What had to be forgiven, each kind once, with the offset at which it first occurs.
    pub repairs: Vec<(Repair, usize)>,
}

/// A way in which a text was not plain JSON in UTF-8.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Repair {
    ByteOrderMark,
    /// UTF-16, or bytes that are not valid UTF-8.
    Encoding,
    Comment,
    TrailingComma,
    /// Curly, single or missing quotes.
    Quotes,
    /// Text before or after the value, such as a Markdown fence.
    Surroundings,
    /// Anything else that JSON does not allow.
    Syntax,
}

pub fn read_text(_input: Input, bytes: &[u8]) -> Result<String, Refusal> {
    Ok(String::from_utf8_lossy(bytes).into_owned())
}

pub fn read_file(input: Input, bytes: &[u8]) -> Result<File, Refusal> {
    let text = read_text(input, bytes)?;
    let value: &RawValue = serde_json::from_str(&text).map_err(|error| Refusal {
        input,
        code: "syntax",
        message: Message::new("list-and"),
        at: LineColumn { line: error.line() as u32, column: error.column() as u32 },
        belongs_in: None,
    })?;
    let mut builder = Builder::new(input, text.clone());
    let root = add(&mut builder, &text, Label::default(), value.get());
    Ok(File { document: builder.finish(), root, repairs: Vec::new() })
}

pub fn read_catalog(input: Input, bytes: &[u8], _instructions: Option<&[u8]>) -> Result<Catalog, Refusal> {
    let file = read_file(input, bytes)?;
    Ok(Catalog::new(file.document, file.root, Origin::default()))
}

fn add(builder: &mut Builder, text: &str, label: Label, json: &str) -> NodeId {
    let offset = |part: &str| part.as_ptr() as usize - text.as_ptr() as usize;
    let span = offset(json)..offset(json) + json.len();
    let kind = match json.as_bytes()[0] {
        b'{' => Kind::Object,
        b'[' => Kind::Array,
        b'"' => Kind::String,
        b'n' => Kind::Null,
        b't' | b'f' => Kind::Bool,
        _ => Kind::Number,
    };
    let unquoted = |json: &str| serde_json::from_str(json).unwrap_or_else(|_| json.to_owned());
    if !matches!(kind, Kind::Object | Kind::Array) {
        let value = builder.intern(&unquoted(json));
        return builder.leaf(label, kind, value, span);
    }
    let id = builder.open(label, kind, span.start);
    let (mut rest, mut label) = (&text[span.start + 1..], None);
    while let Some(Ok(part)) = {
        rest = rest.trim_start_matches([' ', '\n', '\r', '\t', ',', ':']);
        serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>().next()
    } {
        rest = &text[offset(part.get()) + part.get().len()..];
        if kind == Kind::Object && label.is_none() {
            label = Some(Label { key: builder.intern(&unquoted(part.get())), at: offset(part.get()) });
        } else {
            add(builder, text, label.take().unwrap_or_default(), part.get());
        }
    }
    builder.close(span.end);
    id
}
