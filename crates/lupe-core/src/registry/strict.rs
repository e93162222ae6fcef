//! The gap between what Lupe can read and plain JSON, which is all that the registry reads.

use serde::de::IgnoredAny;

use super::root_of;
use crate::intake::{File, Repair};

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
    Some([before, &without_extras(text.get(span)?), after].concat()).filter(|plain| is_json(plain))
}

fn without_extras(mut rest: &str) -> String {
    let mut plain = String::new();
    let mut open_comma = None;
    while let Some(next) = rest.chars().next() {
        if let Some(length) = comment_length(rest) {
            rest = &rest[length..];
            plain.truncate(plain.trim_end_matches([' ', '\t']).len());
            if plain.ends_with('\n') {
                rest = rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')).unwrap_or(rest);
            }
            continue;
        }
        match (next, open_comma) {
            (',', _) => open_comma = Some(plain.len()),
            ('}' | ']', Some(comma)) => {
                plain.remove(comma);
                open_comma = None;
            }
            _ if next.is_ascii_whitespace() => {}
            _ => open_comma = None,
        }
        let (token, tail) = rest.split_at(if next == '"' { string_length(rest) } else { next.len_utf8() });
        plain.push_str(token);
        rest = tail;
    }
    plain
}

fn comment_length(text: &str) -> Option<usize> {
    if let Some(inside) = text.strip_prefix("/*") {
        return Some(inside.find("*/").map_or(text.len(), |end| end + 4));
    }
    text.starts_with("//").then(|| text.find(['\r', '\n']).unwrap_or(text.len()))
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

#[cfg(test)]
mod tests {
    use super::without_extras;

    #[test]
    fn removes_comments_and_trailing_commas_but_not_from_strings() {
        let text = "{\r\n  // note\r\n  \"a\": \"//\\\",]\", /* b */\r\n  \"c\": [1,], // d\r\n}";
        assert_eq!(without_extras(text), "{\r\n  \"a\": \"//\\\",]\",\r\n  \"c\": [1]\r\n}");
    }
}
