//! The storage of a tree: one flat list in document order, so that a subtree is a range of it.

use std::cell::{OnceCell, RefCell};

use foldhash::HashMap;

use super::{LineColumn, LineIndex, Node, Slice, node::credentials::Leaks};
use crate::Input;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Null,
    Bool,
    Number,
    String,
    Array,
    Object,
}

impl Kind {
    /// The JSON Schema name of the type, which is also the key that messages select on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Bool => "boolean",
            Self::Number => "number",
            Self::String => "string",
            Self::Array => "array",
            Self::Object => "object",
        }
    }
}

/// A node without its document. Ids are ordered as the nodes stand in the tree.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) u32);

pub(super) const NO_PARENT: u32 = u32::MAX;

/// What a search for a key reads of a node. It is kept apart and small, since every rule searches every tool, and a
/// large catalog's entries and text do not fit the processor's cache.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    /// The id after the last descendant.
    pub after: u32,
    /// The [`tag`] of the key, or [`NO_TAG`] until the document is finished.
    pub tag: u16,
    pub kind: Kind,
    /// The number of children, up to 255.
    pub children: u8,
    /// Of an object: the [`key_bit`] of each key, and [`MAY_REPEAT`]. Most searches are for a key that is not there.
    pub keys: u32,
}

/// Two of the object's keys may be equal.
pub(super) const MAY_REPEAT: u32 = 1;
/// Up to this many children, a scan beats an index.
pub(super) const SCAN_LIMIT: usize = 32;

#[inline]
pub(super) fn key_bit(tag: u16) -> u32 {
    2 << (tag % 31)
}

pub(super) const NO_TAG: u16 = 0;

/// A hash so simple that the compiler works it out for a literal key.
#[inline]
pub(super) fn tag(key: &str) -> u16 {
    let byte = |at: usize| u32::from(key.as_bytes().get(at).copied().unwrap_or(0));
    let sample = byte(0) | byte(key.len() / 2) << 8 | byte(key.len().wrapping_sub(1)) << 16 | (key.len() as u32) << 24;
    (sample.wrapping_mul(0x9E37_79B9) >> 16) as u16 | 1
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    /// For an item of an array, `key.start` is its index.
    pub key: Slice,
    pub key_at: u32,
    /// For an array or object, `value.len` is the number of children.
    pub value: Slice,
    pub start: u32,
    pub end: u32,
    pub parent: u32,
}

/// The text of one input and the trees read from it.
#[derive(Debug)]
pub struct Document {
    pub(super) input: Input,
    pub(super) text: String,
    /// Strings that do not stand in `text` letter for letter.
    pub(super) pool: String,
    pub(super) links: Vec<Link>,
    pub(super) entries: Vec<Entry>,
    /// The children of large containers, so that following every `$ref` is not quadratic. Each is a digest of its key
    /// and its id. Members are sorted by digest and then key, so that a search seldom reads the text.
    pub(super) indexes: RefCell<HashMap<u32, Vec<(u32, u32)>>>,
    pub(super) lines: OnceCell<Box<LineIndex>>,
    pub(super) leaks: OnceCell<Box<Leaks>>,
}

impl Document {
    pub fn input(&self) -> Input {
        self.input
    }

    /// The whole input, decoded.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn node(&self, id: NodeId) -> Node<'_> {
        Node { document: self, id: id.0 }
    }

    /// The item or member that follows in the same array or object.
    pub fn next_sibling(&self, id: NodeId) -> Option<Node<'_>> {
        let next = NodeId(self.links[id.0 as usize].after);
        self.node(id).parent()?.contains(next).then(|| self.node(next))
    }

    pub fn line_column(&self, offset: usize) -> LineColumn {
        self.lines.get_or_init(|| LineIndex::new(&self.text).into()).locate(&self.text, offset)
    }

    /// For comparing, which needs no check that the slice holds whole characters.
    #[inline]
    pub(super) fn bytes(&self, slice: Slice) -> &[u8] {
        let (start, len) = (slice.start as usize, slice.len as usize);
        match start.checked_sub(self.text.len()) {
            Some(start) => &self.pool.as_bytes()[start..start + len],
            None => &self.text.as_bytes()[start..start + len],
        }
    }

    #[inline]
    pub(super) fn str(&self, slice: Slice) -> &str {
        let (start, len) = (slice.start as usize, slice.len as usize);
        match start.checked_sub(self.text.len()) {
            Some(start) => &self.pool[start..start + len],
            None => &self.text[start..start + len],
        }
    }
}
