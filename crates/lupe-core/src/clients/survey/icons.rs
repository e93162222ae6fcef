//! A tool's icons.

use super::{Notes, Parsed};
use crate::{
    clients::{Cause, Expect, IconFault, Trigger, protocol::Version, validity::scheme},
    finding::Place,
    json::Node,
};

const SCHEMES: [&str; 2] = ["https", "data"];
/// The types that clients must or should draw.
const TYPES: [&str; 5] = ["image/png", "image/jpeg", "image/jpg", "image/svg+xml", "image/webp"];

pub(super) fn survey(notes: &mut Notes, tool: Node) {
    let in_spec = notes.protocol.version >= Version::November2025;
    let part = Parsed::tool_field(in_spec);
    let Some(icons) = notes.optional(tool, "icons", Expect::Array, part) else { return };
    for icon in icons.items() {
        if !icon.is_object() {
            notes.refused(icon, Expect::Object, in_spec, Trigger::WrongField);
            continue;
        }
        source(notes, icon, in_spec);
        notes.optional(icon, "mimeType", Expect::String, part);
        notes.optional(icon, "theme", Expect::Theme, part);
        for size in notes.optional(icon, "sizes", Expect::Names, part).into_iter().flat_map(Node::items) {
            match size.as_str() {
                None => notes.refused(size, Expect::String, in_spec, Trigger::WrongField),
                Some(text) if in_spec && !is_size(text) => notes.note(Cause::Icon(IconFault::Size), size, &[]),
                Some(_) => {}
            }
        }
    }
    let may_be_drawn = |icon: Node| icon.get_str("mimeType").is_none_or(|name| is_among(name, &TYPES));
    if in_spec
        && !icons.items().any(may_be_drawn)
        && let Some(first) = icons.item(0).and_then(|icon| icon.get("mimeType"))
    {
        notes.note(Cause::Icon(IconFault::Type), first, &[]);
    }
}

fn source(notes: &mut Notes, icon: Node, in_spec: bool) {
    let Some(src) = icon.get("src") else {
        let cause = if in_spec { Cause::MissingField } else { Cause::RefusedBySdk(Expect::Uri) };
        return notes.note(cause, Place::missing(icon, "src"), &[Trigger::WrongField]);
    };
    match src.as_str().map(scheme) {
        None => notes.refused(src, Expect::Uri, in_spec, Trigger::WrongField),
        Some(_) if !in_spec => {}
        Some(None) => notes.note(Cause::InvalidField(Expect::Uri), src, &[]),
        Some(Some(scheme)) if is_among(scheme, &SCHEMES) => {}
        Some(Some(_)) => notes.note(Cause::Icon(IconFault::Scheme), src, &[]),
    }
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

fn is_size(text: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    text == "any" || text.split_once(['x', 'X']).is_some_and(|(width, height)| is_number(width) && is_number(height))
}
