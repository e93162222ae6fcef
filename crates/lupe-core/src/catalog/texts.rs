//! The walker over all strings and keys.

use foldhash::HashSet;

use crate::json::Node;

const LONGEST_NAME: usize = 128;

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

/// The keys and strings inside `root` that could be the name of something: they are short, and have no space.
pub fn names_in(root: Node<'_>) -> HashSet<&str> {
    let names: Vec<_> = root.short_strings(LONGEST_NAME).filter(|text| text.bytes().all(|byte| byte != b' ')).collect();
    // The set then knows its size, and need not grow.
    names.into_iter().collect()
}
