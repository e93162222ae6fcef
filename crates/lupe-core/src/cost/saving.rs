//! Counts exactly what edits save, without counting the whole tool again.
//!
//! The tokenizer splits text into words first, and at some places, the seams, it does so whatever surrounds them.
//! Counts add up across a seam, so only the text between the seams around an edit has to be counted.

use std::ops::Range;

use super::{Cost, layout::Layout};
use crate::{
    catalog::Tool,
    json::edit::{Change, Edit},
    sort::Sort,
    tokens,
};

/// From this many bytes on, looking a passage up beats counting it again.
const WORTH_REMEMBERING: usize = 64;

struct Splice {
    range: Range<usize>,
    insert: &'static str,
}

impl Cost {
    /// The tool's tokens less those after the edits, which must not overlap.
    pub fn saving<'e>(&self, tool: Tool, edits: impl IntoIterator<Item = &'e Edit>) -> i64 {
        let text = &self.tools[tool.index].text;
        let mut splices = splices(tool, text, self.layout(tool), edits).into_iter().peekable();
        let (mut saved, mut after) = (0, String::new());
        while let Some(mut splice) = splices.next() {
            let start = (1..splice.range.start).rev().find(|&at| is_seam(text, at)).unwrap_or(0);
            after.clear();
            after.push_str(&text[start..splice.range.start]);
            let end = loop {
                after.push_str(splice.insert);
                let kept = splice.range.end..splices.peek().map_or(text.len(), |next| next.range.start);
                let seam = kept.clone().skip(1).find(|&at| is_seam(text, at));
                after.push_str(&text[kept.start..seam.unwrap_or(kept.end)]);
                match splices.next_if(|_| seam.is_none()) {
                    Some(next) => splice = next,
                    None => break seam.unwrap_or(kept.end),
                }
            };
            saved += i64::from(self.count(&text[start..end])) - i64::from(self.count(&after));
        }
        saved
    }

    fn count(&self, passage: &str) -> u32 {
        if passage.len() < WORTH_REMEMBERING {
            return tokens::count(passage);
        }
        let mut passages = self.passages.borrow_mut();
        let known = passages.get(passage).copied();
        known.unwrap_or_else(|| *passages.entry(passage.into()).or_insert(tokens::count(passage)))
    }
}

/// Whether the cost of cutting `text` can be counted without reading far around it.
pub fn has_seam(text: &str) -> bool {
    (1..text.len()).any(|at| is_seam(text, at))
}

fn is_seam(text: &str, at: usize) -> bool {
    let Some((before, after)) = text.split_at_checked(at) else { return false };
    let (Some(last), Some(next)) = (before.chars().next_back(), after.chars().next()) else { return false };
    let is_letter = matches!(last, '0'..='9' | 'A'..='Z' | 'a'..='z' | 'ぁ'..='ん' | 'ァ'..='ン' | '一'..='龥');
    match next {
        ' ' => !last.is_whitespace(),
        // It can continue a word, as in "it's".
        '\'' => false,
        '。' | '，' | '、' => is_letter,
        _ => is_letter && next.is_ascii_punctuation(),
    }
}

/// The edits as changes to `text`, in its order. Edits to fields that are not counted yield none.
fn splices<'e>(tool: Tool, text: &str, layout: &Layout, edits: impl IntoIterator<Item = &'e Edit>) -> Vec<Splice> {
    let mut splices: Vec<Splice> = Vec::new();
    for edit in edits {
        let Some(extent) = layout.of(edit.node) else { continue };
        match &edit.change {
            Change::Drop => {
                let Range { start, end } = extent.with_key();
                let comma_is_taken = splices.last().is_some_and(|previous| previous.range.end == start);
                let range = match (text.as_bytes()[start - 1], text.as_bytes()[end]) {
                    (b',', _) if !comma_is_taken => start - 1..end,
                    (_, b',') => start..end + 1,
                    _ => start..end,
                };
                splices.push(Splice { range, insert: "" });
            }
            Change::Cut(ranges) => {
                let string = tool.catalog.node(edit.node).as_str().unwrap_or_default().as_bytes();
                let (mut read, mut at) = (0, extent.value().start + 1);
                let mut advance = |to: usize| {
                    at += string[read..to].iter().copied().map(written_len).sum::<usize>();
                    read = to;
                    at
                };
                splices.extend(
                    ranges.iter().map(|cut| Splice { range: advance(cut.start)..advance(cut.end), insert: "" }),
                );
            }
            Change::AddProperties => {
                let brace = extent.value().end - 1;
                splices.push(Splice { range: brace..brace, insert: r#","properties":{}"# });
            }
        }
    }
    splices.order_by_key(|splice| splice.range.start);
    splices
}

fn written_len(byte: u8) -> usize {
    match byte {
        b'"' | b'\\' | b'\n' | b'\r' | b'\t' | 0x08 | 0x0C => 2,
        ..0x20 => 6,
        _ => 1,
    }
}
