//! Walks a document row by row. The formatted text is never built, since it can be many times the size of the paste.

use std::ops::Range;

use super::{marks::Marked, text::Line};
use crate::json::{Document, Node, NodeId};

/// Narrower rows are indented by one space per level, and not by two.
const NARROW: usize = 60;

/// Where a row starts. The walk can go on from any copy of it.
#[derive(Clone, Copy)]
pub struct Cursor {
    /// None after the last line.
    node: Option<NodeId>,
    closes: bool,
    offset: usize,
    depth: usize,
    line: u32,
    /// The end of the code so far, and how far its last row was indented.
    reached: Option<(NodeId, usize)>,
    indent: usize,
    /// The first mark whose caption is still to come.
    next_mark: usize,
}

impl Cursor {
    pub fn start(node: Option<NodeId>) -> Self {
        Self { node, closes: false, offset: 0, depth: 0, line: 1, reached: None, indent: 0, next_mark: 0 }
    }
}

#[allow(clippy::large_enum_variant, reason = "steps are never stored, and a box would cost an allocation a row")]
pub enum Step<'a> {
    Code { node: Node<'a>, closes: bool, line: Line<'a>, number: u32, bytes: Range<usize> },
    Caption(usize),
}

pub struct Walk<'a> {
    pub document: &'a Document,
    /// The roots, in order.
    pub trees: &'a [NodeId],
    pub marks: &'a [Marked],
    pub columns: usize,
    pub cursor: Cursor,
}

impl<'a> Iterator for Walk<'a> {
    /// A row, with its indent.
    type Item = (usize, Step<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let cursor = &mut self.cursor;
        if self.marks.get(cursor.next_mark).is_some_and(|mark| Some((mark.node, mark.caption_at)) <= cursor.reached) {
            cursor.next_mark += 1;
            return Some((cursor.indent, Step::Caption(cursor.next_mark - 1)));
        }
        let Cursor { closes, offset, line: number, .. } = *cursor;
        let node = self.document.node(cursor.node?);
        let child = node.children().next().filter(|_| !closes);
        let sibling = match node.parent() {
            Some(_) => self.document.next_sibling(node.id()),
            None => self.trees.iter().find(|&&root| root > node.id()).map(|&root| self.document.node(root)),
        };
        let line = Line::new(node, closes, child.is_none() && sibling.is_some() && node.parent().is_some());

        let level = if self.columns < NARROW { 1 } else { 2 };
        cursor.indent = (cursor.depth * level).min(self.columns / 2);
        let indent = cursor.indent + if offset > 0 { level } else { 0 };
        let end = line.row_end(offset, self.columns.saturating_sub(indent));
        if !closes {
            cursor.reached = Some((node.id(), end));
        }
        cursor.offset = end;
        if end == line.len() {
            let (next, closes, depth) = match (child, sibling) {
                (Some(_), _) => (child, false, cursor.depth + 1),
                (_, Some(_)) => (sibling, false, cursor.depth),
                _ => (node.parent(), true, cursor.depth.saturating_sub(1)),
            };
            *cursor = Cursor { node: next.map(Node::id), closes, offset: 0, depth, line: number + 1, ..*cursor };
        }
        Some((indent, Step::Code { node, closes, line, number, bytes: offset..end }))
    }
}
