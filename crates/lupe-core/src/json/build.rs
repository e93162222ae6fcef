//! Appends nodes to a document.

use std::ops::Range;

use super::{
    Document, Kind, NodeId,
    document::{Entry, Link, MAY_REPEAT, NO_PARENT, NO_TAG, SCAN_LIMIT, key_bit, tag},
};
use crate::Input;

const MOST_SHARED: usize = 4096;
/// Enough for the names of types.
const LONGEST_SHARED_VALUE: u32 = 8;

/// A string of a document: a part of its text, or one that was interned.
#[derive(Debug, Clone, Copy, Default)]
pub struct Slice {
    pub(super) start: u32,
    pub(super) len: u32,
}

impl Slice {
    pub fn of_text(range: Range<usize>) -> Self {
        Self { start: range.start as u32, len: range.len() as u32 }
    }

    /// These bytes of the string.
    pub fn part(self, range: Range<usize>) -> Self {
        Self { start: self.start + range.start as u32, len: range.len() as u32 }
    }
}

/// A member's key and the offset at which it was written. Items and roots take the default.
#[derive(Debug, Clone, Copy, Default)]
pub struct Label {
    pub key: Slice,
    pub at: usize,
}

/// How much had been built at some moment.
#[derive(Debug, Clone, Copy)]
pub struct Checkpoint {
    entries: usize,
    pool: usize,
}

/// Builds any number of trees over one text. A node added while nothing is open is a root.
pub struct Builder {
    document: Document,
    open: Vec<u32>,
    /// The pool's slices start here, also while the text is lent out.
    text_len: usize,
}

impl Builder {
    pub fn new(input: Input, text: String) -> Self {
        let text_len = text.len();
        let document = Document {
            input,
            text,
            pool: String::new(),
            links: Vec::new(),
            entries: Vec::new(),
            indexes: Default::default(),
            lines: Default::default(),
            leaks: Default::default(),
        };
        Self { document, open: Vec::new(), text_len }
    }

    /// What is built so far. Only closed nodes may be read.
    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn intern(&mut self, text: &str) -> Slice {
        let start = self.text_len + self.document.pool.len();
        self.document.pool.push_str(text);
        Slice::of_text(start..start + text.len())
    }

    /// `value` is a string's content, or a number or boolean as JSON spells it.
    pub fn leaf(&mut self, label: Label, kind: Kind, value: Slice, span: Range<usize>) -> NodeId {
        let Document { links, entries, .. } = &mut self.document;
        let id = entries.len() as u32;
        let parent = self.open.last().copied().unwrap_or(NO_PARENT);
        let mut key = label.key;
        if let Some((link, parent)) = links.get_mut(parent as usize).zip(entries.get_mut(parent as usize)) {
            link.children = link.children.saturating_add(1);
            if link.kind == Kind::Array {
                key = Slice { start: parent.value.len, len: 0 };
            }
            parent.value.len += 1;
        }
        let (start, end) = (span.start as u32, span.end as u32);
        let keys = if kind == Kind::Object { u32::MAX } else { 0 };
        links.push(Link { after: id + 1, tag: NO_TAG, kind, children: 0, keys });
        entries.push(Entry { key, key_at: label.at as u32, value, start, end, parent });
        NodeId(id)
    }

    pub fn open(&mut self, label: Label, kind: Kind, start: usize) -> NodeId {
        let id = self.leaf(label, kind, Slice::default(), start..start);
        self.open.push(id.0);
        id
    }

    pub fn close(&mut self, end: usize) {
        let after = self.document.entries.len() as u32;
        if let Some(id) = self.open.pop() {
            self.document.links[id as usize].after = after;
            self.document.entries[id as usize].end = end as u32;
        }
    }

    /// Adds a copy of a closed subtree, which keeps its place in the text.
    pub fn copy(&mut self, label: Label, source: NodeId) -> NodeId {
        let (link, top) = (self.document.links[source.0 as usize], self.document.entries[source.0 as usize]);
        let id = self.leaf(label, link.kind, top.value, top.start as usize..top.end as usize);
        let shift = id.0 - source.0;
        let Document { links, entries, .. } = &mut self.document;
        let inside = source.0 as usize + 1..link.after as usize;
        links[id.0 as usize] = link;
        links.extend_from_within(inside.clone());
        entries.extend_from_within(inside);
        links[id.0 as usize..].iter_mut().for_each(|link| link.after += shift);
        entries[id.0 as usize + 1..].iter_mut().for_each(|entry| entry.parent += shift);
        id
    }

    /// The label under which a member stands, to add something else under it.
    pub fn label_of(&self, member: NodeId) -> Label {
        let entry = &self.document.entries[member.0 as usize];
        Label { key: entry.key, at: entry.key_at as usize }
    }

    /// Lends the text to a parser. No string of the document can be read meanwhile.
    pub fn with_text<T>(&mut self, parse: impl FnOnce(&str, &mut Self) -> T) -> T {
        let text = std::mem::take(&mut self.document.text);
        let outcome = parse(&text, self);
        self.document.text = text;
        outcome
    }

    /// The number of nodes.
    pub fn len(&self) -> usize {
        self.document.entries.len()
    }

    pub fn reserve(&mut self, nodes: usize) {
        self.document.links.reserve_exact(nodes);
        self.document.entries.reserve_exact(nodes);
    }

    /// Drops the trees before the one whose root this is. Returns what gives a later node its new id.
    pub fn keep_from(&mut self, root: NodeId) -> impl Fn(NodeId) -> NodeId + use<> {
        let Document { links, entries, .. } = &mut self.document;
        links.drain(..root.0 as usize);
        links.shrink_to_fit();
        entries.drain(..root.0 as usize);
        entries.shrink_to_fit();
        for (link, entry) in links.iter_mut().zip(entries) {
            link.after -= root.0;
            entry.parent -= if entry.parent == NO_PARENT { 0 } else { root.0 };
        }
        *self.document.indexes.get_mut() = Default::default();
        move |id| NodeId(id.0 - root.0)
    }

    /// The number of open nodes.
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { entries: self.document.entries.len(), pool: self.document.pool.len() }
    }

    /// The first node added after the checkpoint.
    pub fn first_since(&self, checkpoint: Checkpoint) -> Option<NodeId> {
        (checkpoint.entries < self.document.entries.len()).then_some(NodeId(checkpoint.entries as u32))
    }

    /// Forgets the trees added since the checkpoint.
    pub fn roll_back(&mut self, checkpoint: Checkpoint) {
        self.document.links.truncate(checkpoint.entries);
        self.document.entries.truncate(checkpoint.entries);
        self.document.pool.truncate(checkpoint.pool);
        *self.document.indexes.get_mut() = Default::default();
    }

    /// Moves the nodes added since the checkpoint: they were read from a decoded part of the text.
    pub fn relocate(&mut self, checkpoint: Checkpoint, place: impl Fn(usize) -> usize) {
        for entry in &mut self.document.entries[checkpoint.entries..] {
            for offset in [&mut entry.key_at, &mut entry.start, &mut entry.end] {
                *offset = place(*offset as usize) as u32;
            }
        }
    }

    /// Tags the keys, and points the keys and short values that repeat at one copy, which then stays in the cache.
    pub fn finish(self) -> Document {
        let mut document = self.document;
        let mut recent = vec![Slice::default(); document.entries.len().next_power_of_two().min(MOST_SHARED)];
        let mut share = |document: &Document, slice: Slice| {
            let (text, slots) = (document.str(slice), recent.len());
            let slot = &mut recent[usize::from(tag(text) >> 1) & (slots - 1)];
            if slot.len != slice.len || document.str(*slot) != text {
                *slot = slice;
            }
            *slot
        };
        for id in 0..document.entries.len() {
            let Entry { key, value, parent, .. } = document.entries[id];
            document.links[id].keys = 0;
            if document.links.get(parent as usize).is_some_and(|parent| parent.kind == Kind::Object) {
                let tag = tag(document.str(key));
                note_key(&mut document.links, parent as usize, id, tag);
                document.entries[id].key = share(&document, key);
            }
            if matches!(document.links[id].kind, Kind::String | Kind::Bool) && value.len <= LONGEST_SHARED_VALUE {
                document.entries[id].value = share(&document, value);
            }
        }
        document
    }
}

/// Gives a member its tag, and adds it to the keys of its object.
fn note_key(links: &mut [Link], object: usize, member: usize, tag: u16) {
    let mut earlier = std::iter::successors(Some(object + 1), |&at| Some(links[at].after as usize));
    let may_repeat = links[object].keys & key_bit(tag) != 0
        && (usize::from(links[object].children) > SCAN_LIMIT
            || earlier.find(|&at| at == member || links[at].tag == tag) != Some(member));
    links[object].keys |= key_bit(tag) | if may_repeat { MAY_REPEAT } else { 0 };
    links[member].tag = tag;
}
