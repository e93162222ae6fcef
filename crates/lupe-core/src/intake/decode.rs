//! Turns bytes into text.

use super::{Repair, limits::MOST_BYTES, problem::Problem};

/// What Windows-1252 has at 0x80 to 0x9F. The rest of it is Latin-1.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8D}', 'Ž', '\u{8F}', '\u{90}', '‘', '’',
    '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9D}', 'ž', 'Ÿ',
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    /// UTF-8 with some bytes that are not.
    DamagedUtf8,
    Utf16,
    Utf32,
    Windows1252,
}

pub struct Decoded {
    pub text: String,
    pub encoding: Encoding,
    pub repairs: Vec<(Repair, usize)>,
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Problem> {
    if bytes.len() > MOST_BYTES {
        return Err(Problem::TooLarge);
    }
    let (mut text, encoding, at) = match bytes {
        [0xFF, 0xFE, 0, 0, ..] => (utf32(bytes, u32::from_le_bytes), Encoding::Utf32, 0),
        [0, 0, 0xFE, 0xFF, ..] => (utf32(bytes, u32::from_be_bytes), Encoding::Utf32, 0),
        _ if bytes.starts_with(&[0xFF, 0xFE]) || mostly_zero(bytes, 1) => {
            (utf16(bytes, u16::from_le_bytes), Encoding::Utf16, 0)
        }
        _ if bytes.starts_with(&[0xFE, 0xFF]) || mostly_zero(bytes, 0) => {
            (utf16(bytes, u16::from_be_bytes), Encoding::Utf16, 0)
        }
        _ => eight_bit(bytes),
    };
    let mark = text.len() - text.trim_start_matches('\u{FEFF}').len();
    text.drain(..mark);
    let mut repairs = Vec::new();
    repairs.extend((mark > 0).then_some((Repair::ByteOrderMark, 0)));
    repairs.extend((encoding != Encoding::Utf8).then_some((Repair::Encoding, at.saturating_sub(mark))));
    Ok(Decoded { text, encoding, repairs })
}

/// In UTF-16 without a mark, every other byte of JSON's punctuation is zero.
fn mostly_zero(bytes: &[u8], half: usize) -> bool {
    let pairs = bytes.chunks_exact(2).take(64);
    let total = pairs.len();
    pairs.filter(|pair| pair[half] == 0 && pair[1 - half] != 0).count() * 3 > total
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    bytes.as_chunks().0.iter().map(|&four| char::from_u32(unit(four)).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// A single valid multi-byte character shows that the text was meant as UTF-8.
fn eight_bit(bytes: &[u8]) -> (String, Encoding, usize) {
    let at = match str::from_utf8(bytes) {
        Ok(text) => return (text.to_owned(), Encoding::Utf8, 0),
        Err(error) => error.valid_up_to(),
    };
    if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) {
        return (String::from_utf8_lossy(bytes).into_owned(), Encoding::DamagedUtf8, at);
    }
    let letter = |&byte: &u8| WINDOWS_1252.get(usize::from(byte.wrapping_sub(0x80))).copied().unwrap_or(byte.into());
    (bytes.iter().map(letter).collect(), Encoding::Windows1252, at)
}
