//! The gap between what Lupe can read and plain JSON, which is all that the registry reads.

use serde::de::IgnoredAny;

use super::root_of;
use crate::intake::{File, Repair, without_extras};

fn is_json(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// Makes sure that nothing the registry refuses was forgiven in silence, and that `Repair::Encoding` is left only
/// where it is fatal: the registry's decoder replaces stray bytes inside a string.
pub fn complete_repairs(file: &mut File, bytes: &[u8]) {
    if is_json(&String::from_utf8_lossy(bytes)) {
        file.repairs.retain(|(repair, _)| *repair != Repair::Encoding);
    } else if file.repairs.is_empty() {
        file.repairs.push((Repair::Syntax, 0));
    }
}

/// The file without comments, trailing commas and surroundings, if that makes it JSON.
pub fn plain_json(file: &File) -> Option<String> {
    let (text, span) = (file.document.text(), root_of(file).span());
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
