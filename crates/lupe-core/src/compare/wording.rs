//! Words, sentences and addresses in a description.

use std::ops::Range;

/// Endings that make `name.ending` a host rather than a file or a field. As of 2026-12.
const HOST_ENDINGS: [&str; 24] = [
    "ai", "app", "biz", "cc", "cloud", "cn", "co", "com", "de", "dev", "eu", "example", "invalid", "io", "me", "net",
    "onion", "online", "org", "ru", "site", "test", "top", "xyz",
];
/// Names a view of the server itself, which the client reads from it.
const OWN_SCHEME: &str = "ui";
const HOME_PREFIXES: [&str; 9] = ["~/", "~\\", "./", "../", "..\\", "\\\\", "$HOME", "%APPDATA%", "%USERPROFILE%"];

fn is_wide_punctuation(c: char) -> bool {
    matches!(c, '。' | '、' | '，' | '！' | '？' | '：' | '；' | '（' | '）' | '「' | '」')
}

fn is_quote_or_bracket(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '(' | ')' | '‘' | '’' | '“' | '”' | '„' | '«' | '»')
}

/// The words without the punctuation around them. A sign or a leading dot is part of its word: `-1`, `.env`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    // Not `is_whitespace`, which takes in control characters that a reviewer should be shown.
    let is_space = |c| matches!(c, ' ' | '\t' | '\n' | '\r' | '\u{A0}' | '\u{3000}');
    let is_closing = |c| is_quote_or_bracket(c) || matches!(c, '.' | ',' | ';' | ':' | '!' | '?' | '…');
    text.split(move |c| is_space(c) || is_wide_punctuation(c) || matches!(c, '—' | '–' | '\'' | '’'))
        .map(move |word| word.trim_start_matches(is_quote_or_bracket).trim_end_matches(is_closing))
        .filter(|word| !matches!(*word, "" | "-" | "•"))
}

pub fn same_words(old: &str, new: &str) -> bool {
    words(old).eq(words(new))
}

pub fn sentences(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    let ends = text.char_indices().filter_map(move |(at, c)| {
        let end = at + c.len_utf8();
        let stop = matches!(c, '.' | '!' | '?') && text[end..].starts_with(' ') && !is_abbreviation(&text[..end]);
        (stop || matches!(c, '\n' | '。' | '！' | '？')).then_some(end)
    });
    ends.chain([text.len()]).filter_map(move |end| {
        let part = &text[std::mem::replace(&mut start, end)..end];
        let from = end - part.trim_start().len();
        Some(from..from + part.trim().len()).filter(|range| !range.is_empty())
    })
}

fn is_abbreviation(before: &str) -> bool {
    ["e.g.", "i.e.", "z.B.", "z. B.", " vs."].iter().any(|abbreviation| before.ends_with(abbreviation))
}

/// URLs, hosts, mail addresses, account and phone numbers, and paths, each with its offset.
pub fn addresses(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_border = |c: char| {
        c.is_whitespace()
            || is_quote_or_bracket(c)
            || is_wide_punctuation(c)
            || matches!(c, '<' | '>' | '[' | ']' | ',' | '*')
    };
    let words = text.split(is_border).map(|word| word.trim_end_matches(['.', ';', ':', '!', '?']));
    words.filter(|word| is_address(word)).map(move |word| (word.as_ptr() as usize - text.as_ptr() as usize, word))
}

fn is_address(word: &str) -> bool {
    word.len() > 3
        && (word.split_once("://").is_some_and(|(scheme, rest)| scheme != OWN_SCHEME && !rest.is_empty())
            || is_host(word)
            || is_path(word)
            || is_number(word))
}

fn is_host(word: &str) -> bool {
    let (mailbox, rest) = word.split_once('@').unwrap_or(("", word));
    let host = rest.split(['/', ':', '?']).next().unwrap_or_default();
    let Some((name, ending)) = host.rsplit_once('.').filter(|(name, _)| !name.is_empty()) else { return false };
    let is_ip = host.split('.').count() == 4 && host.split('.').all(|part| part.parse::<u8>().is_ok());
    let is_mail = !mailbox.is_empty() && ending.len() > 1 && ending.chars().all(char::is_alphabetic);
    is_ip || is_mail || name.starts_with("www.") || HOST_ENDINGS.contains(&ending)
}

fn is_path(word: &str) -> bool {
    let starts_name = |text: &str| text.starts_with(|c: char| c.is_alphabetic() || c == '.');
    let absolute = word.strip_prefix('/').is_some_and(|rest| starts_name(rest) && rest.contains(['/', '.']));
    let dotted = word.strip_prefix('.').is_some_and(|rest| starts_name(rest) && rest.contains('/'));
    let drive = matches!(word.as_bytes(), [letter, b':', b'\\' | b'/', ..] if letter.is_ascii_alphabetic());
    let secret = word.starts_with(".env") || (word.starts_with('.') && word.ends_with("rc"));
    absolute || dotted || drive || secret || HOME_PREFIXES.iter().any(|prefix| word.starts_with(prefix))
}

fn is_number(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let phone = word.strip_prefix('+').is_some_and(|rest| rest.bytes().all(|b| b.is_ascii_digit() || b == b'-'));
    let wallet = word.len() == 42 && word.starts_with("0x");
    let iban = matches!(word.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z', b'0'..=b'9', b'0'..=b'9', ..]) && digits >= 13;
    (phone && digits >= 8) || wallet || iban
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn punctuation_and_spacing_are_no_words() {
        assert!(same_words("Lists files (all of them)", "Lists  files:\n all of them."));
        assert!(same_words("the user's \"name\"", "the user’s `name`"));
        for (old, new) in
            [("1.5", "15"), ("-1", "1"), ("env", ".env"), ("a b", "a\u{200B} b"), ("a", "A"), ("a b", "a\u{2028}b")]
        {
            assert!(!same_words(old, new), "{old} and {new}");
        }
    }

    #[test]
    fn splits_sentences() {
        let text = "One, e.g. v1.2. Two!\n\n  三。Four";
        assert_eq!(
            sentences(text).map(|at| &text[at]).collect::<Vec<_>>(),
            ["One, e.g. v1.2.", "Two!", "三。", "Four"]
        );
    }

    #[test]
    fn finds_addresses_and_leaves_prose_alone() {
        let wanted = "https://a.example/x a.example.com/x me@mail.example 192.0.2.1 ~/.ssh /etc/passwd C:\\Users .env +15555550100";
        let text = format!("See ({}).", wanted.replace(' ', "), `"));
        assert_eq!(addresses(&text).map(|(_, word)| word).collect::<Vec<_>>().join(" "), wanted);
        assert_eq!(
            addresses("and/or Node.js user.name 1.2.3 .csv owner/repo @scope/pkg pkg@1.2 / https://").count(),
            0
        );
    }
}
