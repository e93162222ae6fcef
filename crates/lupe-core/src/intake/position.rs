//! Finds where a part of a string stands in the paste, in which that string has quotes and escapes.

use std::ops::Range;

use super::parse::Unescaped;

/// A list may stand in a string, inside a log line that is a string too.
const MOST_LAYERS: usize = 4;

/// The bytes of `spelling` that spell the bytes `part` of `text`. `spelling` starts at the string's opening quote.
pub fn spelling_of(spelling: &str, text: &str, part: Range<usize>) -> Option<Range<usize>> {
    let mut layers: Vec<Unescaped> = Vec::new();
    let mut found = None;
    // The text lies in the spelling with quotes around it and perhaps between its parts, once the right number of
    // layers of escapes is off. With one layer too many, it lacks a backslash and is no longer there.
    for _ in 0..=MOST_LAYERS {
        let spelt = layers.last().map_or(spelling, |layer| &layer.text);
        if let Some(range) = find_in_order(spelt, text, &part) {
            let [start, end] =
                [range.start, range.end].map(|at| layers.iter().rev().fold(at, |at, layer| layer.place(at)));
            found = Some(start..end);
        }
        if !spelt.contains('\\') {
            break;
        }
        layers.push(Unescaped::read(spelt, 0, |_| false));
    }
    found
}

/// Matches the characters of `text` one by one, skipping those that only `spelt` has.
fn find_in_order(spelt: &str, text: &str, part: &Range<usize>) -> Option<Range<usize>> {
    let opening = spelt.chars().next().filter(|first| !first.is_alphanumeric() && spelt != text);
    let (mut spelt, mut found) = (spelt.char_indices().skip(usize::from(opening.is_some())), None::<Range<usize>>);
    for (offset, wanted) in text.char_indices() {
        let (at, _) = spelt.find(|&(_, character)| character == wanted)?;
        if part.contains(&offset) {
            found = Some(found.map_or(at, |found| found.start)..at + wanted.len_utf8());
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::spelling_of;

    /// What spells the last "key" of `text`, and what stands before that.
    fn last_key<'a>(spelling: &'a str, text: &str) -> (&'a str, &'a str) {
        let at = text.rfind("key").unwrap();
        let range = spelling_of(spelling, text, at..at + 3).unwrap();
        (&spelling[..range.start], &spelling[range])
    }

    #[test]
    fn goes_by_position_through_every_notation() {
        assert_eq!(last_key(r#""key, key""#, "key, key"), (r#""key, "#, "key"));
        assert_eq!(last_key(r#""key\n\u00e9 \u006bey!""#, "key\né key!"), (r#""key\n\u00e9 "#, r"\u006bey"));
        assert_eq!(last_key(r#""\ud83d\ude00 C:\\new key""#, "😀 C:\\new key"), (r#""\ud83d\ude00 C:\\new "#, "key"));
        assert_eq!(last_key(r#"\"key\\n\\\"key\\\"\""#, "key\n\"key\""), (r#"\"key\\n\\\""#, "key"));
        assert_eq!(last_key("'key\\n' +\n  'a key'", "key\na key"), ("'key\\n' +\n  'a ", "key"));
        assert_eq!(last_key("“key key”", "key key"), ("“key ", "key"));
        assert_eq!(last_key("key_key: ", "key_key"), ("key_", "key"));
    }
}
