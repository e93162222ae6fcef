//! Signs that a value is only a part of what was sent.

use memchr::memmem;

use crate::json::Node;

/// The keys whose values, and the keys whose children, are never strings in a tool list.
const STRUCTURES: [&str; 8] =
    ["result", "tools", "inputSchema", "input_schema", "outputSchema", "annotations", "properties", "items"];
const LISTS_OF_STRUCTURES: [&str; 4] = ["tools", "properties", "anyOf", "oneOf"];
/// The keys under which any string may stand.
const DATA: [&str; 6] = ["description", "title", "default", "examples", "const", "_meta"];

#[derive(Clone, Copy, PartialEq)]
pub enum Log {
    /// Claude Desktop's, which is known to take the middle out of long messages.
    Shortening,
    Other,
}

/// The log whose prefix the text ends with: a line that starts with a time stamp or a tag in brackets.
pub fn log_before(before: &str) -> Option<Log> {
    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(200))..];
    let prefix = near.rsplit('\n').next()?.trim();
    let is_log = prefix.starts_with(|c: char| c.is_ascii_digit() || c == '[')
        && prefix.len() > 5
        && !prefix.ends_with(['}', ',']);
    if prefix.ends_with("Message from server:") { Some(Log::Shortening) } else { is_log.then_some(Log::Other) }
}

/// The first marker that a logger left in place of text. What remains can still be valid JSON.
pub fn shortened(value: &str, is_in_log: bool) -> Option<usize> {
    memmem::find_iter(value.as_bytes(), "truncated").find_map(|at| log_marker(value, at, is_in_log))
}

/// Where PowerShell's `ConvertTo-Json` first wrote a string for a value below its `-Depth`.
pub fn flattened(root: Node, written: &str) -> Option<usize> {
    ["\"@{", "\"System."].iter().find_map(|sign| memmem::find(written.as_bytes(), sign.as_bytes()))?;
    let is_stand_in = |text: &str| {
        (text.starts_with("@{") && text.ends_with('}') && (text.contains('=') || text.len() == 3))
            || text.starts_with("System.Collections.")
            || text == "System.Object[]"
    };
    let is_under = |node: Node, keys: &[&str]| node.key().is_some_and(|key| keys.contains(&key));
    let is_structure = |node: &Node| {
        let is_listed = node.parent().is_some_and(|parent| is_under(parent, &LISTS_OF_STRUCTURES));
        let is_data = std::iter::successors(Some(*node), |node| node.parent()).any(|node| is_under(node, &DATA));
        (is_under(*node, &STRUCTURES) || is_listed) && !is_data
    };
    let mut stand_ins = root.descendants().filter(|node| node.as_str().is_some_and(is_stand_in));
    Some(stand_ins.find(is_structure)?.span().start)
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
