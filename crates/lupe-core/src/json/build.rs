//! Appends nodes to a document.

use std::ops::Range;

use super::{
    Document, Kind, NodeId,
    document::{Entry, NO_PARENT},
};
use crate::Input;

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
            entries: Vec::new(),
            indexes: Default::default(),
            lines: Default::default(),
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
        let entries = &mut self.document.entries;
        let id = entries.len() as u32;
        let parent = self.open.last().copied().unwrap_or(NO_PARENT);
        let mut key = label.key;
        if let Some(parent) = entries.get_mut(parent as usize) {
            if parent.kind == Kind::Array {
                key = Slice { start: parent.value.len, len: 0 };
            }
            parent.value.len += 1;
        }
        let (start, end) = (span.start as u32, span.end as u32);
        entries.push(Entry { kind, key, key_at: label.at as u32, value, start, end, parent, after: id + 1 });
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
            let entry = &mut self.document.entries[id as usize];
            (entry.end, entry.after) = (end as u32, after);
        }
    }

    /// Adds a copy of a closed subtree, which keeps its place in the text.
    pub fn copy(&mut self, label: Label, source: NodeId) -> NodeId {
        let top = self.document.entries[source.0 as usize];
        let id = self.leaf(label, top.kind, top.value, top.start as usize..top.end as usize);
        let shift = id.0 - source.0;
        let entries = &mut self.document.entries;
        entries[id.0 as usize].after = top.after + shift;
        entries.extend_from_within(source.0 as usize + 1..top.after as usize);
        for entry in &mut entries[id.0 as usize + 1..] {
            entry.parent += shift;
            entry.after += shift;
        }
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
        self.document.entries.reserve_exact(nodes);
    }

    /// Drops the trees before the last one, whose root this is, and returns its new id.
    pub fn keep_only(&mut self, root: NodeId) -> NodeId {
        let entries = &mut self.document.entries;
        entries.drain(..root.0 as usize);
        entries.shrink_to_fit();
        for entry in entries {
            entry.after -= root.0;
            entry.parent -= if entry.parent == NO_PARENT { 0 } else { root.0 };
        }
        *self.document.indexes.get_mut() = Default::default();
        NodeId(0)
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

    pub fn finish(self) -> Document {
        self.document
    }
}
