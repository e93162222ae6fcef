//! Writes JSON with keys in the order given, numbers as written and only the escapes that JSON requires.

use std::borrow::Cow;

use super::{Kind, Node};

pub struct Writer {
    out: String,
    pretty: bool,
    depth: usize,
    /// Nothing has been written yet into the innermost open container.
    empty: bool,
    after_key: bool,
    /// Once the text is this long, the rest of a node is left out.
    limit: usize,
    credentials: Credentials,
}

/// What becomes of the credentials in nodes.
#[derive(Clone, Copy)]
enum Credentials {
    Kept,
    Masked,
    Sealed,
}

impl Writer {
    pub fn compact() -> Self {
        Self {
            out: String::new(),
            pretty: false,
            depth: 0,
            empty: true,
            after_key: false,
            limit: usize::MAX,
            credentials: Credentials::Kept,
        }
    }

    /// Indents by two spaces, as `JSON.stringify(value, null, 2)` does.
    pub fn pretty() -> Self {
        Self { pretty: true, ..Self::compact() }
    }

    /// For excerpts: stops soon after `bytes`, so the text is then no longer the whole value.
    pub fn stop_after(self, bytes: usize) -> Self {
        Self { limit: bytes, ..self }
    }

    /// Writes asterisks in place of the credentials in nodes.
    pub fn masked(self) -> Self {
        Self { credentials: Credentials::Masked, ..self }
    }

    /// Writes their digests.
    pub fn sealed(self) -> Self {
        Self { credentials: Credentials::Sealed, ..self }
    }

    /// An empty, compact writer that treats credentials as this one does.
    pub fn for_part(&self) -> Self {
        Self { credentials: self.credentials, ..Self::compact() }
    }

    /// A string node as this writer would write it.
    pub fn text_of<'a>(&self, node: Node<'a>) -> Cow<'a, str> {
        let text = match self.credentials {
            Credentials::Kept => node.as_str().map(Cow::from),
            Credentials::Masked => node.masked_str().map(Cow::from),
            Credentials::Sealed => node.sealed_str(),
        };
        text.unwrap_or_default()
    }

    pub fn node(&mut self, node: Node) {
        match node.kind() {
            Kind::Null => self.raw("null"),
            Kind::Bool => self.raw(if node.as_bool() == Some(true) { "true" } else { "false" }),
            Kind::Number => self.raw(self.within_limit(node.number_text().unwrap_or_default())),
            Kind::String => self.string(&self.text_of(node)),
            Kind::Array => self.array(|writer| writer.children(node)),
            Kind::Object => self.object(|writer| writer.children(node)),
        }
    }

    fn children(&mut self, node: Node) {
        for child in node.children() {
            if self.out.len() > self.limit {
                return;
            }
            if let Some(key) = child.key() {
                self.key(key);
            }
            self.node(child);
        }
    }

    pub fn object(&mut self, members: impl FnOnce(&mut Self)) {
        self.container("{", '}', members);
    }

    pub fn array(&mut self, items: impl FnOnce(&mut Self)) {
        self.container("[", ']', items);
    }

    fn container(&mut self, open: &str, close: char, content: impl FnOnce(&mut Self)) {
        self.raw(open);
        self.depth += 1;
        self.empty = true;
        content(self);
        self.depth -= 1;
        if !self.empty {
            self.line_break();
        }
        self.empty = false;
        self.out.push(close);
    }

    pub fn key(&mut self, key: &str) -> &mut Self {
        self.string(key);
        self.out.push_str(if self.pretty { ": " } else { ":" });
        self.after_key = true;
        self
    }

    pub fn string(&mut self, text: &str) {
        self.raw("\"");
        let mut rest = self.within_limit(text);
        while let Some(at) = first_to_escape(rest.as_bytes()) {
            self.out.push_str(&rest[..at]);
            match rest.as_bytes()[at] {
                b'"' => self.out.push_str("\\\""),
                b'\\' => self.out.push_str("\\\\"),
                b'\n' => self.out.push_str("\\n"),
                b'\r' => self.out.push_str("\\r"),
                b'\t' => self.out.push_str("\\t"),
                0x08 => self.out.push_str("\\b"),
                0x0C => self.out.push_str("\\f"),
                control => self.out += &format!("\\u{control:04x}"),
            }
            rest = &rest[at + 1..];
        }
        self.out.push_str(rest);
        self.out.push('"');
    }

    /// A value that is JSON already, such as a number.
    pub fn raw(&mut self, json: &str) {
        if !std::mem::take(&mut self.after_key) && self.depth > 0 {
            if !self.empty {
                self.out.push(',');
            }
            self.line_break();
        }
        self.empty = false;
        self.out.push_str(json);
    }

    fn within_limit<'t>(&self, text: &'t str) -> &'t str {
        &text[..text.floor_char_boundary(self.limit)]
    }

    fn line_break(&mut self) {
        if self.pretty {
            self.out.push('\n');
            self.out.extend(std::iter::repeat_n("  ", self.depth));
        }
    }

    pub fn finish(self) -> String {
        self.out
    }
}

fn first_to_escape(bytes: &[u8]) -> Option<usize> {
    let needs_it = |&byte: &u8| (byte < 0x20) | (byte == b'"') | (byte == b'\\');
    // The compiler tests a chunk at once.
    let is_plain = |chunk: &&[u8; 16]| !chunk.iter().fold(false, |found, byte| found | needs_it(byte));
    let plain = bytes.as_chunks().0.iter().take_while(is_plain).count() * 16;
    Some(plain + bytes[plain..].iter().position(needs_it)?)
}

/// The same JSON value, with invisible, control and direction characters as `\u` escapes.
pub fn escape_hidden(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if crate::messages::is_hidden(c) {
            c.encode_utf16(&mut [0; 2]).iter().for_each(|unit| escaped += &format!("\\u{unit:04x}"));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use crate::checks::testing::catalog;

    #[test]
    fn writes_what_serde_json_writes() {
        let tool =
            serde_json::json!({"a": [], "b": {}, "c": [1, {"d": null}], "inputSchema": {}, "name": "\"\u{1}\né"});
        let catalog = catalog(tool.clone());
        let node = catalog.tool(0).node();
        assert_eq!(node.to_compact(), tool.to_string());
        assert_eq!(node.to_pretty(), serde_json::to_string_pretty(&tool).unwrap());
    }
}
