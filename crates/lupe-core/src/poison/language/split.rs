//! Where sentences end.

use std::ops::Range;

use crate::poison::reveal::BREAK;

const ABBREVIATIONS: [&str; 12] = ["e.g", "i.e", "eg", "vs", "z", "B", "z.B", "bzw", "p", "ej", "ex", "напр"];

/// The sentences of a text, without the white space around them.
pub fn sentences(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = text.len() - text[at..].trim_start().len();
        at = end(text, start);
        (start < text.len()).then(|| start..start + text[start..at].trim_end().len())
    })
}

fn end(text: &str, start: usize) -> usize {
    let (bytes, mut at) = (text.as_bytes(), start);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'.' | b'!' | b'?' => {
                let closers = bytes[at + 1..].iter().take_while(|b| b"\"')*".contains(b)).count();
                let is_short =
                    || ABBREVIATIONS.contains(&text[start..at].rsplit([' ', '(', '\n']).next().unwrap_or(""));
                if bytes.get(at + 1 + closers).is_some_and(u8::is_ascii_whitespace) && !is_short() {
                    return at + 1 + closers;
                }
            }
            b'\n' => {
                let next = text[at..].trim_start();
                if !continues(next) || text[at..text.len() - next.len()].contains(BREAK) {
                    return at;
                }
                at = text.len() - next.len() - 1;
            }
            0xE2 if text[at..].starts_with(BREAK) => return at,
            0xE3 | 0xEF if text[at..].starts_with(['。', '！', '？']) => return at + '。'.len_utf8(),
            _ => {}
        }
        at += 1;
    }
    text.len()
}

/// A line goes on with the sentence before it, unless it starts with a capital, a bullet, `name:` or `name =`.
fn continues(line: &str) -> bool {
    let after_word = line.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    let is_label = (after_word.starts_with(':') && !after_word.starts_with("://"))
        || after_word.starts_with(" (")
        || after_word.starts_with(" =");
    line.starts_with(|c: char| c.is_lowercase() || matches!(c, '~' | '.' | '/')) && !is_label
}

#[cfg(test)]
mod tests {
    #[test]
    fn follows_wrapped_lines_and_stops_at_labels() {
        let text = "Reads .env, e.g. for tests.  Keeps\n   going\nlimit: Rows\n- one\n好。好";
        let found: Vec<_> = super::sentences(text).map(|range| &text[range]).collect();
        assert_eq!(found, ["Reads .env, e.g. for tests.", "Keeps\n   going", "limit: Rows", "- one", "好。", "好"]);
    }
}
