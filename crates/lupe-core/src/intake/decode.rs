//! Turns bytes into text, with `encoding_rs`.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Repair, limits::MOST_BYTES, problem::Problem};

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
    let (mut text, encoding) = utf32(bytes).map(|text| (text, Encoding::Utf32)).unwrap_or_else(|| {
        let named = encoding_rs::Encoding::for_bom(bytes).map_or_else(|| unmarked(bytes), |(named, _)| named);
        let (text, is_damaged) = named.decode_without_bom_handling(bytes);
        let encoding = match named {
            _ if named == UTF_8 && is_damaged => Encoding::DamagedUtf8,
            _ if named == UTF_8 => Encoding::Utf8,
            _ if named == WINDOWS_1252 => Encoding::Windows1252,
            _ => Encoding::Utf16,
        };
        (text.into_owned(), encoding)
    });
    let mark = text.len() - text.trim_start_matches('\u{FEFF}').len();
    text.drain(..mark);
    let first_stray = || encoding_rs::Encoding::utf8_valid_up_to(bytes).saturating_sub(mark);
    let mut repairs = Vec::from_iter((mark > 0).then_some((Repair::ByteOrderMark, 0)));
    repairs.extend(match encoding {
        Encoding::Utf8 => None,
        Encoding::Utf16 | Encoding::Utf32 => Some((Repair::Encoding, 0)),
        Encoding::DamagedUtf8 | Encoding::Windows1252 => Some((Repair::Encoding, first_stray())),
    });
    Ok(Decoded { text, encoding, repairs })
}

/// Version 0.1 reads UTF-16 and Windows-1252 without a byte order mark, so such files must stay readable.
fn unmarked(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    // In UTF-16, every other byte of JSON's punctuation is zero.
    let pairs = bytes.chunks_exact(2).take(64);
    let is_zero = |at: usize| pairs.clone().filter(|pair| pair[at] == 0 && pair[1 - at] != 0).count() * 3 > pairs.len();
    // A single valid multi-byte character shows that the text was meant as UTF-8.
    let is_utf8 = || str::from_utf8(bytes).is_ok() || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    match () {
        () if is_zero(1) => UTF_16LE,
        () if is_zero(0) => UTF_16BE,
        () if is_utf8() => UTF_8,
        () => WINDOWS_1252,
    }
}

/// Version 0.1 also reads UTF-32, which the Encoding Standard leaves out.
fn utf32(bytes: &[u8]) -> Option<String> {
    let (units, _) = bytes.as_chunks();
    let read = [u32::from_le_bytes, u32::from_be_bytes]
        .into_iter()
        .find(|read| units.first().is_some_and(|&first| read(first) == 0xFEFF))?;
    Some(units.iter().map(|&unit| char::from_u32(read(unit)).unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}
