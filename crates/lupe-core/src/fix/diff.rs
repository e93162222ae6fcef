//! Shows edits as lines of indented JSON. Following the edits takes linear time, which comparing two texts would not.

use crate::json::{
    Node, Writer,
    edit::{Change, Edit, own_change, within, write_edited},
};

const MOST_LINES: usize = 199;
/// Bytes of a value that stays or goes as a whole, and of a text that changes.
const LONGEST_VALUE: usize = 100;
const LONGEST_TEXT: usize = 1_000;
/// Unchanged members in a row that are shown, and members of an object that is dropped.
const MOST_UNCHANGED: usize = 3;
const MOST_DROPPED: usize = 12;

#[derive(Debug, PartialEq)]
pub enum Line {
    Same(String),
    Removed(String),
    Added(String),
    Unchanged {
        depth: usize,
        members: usize,
    },
    Dropped {
        depth: usize,
        members: usize,
    },
    /// The diff is cut off here.
    More,
}

pub fn diff(tool: Node, edits: &[&Edit]) -> Vec<Line> {
    let mut diff = Diff { lines: Vec::new() };
    diff.node(tool, edits, 0, "");
    if diff.lines.len() > MOST_LINES {
        diff.lines.truncate(MOST_LINES);
        diff.lines.push(Line::More);
    }
    diff.lines
}

struct Diff {
    lines: Vec<Line>,
}

impl Diff {
    /// `comma` ends the node's last line.
    fn node(&mut self, node: Node, edits: &[&Edit], depth: usize, comma: &str) {
        let (open, close) = if node.is_array() { ("[", "]") } else { ("{", "}") };
        match own_change(node, edits) {
            Some(Change::Drop) if node.len() == 0 => self.whole(Line::Removed, node, depth, comma),
            Some(Change::Drop) => {
                self.lines.push(Line::Removed(line(node, depth, open)));
                for (child, comma) in with_commas(node, false).take(MOST_DROPPED) {
                    self.whole(Line::Removed, child, depth + 1, comma);
                }
                if let members @ 1.. = node.len().saturating_sub(MOST_DROPPED) {
                    self.lines.push(Line::Dropped { depth: depth + 1, members });
                }
                self.lines.push(Line::Removed("  ".repeat(depth) + close + comma));
            }
            Some(Change::Cut(_)) => {
                let before = clipped(LONGEST_TEXT, |writer| writer.node(node)) + comma;
                let after = clipped(LONGEST_TEXT, |writer| write_edited(writer, node, edits)) + comma;
                self.lines.extend([Line::Removed(line(node, depth, &before)), Line::Added(line(node, depth, &after))]);
            }
            change => {
                self.lines.push(Line::Same(line(node, depth, open)));
                self.children(node, edits, depth + 1, change.is_some());
                if change.is_some() {
                    self.lines.push(Line::Added("  ".repeat(depth + 1) + r#""properties": {}"#));
                }
                self.lines.push(Line::Same("  ".repeat(depth) + close + comma));
            }
        }
    }

    fn children(&mut self, node: Node, edits: &[&Edit], depth: usize, grows: bool) {
        let children = with_commas(node, grows).map(|(child, comma)| (child, within(child, edits), comma));
        let children: Vec<_> = children.collect();
        for run in children.chunk_by(|a, b| a.1.is_empty() && b.1.is_empty()) {
            match run[0] {
                _ if self.lines.len() > MOST_LINES => return,
                (child, edits @ [_, ..], comma) => self.node(child, edits, depth, comma),
                _ if run.len() > MOST_UNCHANGED => self.lines.push(Line::Unchanged { depth, members: run.len() }),
                _ => run.iter().for_each(|&(child, _, comma)| self.whole(Line::Same, child, depth, comma)),
            }
        }
    }

    fn whole(&mut self, kind: fn(String) -> Line, node: Node, depth: usize, comma: &str) {
        self.lines.push(kind(line(node, depth, &clipped(LONGEST_VALUE, |writer| writer.node(node))) + comma));
    }
}

/// The children with the commas that they were pasted with. Where the node grows, the last gets one too.
fn with_commas(node: Node<'_>, grows: bool) -> impl Iterator<Item = (Node<'_>, &'static str)> {
    node.children().enumerate().map(move |(at, child)| (child, if grows || at + 1 < node.len() { "," } else { "" }))
}

fn line(node: Node, depth: usize, value: &str) -> String {
    let key = node.key().map(|key| clipped(LONGEST_VALUE, |writer| writer.string(key)) + ": ");
    ["  ".repeat(depth).as_str(), key.as_deref().unwrap_or_default(), value].concat()
}

fn clipped(bytes: usize, write: impl FnOnce(&mut Writer)) -> String {
    // The writer stops at a character's start, so it needs room to get past `bytes`.
    let mut writer = Writer::compact().masked().stop_after(bytes + 4);
    write(&mut writer);
    let mut text = writer.finish();
    if text.len() > bytes {
        text.replace_range(text.floor_char_boundary(bytes).., "…");
    }
    text
}
