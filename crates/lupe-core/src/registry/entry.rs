//! Reads an object as `mcp-publisher` does: keys in any letter case, the last of a repeated key, and neither null
//! nor an empty string as a value.

use crate::{finding::Place, json::Node};

/// An object of `server.json`, or the null that stands for an empty one.
#[derive(Clone, Copy)]
pub struct Entry<'a>(pub Node<'a>);

/// A string and where it stands.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub node: Node<'a>,
    pub text: &'a str,
}

impl<'a> Value<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
        node.as_str().filter(|text| !text.is_empty()).map(|text| Self { node, text })
    }

    /// The place of the first character that is `wrong`.
    pub fn first(self, wrong: impl Fn(char) -> bool) -> Option<(Place, &'a str)> {
        let (at, character) = self.text.match_indices(wrong).next()?;
        Some((Place::from(self).mark(at..at + character.len()), character))
    }
}

impl From<Value<'_>> for Place {
    fn from(value: Value) -> Self {
        value.node.into()
    }
}

impl<'a> Entry<'a> {
    pub fn member(self, key: &str) -> Option<Node<'a>> {
        let members = self.0.members().filter(|(name, node)| name.eq_ignore_ascii_case(key) && !node.is_null());
        members.last().map(|(_, node)| node)
    }

    pub fn text(self, key: &str) -> Option<Value<'a>> {
        Value::of(self.member(key)?)
    }

    /// False for a value of the wrong type, which is reported as that.
    pub fn lacks(self, key: &str) -> bool {
        self.member(key).is_none_or(|node| node.as_str() == Some(""))
    }

    /// Where `key` stands or, if it does not, where it belongs.
    pub fn place(self, key: &'static str) -> Place {
        self.member(key).map_or_else(|| Place::missing(self.0, key), Place::from)
    }

    pub fn entry(self, key: &str) -> Option<Self> {
        self.member(key).filter(|node| node.is_object()).map(Self)
    }

    pub fn entries(self, key: &str) -> impl Iterator<Item = Self> + use<'a> {
        let items = self.member(key).into_iter().flat_map(Node::items);
        items.filter(|item| item.is_object() || item.is_null()).map(Self)
    }
}
