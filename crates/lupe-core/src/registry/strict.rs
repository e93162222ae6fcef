//! The gap between what Lupe can read and plain JSON, which is all that the registry reads.

use serde::de::IgnoredAny;

use super::root_of;
use crate::{
    intake::{File, Repair, without_extras},
    json::Node,
};

fn is_json(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// Makes sure that nothing which `mcp-publisher` refuses was forgiven in silence.
pub fn complete_repairs(file: &mut File, bytes: &[u8]) {
    let has = |wanted| file.repairs.iter().any(|(repair, _)| *repair == wanted);
    let is_plain = file.repairs.iter().all(|(repair, _)| *repair == Repair::ByteOrderMark);
    match str::from_utf8(bytes) {
        Err(error) if !has(Repair::Encoding) => {
            file.repairs.push((Repair::Encoding, file.document.text().floor_char_boundary(error.valid_up_to())));
        }
        Ok(text) if is_plain && !is_json(text.strip_prefix('\u{FEFF}').unwrap_or(text)) => {
            file.repairs.push((Repair::Syntax, 0));
        }
        _ => {}
    }
}

/// Whether `node` is a string that has an escape for half a surrogate pair.
pub fn has_lone_surrogate(node: Node) -> bool {
    let written = node.document().text().get(node.span()).unwrap_or_default();
    node.as_str().is_some_and(|text| text.contains(char::REPLACEMENT_CHARACTER))
        && is_json(written)
        && serde_json::from_str::<String>(written).is_err()
}

/// The file without comments, trailing commas and surroundings, if that makes it JSON.
pub fn plain_json(file: &File) -> Option<String> {
    let (text, span) = (file.document.text(), root_of(file).span());
    // Bytes that could not be decoded would be lost.
    if file.repairs.iter().any(|(repair, _)| *repair == Repair::Encoding) && text.contains(char::REPLACEMENT_CHARACTER)
    {
        return None;
    }
    let line_break = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let (before, after) = (text.get(..span.start)?, text.get(span.end..)?);
    let before = if before.trim_ascii().is_empty() { before } else { "" };
    let after = if after.trim_ascii().is_empty() { after } else { line_break };
    Some([before, &without_extras(text.get(span)?)?, after].concat()).filter(|plain| is_json(plain))
}

/// Of the JSON string that `text` starts with, quotes included.
pub fn string_length(text: &str) -> usize {
    let mut escaped = true;
    let closes = |byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    text.bytes().position(closes).map_or(text.len(), |end| end + 1)
}
