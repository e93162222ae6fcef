//! Where a finding is.

use std::ops::Range;

use crate::{
    Input,
    catalog::Text,
    json::{Node, NodeId},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Place {
    pub input: Input,
    pub node: NodeId,
    pub part: Part,
    /// The bytes of the string, or of the key, that are the cause.
    pub marked: Option<Range<usize>>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Part {
    Value,
    Key,
    /// The node is an object that lacks this key.
    Missing(&'static str),
}

impl Place {
    pub fn key(member: Node) -> Self {
        Self { part: Part::Key, ..member.into() }
    }

    pub fn missing(object: Node, key: &'static str) -> Self {
        Self { part: Part::Missing(key), ..object.into() }
    }

    pub fn mark(self, bytes: Range<usize>) -> Self {
        Self { marked: Some(bytes), ..self }
    }
}

impl From<Node<'_>> for Place {
    fn from(node: Node) -> Self {
        Self { input: node.document().input(), node: node.id(), part: Part::Value, marked: None }
    }
}

impl From<Text<'_>> for Place {
    fn from(text: Text) -> Self {
        if text.is_key { Self::key(text.node) } else { text.node.into() }
    }
}
