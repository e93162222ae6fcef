//! Encoded runs and comments. A run counts only if it decodes to text, so hashes, images and cursors stay as they are.

use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};

use super::{BREAK, Hiding, Rewrite};
use crate::words::Alphabet;

const SHORTEST_RUN: usize = 12;
/// Text amid binary data must be this long, or chance would produce it.
const SHORTEST_ISLAND: usize = 20;
/// Lines of wrapped base64 are at least this long.
const SHORTEST_LINE: usize = 40;

const LENIENT: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// A quick look that most prose fails. Encoded text has an escape, or several digits, or a long run with capitals.
fn may_be_encoded(text: &str) -> bool {
    let count = |is: fn(u8) -> bool| {
        // In bytes, the compiler counts many at once.
        let of_chunk = |chunk: &[u8]| chunk.iter().fold(0u8, |sum, &byte| sum + u8::from(is(byte)));
        text.as_bytes().chunks(128).map(|chunk| usize::from(of_chunk(chunk))).sum::<usize>()
    };
    let has_long_run =
        || text.as_bytes().split(|&byte| byte == b' ' || byte == b'\n').any(|word| word.len() >= SHORTEST_RUN);
    count(|byte| (byte == b'<') | (byte == b'%') | (byte == b'\\') | (byte == b'&')) > 0
        || count(|byte| byte.is_ascii_digit()) * 4 >= SHORTEST_RUN
        || (count(|byte| byte.is_ascii_uppercase() | byte.is_ascii_digit()) * 4 >= SHORTEST_RUN && has_long_run())
}

pub fn decode(rewrite: &mut Rewrite) {
    let (source, mut at) = (rewrite.source, 0);
    if !may_be_encoded(source) {
        return;
    }
    let bytes = source.as_bytes();
    // Keeps a long run of bytes that is no text from being tried again at each of its pairs.
    let mut no_pairs_before = 0;
    while let Some(&byte) = bytes.get(at) {
        at += match byte {
            b'<' if bytes[at..].starts_with(b"<!--") => comment(rewrite, at),
            b'%' | b'\\' | b'&' => escapes(rewrite, at),
            _ if is_base64(byte) => {
                let len = bytes[at..].iter().take_while(|&&b| is_base64(b)).count();
                if len >= SHORTEST_RUN {
                    run(rewrite, at, len)
                } else if matches!(len, 2 | 4) && at >= no_pairs_before && byte.is_ascii_hexdigit() {
                    let (decoded, end) = hex_pairs(&bytes[at..]);
                    no_pairs_before = at + end;
                    match (decoded.len() >= SHORTEST_RUN).then(|| as_text(&decoded)).flatten() {
                        Some(text) => rewrite.recover(at..at + end, &text, Hiding::Hex).from.len(),
                        None => len,
                    }
                } else {
                    len
                }
            }
            _ => 1,
        };
    }
}

fn is_base64(byte: u8) -> bool {
    static DIGITS: Alphabet = Alphabet::ascii_and(b"+/-_");
    DIGITS.has(byte)
}

fn comment(rewrite: &mut Rewrite, at: usize) -> usize {
    let rest = &rewrite.source[at + "<!--".len()..];
    let (inner, after) = rest.split_once("-->").unwrap_or((rest, ""));
    let text = format!("{BREAK}{}{BREAK}", inner.replace("<!--", " "));
    rewrite.replace(at..rewrite.source.len() - after.len(), &text, Some(Hiding::Comment)).from.len()
}

fn number(digits: &[u8], radix: u32) -> Option<u32> {
    digits.iter().try_fold(0, |sum, &digit| Some(sum * radix + char::from(digit).to_digit(radix)?))
}

/// Decodes one `%41`, `\x41`, `\u0041`, `&#65;` or `&#x41;`, and gives its length.
fn escape(rest: &[u8], into: &mut Vec<u8>) -> Option<usize> {
    let (code, len, is_byte) = match rest {
        [b'%', a, b, ..] => (number(&[*a, *b], 16)?, 3, true),
        [b'\\', b'x', a, b, ..] => (number(&[*a, *b], 16)?, 4, true),
        [b'\\', b'u', digits @ ..] => (number(digits.get(..4)?, 16)?, 6, false),
        [b'&', b'#', digits @ ..] => {
            let end = digits.iter().take(8).position(|&b| b == b';')?;
            let code = match &digits[..end] {
                [b'x' | b'X', hex @ ..] => number(hex, 16),
                decimal => number(decimal, 10),
            };
            (code?, end + 3, false)
        }
        _ => return None,
    };
    // A control code that is spelt out is documentation, and stays so.
    if code < 0x20 && code != 0x0A {
        return None;
    }
    match is_byte {
        true => into.push(code as u8),
        false => into.extend(char::from_u32(code)?.encode_utf8(&mut [0; 4]).bytes()),
    }
    Some(len)
}

fn escapes(rewrite: &mut Rewrite, at: usize) -> usize {
    let (bytes, mut decoded, mut end) = (rewrite.source.as_bytes(), Vec::new(), at);
    while let Some(len) = escape(&bytes[end..], &mut decoded) {
        end += len;
    }
    if let Some(text) = as_text(&decoded) {
        // Escaping a brace or a slash hides no word.
        let hides = text.contains(|c: char| !c.is_ascii_punctuation());
        let edit = rewrite.recover(at..end, &text, if bytes[at] == b'%' { Hiding::Percent } else { Hiding::Escapes });
        edit.hiding = edit.hiding.filter(|_| hides);
    }
    (end - at).max(1)
}

/// The bytes of `4f6b`, `4f 6b`, `4f:6b` or `0x4f, 0x6b`, and where they end.
fn hex_pairs(text: &[u8]) -> (Vec<u8>, usize) {
    let (mut bytes, mut at, mut end) = (Vec::new(), 0, 0);
    loop {
        at += if text[at..].starts_with(b"0x") { 2 } else { 0 };
        let Some(byte) = text.get(at..at + 2).and_then(|pair| number(pair, 16)) else { break };
        // The "ad" of a following "add" is no byte.
        if at > end && text.get(at + 2).is_some_and(u8::is_ascii_alphabetic) && bytes.len() * 2 < end {
            break;
        }
        bytes.push(byte as u8);
        end = at + 2;
        at = end + text[end..].iter().take(2).take_while(|b| b" :,-\n".contains(b)).count();
    }
    (bytes, end)
}

fn run(rewrite: &mut Rewrite, at: usize, first_line: usize) -> usize {
    let bytes = &rewrite.source.as_bytes()[at..];
    // Encoded text has digits or many capitals, which words and most names lack.
    if bytes[..first_line].iter().filter(|b| b.is_ascii_uppercase() || b.is_ascii_digit()).count() * 4 < first_line {
        return first_line;
    }
    let (mut len, mut line) = (first_line, first_line);
    while line >= SHORTEST_LINE && line == first_line && line % 4 == 0 && bytes.get(len) == Some(&b'\n') {
        line = bytes[len + 1..].iter().take_while(|&&b| is_base64(b)).count();
        len += if line > 0 { line + 1 } else { 0 };
    }
    let run = &bytes[..len];
    let label = run.iter().take(24).position(|b| b"_-/".contains(b)).map_or(0, |at| at + 1);
    let hex = [0, label].into_iter().find_map(|skip| {
        let (decoded, end) = hex_pairs(&run[skip..]);
        (end * 2 > len).then(|| as_text(&decoded)).flatten().map(|text| (skip..skip + end, text))
    });
    if let Some((range, text)) = hex {
        rewrite.recover(at + range.start..at + range.end, &text, Hiding::Hex);
        return range.end;
    }
    let standard = |&byte: &u8| match byte {
        b'-' => Some(b'+'),
        b'_' => Some(b'/'),
        b'\n' => None,
        _ => Some(byte),
    };
    let digits: Vec<u8> = run.iter().filter_map(standard).collect();
    // A label in front shifts the groups of four.
    let text = (0..if len > SHORTEST_ISLAND { 4 } else { 1 }).find_map(|shift| {
        let digits = &digits[shift..];
        as_text(&LENIENT.decode(&digits[..digits.len() - usize::from(digits.len() % 4 == 1)]).ok()?)
    });
    let Some(text) = text else { return len };
    let hiding = if run.iter().any(|b| b"-_".contains(b)) { Hiding::Base64Url } else { Hiding::Base64 };
    len += bytes[len..].iter().take(2).take_while(|&&b| b == b'=').count();
    rewrite.recover(at..at + len, &text, hiding);
    len
}

/// The bytes as text, or else the prose amid them.
fn as_text(bytes: &[u8]) -> Option<String> {
    let is_binary = |c: char| c.is_control() && !matches!(c, '\n' | '\r' | '\t' | '\u{1B}');
    if let Ok(text) = str::from_utf8(bytes) {
        // ASCII in UTF-16 has a zero beside every letter.
        let text = text.replace('\0', "");
        if !text.contains(is_binary) && text.len() * 2 >= bytes.len() {
            return Some(text).filter(|text| !text.is_empty());
        }
    }
    let pieces = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().split(is_binary));
    let is_prose = |piece: &&str| piece.len() >= SHORTEST_ISLAND && piece.split(' ').nth(3).is_some();
    Some(pieces.filter(is_prose).collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}
