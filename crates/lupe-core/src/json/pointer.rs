//! JSON Pointers (RFC 6901).

use std::fmt::{self, Write};

use super::Node;

/// Keys are cut here, so that a thousand findings under one huge key do not each repeat it.
const LONGEST_KEY: usize = 2048;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Pointer(String);

impl Pointer {
    pub(super) fn to(node: Node) -> Self {
        let Some(parent) = node.parent() else { return Self::default() };
        let mut pointer = Self::to(parent);
        if let Some(key) = node.key() {
            return pointer.child(key);
        }
        let _ = write!(pointer.0, "/{}", node.index().unwrap_or_default());
        pointer
    }

    pub fn child(mut self, key: &str) -> Self {
        self.0.push('/');
        for c in key.chars().take(LONGEST_KEY) {
            match c {
                '~' => self.0.push_str("~0"),
                '/' => self.0.push_str("~1"),
                _ => self.0.push(c),
            }
        }
        self
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The node that the pointer `text` names, starting from `root`.
    pub fn follow<'a>(root: Node<'a>, text: &str) -> Option<Node<'a>> {
        if text.is_empty() {
            return Some(root);
        }
        text.strip_prefix('/')?.split('/').try_fold(root, |node, step| match step {
            _ if node.is_array() => node.item(step.parse().ok()?),
            _ if step.contains('~') => node.get(&step.replace("~1", "/").replace("~0", "~")),
            _ => node.get(step),
        })
    }
}

impl fmt::Display for Pointer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Pointer;
    use crate::checks::testing::catalog;

    #[test]
    fn every_node_is_found_by_its_pointer() {
        let wide: serde_json::Map<_, _> = (0..50).map(|i| (format!("a/~{i}"), vec![i; 40].into())).collect();
        let catalog = catalog(serde_json::json!({"name": "a", "inputSchema": {"properties": wide}}));
        for node in catalog.root().descendants() {
            assert_eq!(Pointer::follow(catalog.root(), node.pointer().as_str()), Some(node));
        }
    }
}
