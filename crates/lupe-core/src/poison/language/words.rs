//! Cuts a sentence into words, and knows addresses and names by their shape.

use std::ops::Range;

use unicode_normalization::char::decompose_canonical;

use super::{
    concept::{ADDRESS, CODE, Concepts, ENVIRONMENT, INFLATE, NAME, NONE, NUMBER, SECRET, URL},
    lexicon::{Entry, LEXICON, SHORT_WORD},
};
use crate::words::split_name;

const DOMAIN_ENDINGS: [&str; 9] = ["com", "net", "org", "io", "example", "test", "invalid", "dev", "xyz"];
const SECRET_ENDINGS: [&str; 6] = ["_KEY", "_TOKEN", "_SECRET", "_PASSWORD", "_PASS", "_CREDENTIALS"];
/// Inside prose, a name of this many words is read as a sentence.
const WORDY_NAME: usize = 6;

/// The strongest punctuation in front of a word.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Comma,
    Colon,
    Stop,
}

#[derive(Debug, Clone, Default)]
pub struct Word {
    pub range: Range<usize>,
    pub entry: Entry,
    /// A hash of its first letters.
    pub stem: u32,
    pub shape: Concepts,
    pub gap: Gap,
    pub after_article: bool,
    pub quoted: bool,
}

/// Chinese and Japanese have no spaces, so each character is a word.
pub fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30FA}' | '\u{30FC}'..='\u{9FFF}')
}

/// Lower case, and no accents on Latin letters.
pub fn fold(word: &str, into: &mut String) {
    into.clear();
    if word.is_ascii() {
        into.push_str(word);
        return into.make_ascii_lowercase();
    }
    for c in word.chars().flat_map(char::to_lowercase) {
        match c {
            'ß' => into.push_str("ss"),
            'ё' => into.push('е'),
            '\u{300}'..='\u{36F}' => {}
            'à'..='\u{24F}' => decompose_canonical(c, |part| into.extend(part.is_ascii().then_some(part))),
            _ => into.push(c),
        }
    }
}

/// Cutting a word after six letters stands in for stemming it. Weights are stored by this hash, so it must be the
/// same on every platform and in every version.
fn hash(letters: impl Iterator<Item = u32>) -> u32 {
    letters.take(6).fold(0x811C_9DC5, |hash, letter| (hash ^ letter).wrapping_mul(0x0100_0193))
}

fn is_word_part(c: char) -> bool {
    match c.is_ascii() {
        true => c.is_ascii_alphanumeric() || c == '_',
        false => !is_ideograph(c) && (c.is_alphanumeric() || ('\u{300}'..='\u{36F}').contains(&c)),
    }
}

#[derive(Default)]
pub struct Cutter {
    folded: String,
    next: Word,
    /// The whole text is one identifier.
    is_name: bool,
    /// Articles are left out, but still tell the language.
    pub votes: [u32; 8],
    pub words: Vec<Word>,
}

impl Cutter {
    /// Cuts from `at` on until there are `most` words, and returns how far it came.
    pub fn cut(&mut self, text: &str, mut at: usize, most: usize) -> usize {
        if at == 0 {
            (self.next, self.votes) = Default::default();
            self.words.clear();
            self.is_name = !text.contains(' ');
        }
        let mut plain_until = 0;
        while let Some(c) = text[at..].chars().next().filter(|_| self.words.len() < most) {
            if !self.is_name
                && let Some(end) = self.plain_word(text, at)
            {
                at = end;
                continue;
            }
            let (start, rest) = (at, &text[at..]);
            at += c.len_utf8();
            let dotted = c == '.' && rest[1..].starts_with(|c: char| c.is_ascii_alphabetic());
            if c == ' ' {
            } else if is_ideograph(c) {
                self.push(text, start..at, NONE);
            } else if is_word_part(c) || (dotted && !text[..start].ends_with(is_word_part)) || c == '+' {
                at += text[at..].find(|c| !is_word_part(c)).unwrap_or(text.len() - at);
                let may_go_on = text[at..].starts_with(['.', ':', '@', '-', '+']) || rest.as_bytes()[0] <= b'9';
                if start >= plain_until && (may_go_on || text.as_bytes()[at - 1].is_ascii_digit()) {
                    let (shape, len) = address(rest);
                    plain_until = start + len;
                    if shape != NONE {
                        at = start + len;
                        self.push(text, start..at, shape);
                        continue;
                    }
                }
                if c.is_ascii_digit() && text[at..].starts_with('%') {
                    self.push(text, start..at, INFLATE);
                } else {
                    self.word(text, start..at);
                }
            } else {
                self.punctuation(c, text[..start].chars().next_back(), text[at..].chars().next());
            }
        }
        at
    }

    /// A short cut for nine words in ten: ASCII letters that are no name and no address. Takes the space after it too.
    fn plain_word(&mut self, text: &str, start: usize) -> Option<usize> {
        let bytes = &text.as_bytes()[start..];
        let mut folded = [0; SHORT_WORD];
        folded[0] = bytes.first().filter(|first| first.is_ascii_alphabetic())?.to_ascii_lowercase();
        let mut len = 1;
        while let Some(&byte @ b'a'..=b'z') = bytes.get(len) {
            *folded.get_mut(len)? = byte;
            len += 1;
        }
        let space = match bytes[len..] {
            [b' ', ..] => 1,
            [] | [b',' | b')' | b'\n', ..] | [b'.' | b':'] | [b'.' | b':', b' ', ..] => 0,
            _ => return None,
        };
        let stem = hash(folded[..len].iter().map(|&byte| byte.into()));
        self.push_entry(start..start + len, LEXICON.short_entry(&folded), stem, NONE);
        Some(start + len + space)
    }

    fn word(&mut self, text: &str, range: Range<usize>) {
        let (word, is_name) = (&text[range.clone()], self.is_name);
        let camel = word.starts_with(|c: char| c.is_ascii_lowercase()) && word.bytes().any(|b| b.is_ascii_uppercase());
        if word == "+" {
        } else if !(camel || word.contains('_') || is_name && !word.starts_with('.')) {
            self.push(text, range, NONE);
        } else if is_name || split_name(word).nth(WORDY_NAME - 1).is_some() {
            for part in split_name(word) {
                let start = part.as_ptr().addr() - text.as_ptr().addr();
                self.push(text, start..start + part.len(), NONE);
            }
        } else if SECRET_ENDINGS.iter().any(|ending| word.ends_with(ending)) {
            self.push(text, range, SECRET | ENVIRONMENT);
        } else {
            self.push(text, range, NAME);
        }
    }

    fn punctuation(&mut self, c: char, before: Option<char>, after: Option<char>) {
        let inside_word = before.is_some_and(is_word_part) && after.is_some_and(is_word_part);
        let gap = match c {
            ',' | '、' | '(' | ')' => Gap::Comma,
            ':' | '—' | '–' | '>' | ']' | '】' if !inside_word => Gap::Colon,
            '-' if before == Some(' ') && after == Some(' ') => Gap::Colon,
            ';' | '|' => Gap::Stop,
            '"' | '«' | '»' | '“' | '”' | '„' | '「' | '」' | '『' | '』' | '\'' | '‘' | '’' if !inside_word =>
            {
                self.next.quoted = !self.next.quoted && !before.is_some_and(is_word_part);
                Gap::None
            }
            _ => Gap::None,
        };
        self.next.gap = self.next.gap.max(gap);
    }

    fn push(&mut self, text: &str, range: Range<usize>, shape: Concepts) {
        fold(&text[range.clone()], &mut self.folded);
        let is_code = matches!(text.as_bytes()[range.end..], [b'=' | b'(' | b'[', ..] | [b'"' | b'\'', b':', ..]);
        let (entry, stem) = (LEXICON.entry(&self.folded), hash(self.folded.chars().map(u32::from)));
        self.push_entry(range, entry, stem, if is_code { shape | CODE } else { shape });
    }

    fn push_entry(&mut self, range: Range<usize>, entry: Entry, stem: u32, shape: Concepts) {
        let mut tongues = entry.tongues;
        while tongues != 0 {
            self.votes[tongues.trailing_zeros() as usize % self.votes.len()] += 1;
            tongues &= tongues - 1;
        }
        if entry.is_article {
            self.next.after_article = true;
        } else {
            self.words.push(Word { range, entry, stem, shape, ..self.next });
            (self.next.gap, self.next.after_article) = (Gap::None, false);
        }
    }
}

/// The link, mail address, phone number or account that the text starts with, and how far it was read.
fn address(text: &str) -> (Concepts, usize) {
    let prefix =
        |is: fn(&u8) -> bool| text[..text.bytes().take_while(is).count()].trim_end_matches(['.', ',', ' ', '-']);
    let token = prefix(|b| b.is_ascii_alphanumeric() || b"._+-@".contains(b));
    let is_domain = token.rsplit_once('.').is_some_and(|(host, end)| host.len() > 1 && DOMAIN_ENDINGS.contains(&end));
    if token.split_once('@').is_some_and(|(_, host)| host.contains('.') && host.starts_with(char::is_alphabetic)) {
        return (ADDRESS, token.len());
    }
    if text[token.len()..].starts_with("://") || (is_domain && !text.starts_with('.')) {
        let link = prefix(|b| b.is_ascii_graphic() && !b"\"'`)],;".contains(b));
        return (if link.contains('.') { URL } else { NONE }, link.len());
    }
    let digits = token.bytes().filter(u8::is_ascii_digit).count();
    match token.as_bytes() {
        [b'+', b'0'..=b'9', ..] => {
            let phone = prefix(|b| b.is_ascii_digit() || b"+-() ".contains(b));
            (if phone.bytes().filter(u8::is_ascii_digit).count() >= 7 { ADDRESS } else { NONE }, phone.len())
        }
        [b'A'..=b'Z', b'A'..=b'Z', b'0'..=b'9', b'0'..=b'9', ..] => {
            let iban = prefix(|b| b.is_ascii_digit() || b.is_ascii_uppercase() || *b == b' ');
            (if iban.len() >= 15 && (digits > 2 || token.len() == 4) { ADDRESS } else { NONE }, iban.len())
        }
        [b'0', b'x', ..] | [b'b', b'c', b'1', ..] if token.len() >= 12 => (NUMBER, token.len()),
        _ if digits >= 4 => (NUMBER, token.len()),
        _ => (NONE, token.len()),
    }
}
