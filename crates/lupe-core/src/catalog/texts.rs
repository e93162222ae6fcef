//! The walker over all strings and keys.

use crate::json::Node;

#[derive(Debug, Clone, Copy)]
pub struct Text<'a> {
    /// The string, or the member whose key this is.
    pub node: Node<'a>,
    pub is_key: bool,
    pub text: &'a str,
}

/// Every string and key at or inside `root`, in document order, both values of a repeated key included.
pub fn texts(root: Node<'_>) -> impl Iterator<Item = Text<'_>> {
    root.descendants().flat_map(move |node| {
        let key = node.key().filter(|_| node != root).map(|text| Text { node, is_key: true, text });
        key.into_iter().chain(node.as_str().map(|text| Text { node, is_key: false, text }))
    })
}
