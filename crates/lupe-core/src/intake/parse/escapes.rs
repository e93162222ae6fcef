//! The backslash escapes of JSON, JavaScript and Python.

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Escape {
    Json,
    /// Of another notation, such as `\'` or `\xe9`.
    Foreign,
    /// Half a surrogate pair, which becomes U+FFFD.
    Lone,
    /// No notation knows it, so the backslash stands for itself.
    Unknown,
}

/// Reads the escape that `text` starts with: its character, its length and its kind.
pub fn escape(text: &str) -> (char, usize, Escape) {
    let json = |character| Some((character, 2, Escape::Json));
    let coded = |digits| Some((char::from_u32(hex(text, 2, digits)?)?, 2 + digits, Escape::Foreign));
    let known = match text[1..].chars().next() {
        Some(same @ ('"' | '\\' | '/')) => json(same),
        Some('n') => json('\n'),
        Some('t') => json('\t'),
        Some('r') => json('\r'),
        Some('b') => json('\u{8}'),
        Some('f') => json('\u{C}'),
        Some('u') if text[2..].starts_with('{') => braced(text),
        Some('u') => utf16(text),
        Some('x') => coded(2),
        Some('U') => coded(8),
        Some(same @ ('\'' | '`')) => Some((same, 2, Escape::Foreign)),
        // Only a straight quote needs escaping, so this was one before it was curled.
        Some(curly @ ('“' | '”' | '„')) => Some(('"', 1 + curly.len_utf8(), Escape::Foreign)),
        _ => None,
    };
    known.unwrap_or(('\\', 1, Escape::Unknown))
}

fn hex(text: &str, from: usize, digits: usize) -> Option<u32> {
    text.get(from..from + digits)?.chars().try_fold(0, |value, digit| Some(value << 4 | digit.to_digit(16)?))
}

fn utf16(text: &str) -> Option<(char, usize, Escape)> {
    let first = hex(text, 2, 4)? as u16;
    let second = text[6..].starts_with("\\u").then(|| hex(text, 8, 4)).flatten().unwrap_or(0) as u16;
    Some(match char::decode_utf16([first, second]).next()? {
        Ok(character) => (character, 6 * character.len_utf16(), Escape::Json),
        Err(_) => (char::REPLACEMENT_CHARACTER, 6, Escape::Lone),
    })
}

/// `\u{200b}`, as Rust and JavaScript write it.
fn braced(text: &str) -> Option<(char, usize, Escape)> {
    let digits = text.bytes().skip(3).take(7).position(|byte| byte == b'}').filter(|&digits| digits > 0)?;
    Some((char::from_u32(hex(text, 3, digits)?)?, digits + 4, Escape::Foreign))
}

/// Python prints bytes beyond ASCII one by one: `\xc3\xa9` is "é".
fn utf8(text: &str) -> Option<(char, usize, Escape)> {
    let byte =
        |index: usize| text.get(4 * index..).filter(|rest| rest.starts_with("\\x")).and_then(|rest| hex(rest, 2, 2));
    let length = (byte(0)? as u8).leading_ones() as usize;
    let bytes: Vec<u8> = (0..length).map(|index| Some(byte(index)? as u8)).collect::<Option<_>>()?;
    Some((str::from_utf8(&bytes).ok()?.chars().next()?, 4 * length, Escape::Foreign))
}

/// A part of a text with one layer of escapes taken off, which knows the way back.
pub struct Unescaped {
    pub text: String,
    /// After each escape: the offset here and the offset there.
    marks: Vec<(u32, u32)>,
}

impl Unescaped {
    /// Reads from `start` to the end of `source`, or to the first unescaped byte that `ends` it.
    pub fn read(source: &str, start: usize, ends: impl Fn(u8) -> bool) -> Self {
        let (mut text, mut marks, mut at) = (String::new(), vec![(0, start as u32)], start);
        loop {
            let rest = &source[at..];
            let plain = rest.bytes().position(|byte| byte == b'\\' || ends(byte)).unwrap_or(rest.len());
            text.push_str(&rest[..plain]);
            if !rest[plain..].starts_with('\\') {
                return Self { text, marks };
            }
            let (character, length, _) = utf8(&rest[plain..]).unwrap_or_else(|| escape(&rest[plain..]));
            text.push(character);
            at += plain + length;
            marks.push((text.len() as u32, at as u32));
        }
    }

    /// A part of `source` as it stands.
    pub fn verbatim(source: &str, part: std::ops::Range<usize>) -> Self {
        Self { marks: vec![(0, part.start as u32)], text: source[part].to_owned() }
    }

    /// Reads from `start` to the end of a CSV field, in which quotes are doubled.
    pub fn read_field(source: &str, start: usize) -> Self {
        let (mut text, mut marks, mut at) = (String::new(), vec![(0, start as u32)], start);
        loop {
            let rest = &source[at..];
            let plain = rest.find('"').unwrap_or(rest.len());
            text.push_str(&rest[..plain]);
            if !rest[plain..].starts_with("\"\"") {
                return Self { text, marks };
            }
            text.push('"');
            at += plain + 2;
            marks.push((text.len() as u32, at as u32));
        }
    }

    /// Where an offset of `text` lies in the source.
    pub fn place(&self, offset: usize) -> usize {
        let (here, there) = self.marks[self.marks.partition_point(|&(here, _)| here as usize <= offset) - 1];
        there as usize + offset - here as usize
    }
}
