//! Changes to the text of a plain JSON file that leave its formatting alone.

use std::ops::Range;

use super::strict::string_length;
use crate::{
    json::{Node, Writer},
    sort::Sort,
};

pub struct TextEdit {
    range: Range<usize>,
    text: String,
}

impl TextEdit {
    pub fn set(node: Node, text: &str) -> Self {
        Self::set_json(node, quoted(text))
    }

    pub fn set_json(node: Node, json: String) -> Self {
        Self { range: node.span(), text: json }
    }

    pub fn rename(member: Node, key: &str) -> Self {
        Self { range: member.key_offset()..key_end(member), text: quoted(key) }
    }

    /// Two removals from one object can overlap, so one correction makes at most one.
    pub fn remove(member: Node) -> Option<Self> {
        let object = member.parent()?;
        let before = object.children().take_while(|child| *child != member).last();
        let after = object.children().skip_while(|child| *child != member).nth(1);
        let range = match (before, after) {
            (_, Some(after)) => member.key_offset()..after.key_offset(),
            (Some(before), None) => before.span().end..member.span().end,
            (None, None) => object.span().start + 1..object.span().end - 1,
        };
        Some(Self { range, text: String::new() })
    }

    pub fn insert_before(sibling: Node, key: &str, text: &str) -> Self {
        let at = sibling.key_offset();
        Self { range: at..at, text: format!("{},{}", member_like(sibling, key, text), space_before(sibling)) }
    }

    pub fn insert_after(sibling: Node, key: &str, text: &str) -> Self {
        let at = sibling.span().end;
        Self { range: at..at, text: format!(",{}{}", space_before(sibling), member_like(sibling, key, text)) }
    }

    /// Sets `key` in the object of `sibling`, adding it after `sibling` if it is not there.
    pub fn put(sibling: Node, key: &str, text: &str) -> Self {
        match sibling.parent().and_then(|object| object.get(key)) {
            Some(node) => Self::set(node, text),
            None => Self::insert_after(sibling, key, text),
        }
    }
}

/// Collects edits that do not touch each other.
pub struct Patch<'a> {
    original: &'a str,
    taken: Vec<bool>,
    edits: Vec<TextEdit>,
}

impl<'a> Patch<'a> {
    pub fn new(original: &'a str) -> Self {
        Self { original, taken: vec![false; original.len() + 1], edits: Vec::new() }
    }

    /// Takes all of the edits or, if one touches an earlier edit, none.
    pub fn add(&mut self, edits: Vec<TextEdit>) -> bool {
        if edits.iter().any(|edit| self.taken[edit.range.start..=edit.range.end].contains(&true)) {
            return false;
        }
        edits.iter().for_each(|edit| self.taken[edit.range.start..=edit.range.end].fill(true));
        self.edits.extend(edits);
        true
    }

    /// `None` if there is nothing to change.
    pub fn apply(mut self) -> Option<String> {
        self.edits.order_by_key(|edit| (edit.range.start, edit.range.end));
        let (mut text, mut done) = (String::new(), 0);
        for edit in &self.edits {
            text.extend([self.original.get(done..edit.range.start)?, &edit.text]);
            done = edit.range.end;
        }
        Some(text + &self.original[done..]).filter(|text| text != self.original)
    }
}

fn quoted(text: &str) -> String {
    let mut writer = Writer::compact();
    writer.string(text);
    writer.finish()
}

fn key_end(member: Node) -> usize {
    member.key_offset() + string_length(&member.document().text()[member.key_offset()..])
}

fn member_like(sibling: Node, key: &str, text: &str) -> String {
    let colon = &sibling.document().text()[key_end(sibling)..sibling.span().start];
    [&quoted(key), colon, &quoted(text)].concat()
}

/// The line break and indentation before a member.
pub fn space_before<'a>(member: Node<'a>) -> &'a str {
    let before = &member.document().text()[..member.key_offset()];
    &before[before.trim_ascii_end().len()..]
}
