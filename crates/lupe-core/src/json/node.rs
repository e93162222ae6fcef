//! Reads a tree. Every accessor forgives a node of the wrong type.

pub(super) mod credentials;

use std::{hash::BuildHasher, ops::Range};

use foldhash::fast::FixedState;

use super::{
    Document, Kind, NodeId, Pointer, Slice, Writer,
    document::{Entry, Link, MAY_REPEAT, NO_PARENT, NO_TAG, SCAN_LIMIT, key_bit, tag},
};
use crate::sort::Sort;

/// Of the start of a key, so that a huge one costs no more.
fn digest(key: &str) -> u32 {
    FixedState::default().hash_one(&key.as_bytes()[..key.len().min(64)]) as u32
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) document: &'a Document,
    pub(super) id: u32,
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.document.entries[self.id as usize]
    }

    fn link(self) -> Link {
        self.document.links[self.id as usize]
    }

    fn with_id(self, id: u32) -> Self {
        Self { id, ..self }
    }

    pub fn id(self) -> NodeId {
        NodeId(self.id)
    }

    pub fn document(self) -> &'a Document {
        self.document
    }

    pub fn kind(self) -> Kind {
        self.link().kind
    }

    pub fn is_null(self) -> bool {
        self.kind() == Kind::Null
    }

    pub fn is_object(self) -> bool {
        self.kind() == Kind::Object
    }

    pub fn is_array(self) -> bool {
        self.kind() == Kind::Array
    }

    fn scalar(self, kind: Kind) -> Option<&'a str> {
        (self.kind() == kind).then(|| self.document.str(self.entry().value))
    }

    pub fn as_str(self) -> Option<&'a str> {
        self.scalar(Kind::String)
    }

    pub fn as_bool(self) -> Option<bool> {
        self.scalar(Kind::Bool).map(|text| text == "true")
    }

    /// A number as it was written.
    pub fn number_text(self) -> Option<&'a str> {
        self.scalar(Kind::Number)
    }

    pub fn as_f64(self) -> Option<f64> {
        self.number_text()?.parse().ok()
    }

    /// The number of items or members, repeated keys included.
    pub fn len(self) -> usize {
        match self.link().children {
            u8::MAX => self.entry().value.len as usize,
            few => few.into(),
        }
    }

    /// The items of an array or the values of an object.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> + Clone {
        self.children_if(true)
    }

    fn children_if(self, wanted: bool) -> impl Iterator<Item = Node<'a>> + Clone {
        let after = if wanted { self.link().after } else { 0 };
        let mut next = self.id + 1;
        std::iter::from_fn(move || {
            let child = (next < after).then(|| self.with_id(next))?;
            next = child.link().after;
            Some(child)
        })
    }

    /// Empty unless this is an array.
    pub fn items(self) -> impl Iterator<Item = Node<'a>> + Clone {
        self.children_if(self.is_array())
    }

    /// Empty unless this is an object. A repeated key appears each time.
    pub fn members(self) -> impl Iterator<Item = (&'a str, Node<'a>)> + Clone {
        self.children_if(self.is_object()).map(|child| (child.own_key(), child))
    }

    /// The members that `JSON.parse` would keep: of a repeated key, the last.
    pub fn effective_members(self) -> impl Iterator<Item = (&'a str, Node<'a>)> + Clone {
        self.members().filter(move |&(_, child)| child.is_effective())
    }

    /// False for a member whose key comes again.
    pub fn is_effective(self) -> bool {
        self.parent().is_none_or(|object| !object.may_repeat_a_key() || object.get(self.own_key()) == Some(self))
    }

    /// False if it certainly does not.
    pub fn may_repeat_a_key(self) -> bool {
        self.link().keys & MAY_REPEAT != 0
    }

    /// This node and everything inside it, in document order.
    pub fn descendants(self) -> impl Iterator<Item = Node<'a>> + Clone {
        (self.id..self.link().after).map(move |id| self.with_id(id))
    }

    /// The keys and strings inside that have at most this many bytes, without most of their repeats.
    pub fn short_strings(self, longest: usize) -> impl Iterator<Item = &'a str> {
        // A document stores a short string that it has just seen only once.
        let mut recent = [u32::MAX; 256];
        let slices = self.descendants().skip(1).flat_map(|node| {
            let entry = node.entry();
            [entry.key, if node.kind() == Kind::String { entry.value } else { Slice::default() }]
        });
        slices
            .filter(move |slice| {
                (1..=longest).contains(&(slice.len as usize))
                    && std::mem::replace(&mut recent[slice.start as usize % 256], slice.start) != slice.start
            })
            .map(move |slice| self.document.str(slice))
    }

    pub fn contains(self, id: NodeId) -> bool {
        (self.id..self.link().after).contains(&id.0)
    }

    /// The value of `key`; of a repeated key, the last, as in `JSON.parse`.
    #[inline]
    pub fn get(self, key: &str) -> Option<Node<'a>> {
        let tag = tag(key);
        if self.link().keys & key_bit(tag) == 0 { None } else { self.get_tagged(key, tag) }
    }

    fn get_tagged(self, key: &str, tag: u16) -> Option<Node<'a>> {
        if self.len() <= SCAN_LIMIT {
            let mut matches = self.children().filter(|child| {
                let own = child.link().tag;
                (own == tag || own == NO_TAG) && self.document.bytes(child.entry().key) == key.as_bytes()
            });
            return if self.may_repeat_a_key() { matches.last() } else { matches.next() };
        }
        let wanted = digest(key);
        self.indexed(|index| {
            let end = index
                .partition_point(|&(own, id)| own < wanted || (own == wanted && self.with_id(id).own_key() <= key));
            let &(own, id) = index[..end].last()?;
            Some(self.with_id(id)).filter(|child| own == wanted && child.own_key() == key)
        })
    }

    /// The value of `key`, where it is a string.
    #[inline]
    pub fn get_str(self, key: &str) -> Option<&'a str> {
        self.get(key)?.as_str()
    }

    /// The item of an array at `index`.
    pub fn item(self, index: usize) -> Option<Node<'a>> {
        if self.len() <= SCAN_LIMIT || !self.is_array() {
            return self.items().nth(index);
        }
        self.indexed(|ids| ids.get(index).map(|&(_, id)| self.with_id(id)))
    }

    fn indexed<T>(self, read: impl FnOnce(&[(u32, u32)]) -> T) -> T {
        let mut indexes = self.document.indexes.borrow_mut();
        read(indexes.entry(self.id).or_insert_with(|| {
            let mut index: Vec<_> = self.children().map(|child| (child.key().map_or(0, digest), child.id)).collect();
            if self.is_object() {
                let key = |id| self.with_id(id).own_key();
                index.order_by(|a, b| a.0.cmp(&b.0).then_with(|| key(a.1).cmp(key(b.1))));
            }
            index
        }))
    }

    pub fn parent(self) -> Option<Node<'a>> {
        let parent = self.entry().parent;
        (parent != NO_PARENT).then(|| self.with_id(parent))
    }

    fn own_key(self) -> &'a str {
        self.document.str(self.entry().key)
    }

    /// Empty unless this is a member.
    pub(super) fn key_bytes(self) -> &'a [u8] {
        let key = self.entry().key;
        if key.len == 0 { &[] } else { self.document.bytes(key) }
    }

    /// Empty unless this is a string, a number or a boolean.
    pub(super) fn scalar_bytes(self) -> &'a [u8] {
        match self.kind() {
            Kind::String | Kind::Number | Kind::Bool => self.document.bytes(self.entry().value),
            Kind::Null | Kind::Array | Kind::Object => &[],
        }
    }

    /// The key under which this node stands in an object.
    pub fn key(self) -> Option<&'a str> {
        self.parent()?.is_object().then(|| self.own_key())
    }

    /// The index at which this node stands in an array.
    pub fn index(self) -> Option<usize> {
        self.parent()?.is_array().then(|| self.entry().key.start as usize)
    }

    /// The bytes of the document's text that spell this value.
    pub fn span(self) -> Range<usize> {
        self.entry().start as usize..self.entry().end as usize
    }

    /// Where the key starts or, without one, the value.
    pub fn key_offset(self) -> usize {
        if self.key().is_some() { self.entry().key_at as usize } else { self.span().start }
    }

    pub fn pointer(self) -> Pointer {
        Pointer::to(self)
    }

    pub fn to_compact(self) -> String {
        let mut writer = Writer::compact();
        writer.node(self);
        writer.finish()
    }

    /// For a person to read, with credentials sealed.
    pub fn to_pretty(self) -> String {
        let mut writer = Writer::pretty().sealed();
        writer.node(self);
        writer.finish()
    }
}

/// The same node, not an equal value.
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && std::ptr::eq(self.document, other.document)
    }
}

impl std::fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Node({})", self.pointer())
    }
}
