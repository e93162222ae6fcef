//! Signs that a value is only a part of what was sent.

use memchr::memmem;

use super::problem::{Failure, Problem};

/// What PowerShell's `ConvertTo-Json` writes for the values below its `-Depth`.
const FLATTENED: [&str; 3] = ["@{", "System.Collections.", "System.Object["];

/// The first marker that a logger or printer left in place of text. What remains can still be valid JSON.
pub fn marker(value: &str, is_in_log: bool) -> Option<Failure> {
    let shortened = memmem::find_iter(value.as_bytes(), "truncated").find_map(|at| log_marker(value, at, is_in_log));
    let flattened = || memmem::find_iter(value.as_bytes(), "Schema\":  \"").find(|&at| is_flattened(&value[at + 11..]));
    let flattened_in_one_line = || memmem::find(value.as_bytes(), b"Schema\":\"@{");
    (shortened.map(|at| Problem::Shortened.at(at)))
        .or_else(|| flattened().or_else(flattened_in_one_line).map(|at| Problem::Elided.at(at)))
}

fn is_flattened(text: &str) -> bool {
    FLATTENED.iter().any(|start| text.starts_with(start))
}

/// `...[1794 chars truncated]...`, around the word at `at`. Dots and count tell it from prose about truncation.
fn log_marker(text: &str, at: usize, is_in_log: bool) -> Option<usize> {
    let bytes = text.as_bytes();
    let open = (at.saturating_sub(32)..at).rfind(|&index| bytes[index] == b'[')?;
    let close = (at..bytes.len().min(at + 40)).find(|&index| bytes[index] == b']')?;
    let said = &text[open..close];
    let is_counted = said.contains(|c: char| c.is_ascii_digit()) && (said.contains("char") || said.contains("bytes"));
    let has_dots = text[..open].ends_with("...") || text[..open].ends_with('…');
    let goes_on = text[close..].starts_with("]...") || text[close..].starts_with("]…");
    (is_counted && has_dots && (goes_on || is_in_log)).then_some(open)
}

/// Where text outside any value has a tool's key, written as a key.
pub fn stray_key(junk: &str) -> Option<usize> {
    if junk.len() < "inputSchema:".len() {
        return None;
    }
    ["inputSchema", "input_schema"].iter().find_map(|key| {
        let is_key =
            |&at: &usize| junk[at + key.len()..].trim_start_matches(['"', '\'', '”', '\\']).starts_with([':', '=']);
        junk.match_indices(key).map(|(at, _)| at).find(is_key)
    })
}

/// Whether the text before a value ends as an earlier item of a list would.
pub fn leads_on(junk: &str, follows_value: bool) -> bool {
    let before_comma = junk.trim_end().strip_suffix(',').map(str::trim_end);
    before_comma
        .is_some_and(|before| if before.is_empty() { !follows_value } else { before.ends_with(['}', ']', ')']) })
}

/// Whether the text after a value closes a bracket.
pub fn closes_more(after: &str) -> bool {
    let next = after.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ')'));
    // `curl -v` starts a line with "} [46 bytes data]".
    next.starts_with([']', '}']) && !next.starts_with("} [")
}

/// Whether a Markdown fence closes after a value.
pub fn is_fenced(after: &str) -> bool {
    after.trim_start().starts_with("```")
}
