//! Undoes the line breaks that a terminal puts into a long string.

use super::parse::Unescaped;

pub struct Rejoined {
    pub text: String,
    /// A break stood between two letters, so nothing tells whether the author typed it.
    pub was_inside_word: bool,
}

/// The string that `written` spells, quotes included, without its raw line breaks. `None` if it has none.
pub fn rejoin(written: &str) -> Option<Rejoined> {
    let quote = written.bytes().next().filter(|quote| matches!(quote, b'"' | b'\''))?;
    let read = |written: &str| Unescaped::read(written, 1, |byte| byte == quote).text;
    let is_frame = |c: char| matches!(c, '│' | '┃' | '║');
    let (mut joined, mut was_inside_word) = (String::new(), false);
    for line in written.split(['\n', '\r']).filter(|line| !line.is_empty()) {
        // One space may be the text's own. More are padding or indentation.
        let start = line.trim_start_matches(|c| c == ' ' || is_frame(c));
        let line = if line.len() - start.len() > 1 { start } else { line };
        let end = line.trim_end_matches(|c| c == ' ' || is_frame(c));
        let line = if line.len() - end.len() > 1 { end } else { line };
        was_inside_word |= joined.ends_with(char::is_alphanumeric) && line.starts_with(char::is_alphanumeric);
        joined.push_str(line);
    }
    let text = read(&joined);
    (written.contains(['\n', '\r']) && text != read(written)).then_some(Rejoined { text, was_inside_word })
}
