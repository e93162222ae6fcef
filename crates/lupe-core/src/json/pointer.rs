//! JSON Pointers (RFC 6901).

use std::fmt;

use super::Node;

/// A pointer that would pass this many bytes ends at the value that holds the place, so that a thousand findings under
/// one huge key do not each repeat it.
const LONGEST: usize = 2048;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Pointer {
    text: String,
    ends_early: bool,
}

impl Pointer {
    pub(super) fn to(node: Node) -> Self {
        let Some(parent) = node.parent() else { return Self::default() };
        match node.key() {
            Some(key) => Self::to(parent).child(key),
            None => Self::to(parent).child(&node.index().unwrap_or_default().to_string()),
        }
    }

    pub fn child(mut self, key: &str) -> Self {
        self.ends_early |= self.text.len() + key.len() >= LONGEST;
        if self.ends_early {
            return self;
        }
        self.text.push('/');
        for c in key.chars() {
            match c {
                '~' => self.text.push_str("~0"),
                '/' => self.text.push_str("~1"),
                _ => self.text.push(c),
            }
        }
        self
    }

    pub fn as_str(&self) -> &str {
        &self.text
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
        f.write_str(&self.text)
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

    #[test]
    fn stops_before_a_huge_key() {
        let catalog = catalog(serde_json::json!({"name": "a", "_meta": {"k".repeat(5000): {"b": 1}}}));
        let innermost = catalog.root().descendants().find(|node| node.key() == Some("b")).unwrap();
        assert_eq!(innermost.pointer().as_str(), "/tools/0/_meta");
    }
}
