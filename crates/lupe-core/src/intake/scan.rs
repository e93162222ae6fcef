//! Finds the values in whatever surrounds them, in one pass: after a failure it reads on from there.

use std::ops::Range;

use super::{
    Repair,
    cuts::{self, Log},
    limits::MOST_VALUES,
    parse::{Parser, Unescaped, word_at},
    problem::Problem,
    shape::{Shape, Standing, recognise},
    value::Value,
};
use crate::json::{Builder, Kind, NodeId, Slice};

/// JSON in a string in JSON is followed this far.
const MOST_LAYERS: usize = 4;
/// The fields with which Python starts the printout of a result or a tool.
const FIRST_FIELDS: [&str; 10] = [
    "meta",
    "tools",
    "name",
    "nextCursor",
    "next_cursor",
    "ttl_ms",
    "cache_scope",
    "result_type",
    "protocolVersion",
    "protocol_version",
];
const SIGNS_OF_A_RESULT: [&str; 5] = ["tools", "inputSchema", "input_schema", "InputSchema", "capabilities"];

#[derive(Debug, Default)]
pub struct Scan {
    pub values: Vec<Value>,
    /// Whether there was any JSON, of whatever meaning.
    pub saw_json: bool,
    /// Where a tool's key first stands outside any value.
    pub stray_key: Option<usize>,
    /// The text between values that has such a key.
    pub debris: Vec<Range<usize>>,
}

pub fn scan(builder: &mut Builder) -> Scan {
    let length = builder.document().text().len();
    // Room for an ordinary catalog and its canonical copy, since wasm never returns what growing leaves behind.
    builder.reserve((length / 10).min(MOST_VALUES / 4));
    let whole = Slice::of_text(0..length);
    Scanner { builder, decoded: None, whole, layer: 0, found: Scan::default() }.run()
}

#[derive(Clone, Copy)]
pub enum Start {
    Value,
    /// Members without braces.
    Members,
    /// JSON whose quotes are escaped.
    Escaped,
    /// JSON whose quotes are doubled, as a spreadsheet or a log's CSV export writes it.
    Doubled,
    /// Python's `b'…'`.
    Bytes,
}

/// The next place from which a value could be read.
pub fn next_start(text: &str, mut at: usize) -> Option<(usize, Start)> {
    loop {
        at += text.as_bytes()[at..].iter().position(|&b| b.is_ascii_alphabetic() || matches!(b, b'{' | b'[' | b'"'))?;
        let (rest, word) = (&text[at..], word_at(&text[at..]));
        let after = &rest[word.len()..];
        if rest.starts_with(['{', '[']) && !rest.starts_with("{{") {
            return Some((at, quoting(rest)));
        } else if rest.starts_with("\"tools\":") || (after.starts_with('=') && FIRST_FIELDS.contains(&word)) {
            return Some((at, Start::Members));
        } else if word == "b" && ["'{", "'[", "'event:", "'data:", "'id:"].iter().any(|start| after.starts_with(start))
        {
            return Some((at, Start::Bytes));
        } else if after.starts_with('(') && (word.ends_with("Tool") || word.ends_with("Result")) {
            return Some((at, Start::Value));
        }
        at += word.len().max(1);
    }
}

/// How the first quote after the opening brackets is written.
fn quoting(text: &str) -> Start {
    let is_lead = |byte: &u8| matches!(byte, b'[' | b' ' | b'\n' | b'\r' | b'\t' | b'\\' | b'n' | b'r' | b't');
    let lead = |from: usize| from + text.as_bytes()[from..].iter().take(48).take_while(|byte| is_lead(byte)).count();
    let brace = lead(0);
    if !text[brace..].starts_with('{') {
        return Start::Value;
    }
    let (before, key) = text.split_at(lead(brace + 1));
    match key.as_bytes() {
        [b'"', ..] if before.ends_with('\\') => Start::Escaped,
        [b'"', b'"', first, ..] if first.is_ascii_alphabetic() || *first == b'$' => Start::Doubled,
        _ => Start::Value,
    }
}

struct Scanner<'a> {
    builder: &'a mut Builder,
    /// What is scanned, unless that is the document's own text.
    decoded: Option<&'a str>,
    whole: Slice,
    layer: usize,
    found: Scan,
}

impl Scanner<'_> {
    fn text(&self) -> &str {
        self.decoded.unwrap_or(self.builder.document().text())
    }

    fn run(mut self) -> Scan {
        let mut at = self.printed_string().unwrap_or(0);
        loop {
            let next = next_start(self.text(), at);
            let junk = &self.text()[at..next.map_or(self.text().len(), |(start, _)| start)];
            let stray_key = cuts::stray_key(junk).map(|offset| at + offset);
            let follows_value = self.found.values.last().is_some_and(|last| last.span.end == at);
            let is_continuation = cuts::leads_on(junk, follows_value);
            let debris = stray_key.map(|_| at..at + junk.len());
            self.found.debris.extend(debris);
            self.found.stray_key = self.found.stray_key.or(stray_key);
            at = match next {
                None => return self.found,
                Some((start, Start::Escaped)) if self.layer < MOST_LAYERS => {
                    let is_one_line = !self.text()[start + 1..].starts_with(['\n', '\r']);
                    self.unescape(start, |byte| byte == b'"' || (is_one_line && byte == b'\n'))
                }
                Some((start, Start::Doubled)) if self.layer < MOST_LAYERS => {
                    self.scan_inside(Unescaped::read_field(self.text(), start))
                }
                Some((start, Start::Bytes)) if self.layer < MOST_LAYERS => {
                    self.unescape(start + 2, |byte| byte == b'\'')
                }
                Some((start, how)) => self.value(start, how, is_continuation),
            };
            if self.found.values.last().is_some_and(Value::is_fatal) {
                return self.found;
            }
        }
    }

    /// A console shows a string of JSON in single quotes, with its backslashes doubled.
    fn printed_string(&mut self) -> Option<usize> {
        let text = self.text().trim_end();
        let body = text.trim_start().strip_prefix('\'').filter(|body| body.ends_with('\'') && self.layer == 0)?;
        let is_printed = body.contains("\\\\") || body.contains("\\'") || body.starts_with("{\\n");
        let start = text.len() - body.len();
        is_printed.then(|| self.unescape(start, |byte| byte == b'\''))
    }

    /// Returns where to read on.
    fn value(&mut self, start: usize, how: Start, is_continuation: bool) -> usize {
        let (checkpoint, whole, decoded) = (self.builder.checkpoint(), self.whole, self.decoded);
        let (outcome, end, notes) = self.builder.with_text(|text, builder| {
            let mut parser = Parser::new(decoded.unwrap_or(text), whole, builder, start);
            let outcome = if matches!(how, Start::Members) { parser.bare_root() } else { parser.root() };
            (outcome, parser.at.max(start + 1), parser.notes)
        });
        let Some(root) = self.builder.first_since(checkpoint) else { return end };
        let (node, text) = (self.builder.document().node(root), self.text());
        let (written, is_bare) = (&text[start..end], matches!(how, Start::Members));
        let is_alone = text[..start].trim_end().is_empty() && text[end..].trim_start().is_empty();
        let mut failure = outcome.err();
        let is_elided = failure.as_ref().is_some_and(|failure| failure.problem == Problem::Elided);
        // `[]`, `tools=3` and `{"tools": [...]}` occur in logs and prose.
        let is_aside =
            (node.len() == 0 || (is_bare && !written.contains(['{', '('])) || (is_elided && !written.contains("name")))
                && !(is_alone || cuts::is_fenced(&text[end..]));
        let mut shapes = Vec::new();
        if !is_aside {
            recognise(node, &mut shapes);
        }
        let mut shortened = None;
        if !shapes.is_empty() {
            // What remains of a shortened message can be valid JSON, and a description can quote such a marker.
            let log = cuts::log_before(&text[..start]).or((self.layer > 0 && !is_alone).then_some(Log::Other));
            shortened = cuts::shortened(written, log.is_some() || failure.is_some()).map(|at| start + at);
            let refused = shortened.filter(|_| failure.is_some() || log == Some(Log::Shortening));
            shortened = shortened.filter(|_| log.is_some());
            let elided = || Some(Problem::Elided.at(cuts::flattened(node, written)?));
            failure = refused.map(|at| Problem::Shortened.at(at)).or_else(elided).or(failure);
        }
        let is_json = !is_bare && (written.contains('"') || node.descendants().any(|node| node.key().is_some()));
        let is_overclosed = cuts::closes_more(&text[end..]);
        let (span, is_encoded) = (start..end, self.layer > 0);
        let value = Value { shapes, span, failure, notes, is_encoded, is_overclosed, is_continuation, shortened };
        self.found.saw_json |= value.failure.is_none() && (is_json || is_alone);

        let is_stretched = value
            .notes
            .repairs
            .iter()
            .any(|(repair, _)| !matches!(repair, Repair::TrailingComma | Repair::Surroundings));
        let known = self.found.values.len();
        if value.failure.is_none() && value.shapes.iter().all(may_wrap_a_string) && self.layer < MOST_LAYERS {
            self.look_into_strings(root);
        }
        if self.found.values.len() == known {
            let is_kept =
                value.is_fatal() || ((is_json || !value.shapes.is_empty()) && value.adds_to(&self.found.values));
            if !is_kept || !value.shapes.iter().any(|shape| shape.node().is_some()) {
                self.builder.roll_back(checkpoint);
            }
            self.found.values.extend(is_kept.then_some(value));
        }
        if is_stretched && self.layer == 0 && !self.found.values.last().is_some_and(Value::is_fatal) {
            self.look_into_lines(start..end);
        }
        end
    }

    /// A client reads line by line, so the lines around a response cannot make it a comment or a string.
    fn look_into_lines(&mut self, span: Range<usize>) {
        let text = &self.text()[..span.end];
        let starts = memchr::memchr_iter(b'\n', &text.as_bytes()[span.start..]).map(|at| span.start + at + 1);
        let line = |start: usize| start..text[start..].find('\n').map_or(text.len(), |length| start + length);
        let is_whole = |line: &str| {
            line.trim_start_matches("data:").trim_start().starts_with('{') && line.trim_end().ends_with('}')
        };
        for line in starts.map(line).filter(|line| is_whole(&text[line.clone()])).collect::<Vec<_>>() {
            let (outer, checkpoint) = (std::mem::take(&mut self.found), self.builder.checkpoint());
            self.scan_inside(Unescaped::verbatim(self.text(), line));
            let mut inner = std::mem::replace(&mut self.found, outer).values;
            inner.retain(|value| value.failure.is_none() && value.shapes.iter().any(Shape::is_sent));
            if inner.is_empty() {
                self.builder.roll_back(checkpoint);
            }
            self.found.values.append(&mut inner);
        }
    }

    /// A structured log keeps the message as a string.
    fn look_into_strings(&mut self, root: NodeId) {
        let holds_json = |text: &str| text.contains('{') && SIGNS_OF_A_RESULT.iter().any(|sign| text.contains(sign));
        let nodes = self.builder.document().node(root).descendants();
        let strings = nodes.filter(|node| node.kind() == Kind::String && node.as_str().is_some_and(holds_json));
        for start in strings.map(|node| node.span().start).collect::<Vec<_>>() {
            if let quote @ (b'"' | b'\'') = self.text().as_bytes()[start] {
                self.unescape(start + 1, |byte| byte == quote);
            }
        }
    }

    /// Scans what lies under one layer of escapes, and returns where that ends.
    fn unescape(&mut self, start: usize, ends: impl Fn(u8) -> bool) -> usize {
        self.scan_inside(Unescaped::read(self.text(), start, ends))
    }

    fn scan_inside(&mut self, inner: Unescaped) -> usize {
        let checkpoint = self.builder.checkpoint();
        let whole = self.builder.intern(&inner.text);
        let (decoded, layer) = (Some(inner.text.as_str()), self.layer + 1);
        let found = Scanner { builder: self.builder, decoded, whole, layer, found: Scan::default() }.run();
        let place = |offset: usize| inner.place(offset);
        self.builder.relocate(checkpoint, place);
        self.found.saw_json |= found.saw_json;
        self.found.stray_key = self.found.stray_key.or(found.stray_key.map(place));
        self.found.debris.extend(found.debris.iter().map(|range| place(range.start)..place(range.end)));
        for mut value in found.values {
            value.span = place(value.span.start)..place(value.span.end);
            value.failure = value.failure.map(|failure| failure.problem.at(place(failure.at)));
            value.shortened = value.shortened.map(place);
            value.notes.mended = value.notes.mended.map(place);
            self.found.values.push(value);
        }
        place(inner.text.len())
    }
}

fn may_wrap_a_string(shape: &Shape) -> bool {
    matches!(shape, Shape::Mistake(Problem::ToolsNotAList(_)) | Shape::Tool(_, Standing::Guess))
}
