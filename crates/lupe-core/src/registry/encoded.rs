//! How many bytes a value has once the registry's tools have decoded it and encoded it again.

use super::{Entry, Submission, facts, layout::Shape, walk::Visit};
use crate::json::{Kind, Node};

impl Submission {
    /// The free-form block in `_meta`, with its size.
    pub fn publisher_block(&self) -> Option<(Node<'_>, usize)> {
        let Entry(block) = Entry(self.root()?).entry("_meta")?.entry(facts::PUBLISHER_BLOCK)?;
        Some((block, size(block)))
    }

    /// The request that `mcp-publisher` sends, which holds only the keys that it knows. The few bytes of the empty
    /// values that it leaves out or adds are not accounted for.
    pub fn body_size(&self) -> usize {
        let mut total = 0;
        self.walk(|visit| {
            if let Visit::Kept { node, shape, .. } = visit {
                let own = if node.len() == 0 || matches!(shape, Shape::Free) { size(node) } else { 1 + node.len() };
                total += own + node.key().map_or(0, |key| string_size(key) + 1);
            }
        });
        total
    }
}

fn size(node: Node) -> usize {
    let container = |inside: usize| 1 + inside.max(1);
    match node.kind() {
        Kind::Null => 4,
        Kind::Bool => 4 + usize::from(node.as_bool() == Some(false)),
        Kind::Number => number_size(node.as_f64().unwrap_or_default()),
        Kind::String => string_size(node.as_str().unwrap_or_default()),
        Kind::Array => container(node.items().map(|item| size(item) + 1).sum()),
        Kind::Object => {
            container(node.effective_members().map(|(key, value)| string_size(key) + size(value) + 2).sum())
        }
    }
}

fn string_size(text: &str) -> usize {
    let encoded = |c: char| match c {
        '"' | '\\' | '\n' | '\r' | '\t' | '\u{8}' | '\u{C}' => 2,
        '\0'..='\u{1F}' | '<' | '>' | '&' | '\u{2028}' | '\u{2029}' => 6,
        _ => c.len_utf8(),
    };
    2 + text.chars().map(encoded).sum::<usize>()
}

/// Every number passes through a float, and is written as JavaScript would write it.
fn number_size(number: f64) -> usize {
    match number.abs() {
        1e21.. => format!("{number:e}").len() + "+".len(),
        magnitude if magnitude > 0.0 && magnitude < 1e-6 => format!("{number:e}").len(),
        _ => number.to_string().len(),
    }
}
