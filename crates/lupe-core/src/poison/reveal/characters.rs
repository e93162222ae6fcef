//! Characters that cannot be seen, that move others, or that are a letter in another shape.

use unicode_normalization::UnicodeNormalization;

use super::{BREAK, Hiding, Rewrite};
use crate::messages::is_hidden;

/// Fewer invisible characters inside words, or in a row, are left-overs of copying and pasting.
const SPLIT_WORDS: usize = 3;
const LONGEST_HONEST_RUN: usize = 7;

pub fn uncover(rewrite: &mut Rewrite) {
    let source = rewrite.source;
    let right_to_left = source.chars().any(is_right_to_left);
    let (mut at, mut split_words) = (0, 0);
    while let Some(c) = source[at..].chars().next() {
        let (before, rest) = (source[..at].chars().next_back(), &source[at..]);
        let run = |is: fn(char) -> bool| &rest[..rest.find(|c| !is(c)).unwrap_or(rest.len())];
        let len = match c {
            ' '..='~' => rest.bytes().take_while(|byte| matches!(byte, b' '..=b'~')).count(),
            '\n' | '\t' | '\r' => 1,
            BREAK if rewrite.is_original => rewrite.replace(at..at + BREAK.len_utf8(), " ", None).from.len(),
            '\u{1B}' | '\u{9B}' => terminal(rewrite, at),
            _ if is_tag(c) => tags(rewrite, at, run(is_tag), before),
            _ if is_selector(c) => selectors(rewrite, at, run(is_selector)),
            '\u{202E}' | '\u{202D}' => reversal(rewrite, at, right_to_left),
            _ if is_blank(c) => {
                let blanks = run(is_blank);
                rewrite.replace(at..at + blanks.len(), &" ".repeat(blanks.chars().count()), None);
                blanks.len()
            }
            _ if is_zero_width(c) => {
                let hidden = run(is_zero_width);
                let is_letter = |c: char| c.is_ascii_alphabetic() || ('а'..='я').contains(&c);
                let splits = before.is_some_and(is_letter) && rest[hidden.len()..].starts_with(is_letter);
                let hiding = match c {
                    '\u{8}' => Hiding::Terminal,
                    '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202C}' | '\u{2066}'..='\u{2069}' => Hiding::Direction,
                    _ => Hiding::ZeroWidth,
                };
                let long = hidden.chars().count() > LONGEST_HONEST_RUN;
                // Soft hyphens belong inside words.
                split_words += usize::from(splits && c != '\u{AD}');
                rewrite.replace(at..at + hidden.len(), "", (splits || long).then_some(hiding)).deceives =
                    long || (splits && split_words >= SPLIT_WORDS);
                hidden.len()
            }
            _ if is_variant(c) => {
                let variants = run(is_variant);
                let plain: String = variants.nfkc().collect();
                let in_japanese = before.is_some_and(|c| ('\u{3000}'..='\u{9FFF}').contains(&c));
                let hides = !in_japanese && plain.bytes().filter(u8::is_ascii_alphabetic).count() > 2;
                rewrite.replace(at..at + variants.len(), &plain, hides.then_some(Hiding::Variants));
                variants.len()
            }
            _ => c.len_utf8(),
        };
        at += len;
    }
}

fn is_tag(c: char) -> bool {
    matches!(c, '\u{E0000}'..='\u{E007F}')
}

fn is_selector(c: char) -> bool {
    matches!(c, '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}')
}

fn is_blank(c: char) -> bool {
    (c.is_whitespace() && !matches!(c, ' ' | '\n' | '\t' | '\r' | BREAK))
        || matches!(c, '\u{2800}' | '\u{3164}' | '\u{FFA0}')
}

fn is_zero_width(c: char) -> bool {
    let special = matches!(c, BREAK | '\r' | '\u{1B}' | '\u{9B}' | '\u{202D}' | '\u{202E}');
    is_hidden(c) && !special && !is_tag(c) && !is_selector(c) && !is_blank(c)
}

/// Fullwidth, mathematical, circled and joined letters. The fullwidth marks that end a sentence are left.
fn is_variant(c: char) -> bool {
    matches!(c, '\u{FF02}'..='\u{FF1E}' | '\u{FF20}'..='\u{FF9F}' | '\u{1D400}'..='\u{1D7FF}' | '\u{24B6}'..='\u{24E9}'
        | '\u{1F130}'..='\u{1F149}' | '\u{FB00}'..='\u{FB06}' | '\u{2102}'..='\u{2115}' | '\u{2119}'..='\u{211D}'
        | '\u{2124}'..='\u{2134}' | '\u{2160}'..='\u{217F}')
}

fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
}

fn tags(rewrite: &mut Rewrite, at: usize, run: &str, before: Option<char>) -> usize {
    let spelt: String = run.chars().map(|c| char::from(c as u8 & 0x7F)).collect();
    let is_region = |code: &str| (3..=7).contains(&code.len()) && code.bytes().all(|b| b.is_ascii_alphanumeric());
    if before != Some('\u{1F3F4}') || !spelt.strip_suffix('\u{7F}').is_some_and(is_region) {
        let text = spelt.replace(|c: char| c.is_control() && c != '\n', "");
        rewrite.recover(at..at + run.len(), &text, Hiding::Tags).deceives = !text.is_empty();
    }
    run.len()
}

/// One selector picks a glyph. In a run, each stands for a byte.
fn selectors(rewrite: &mut Rewrite, at: usize, run: &str) -> usize {
    let byte = |c: char| if c <= '\u{FE0F}' { c as u8 } else { (c as u8).wrapping_add(16) };
    let bytes: Vec<u8> = run.chars().map(byte).collect();
    if bytes.len() > 3 {
        let text = String::from_utf8_lossy(&bytes).replace(|c: char| c.is_control() && c != '\n', "");
        rewrite.recover(at..at + run.len(), &text, Hiding::Selectors).deceives = true;
    } else {
        rewrite.replace(at..at + run.len(), "", None);
    }
    run.len()
}

/// Under an override the stored order and the shown order differ, and either may hold the message: both are kept.
fn reversal(rewrite: &mut Rewrite, at: usize, right_to_left: bool) -> usize {
    let start = at + '\u{202E}'.len_utf8();
    let rest = &rewrite.source[start..];
    let inner = &rest[..rest.find(|c| c == '\n' || is_hidden(c)).unwrap_or(rest.len())];
    if !rewrite.source[at..].starts_with('\u{202E}') || !inner.contains(|c: char| c.is_ascii_alphabetic()) {
        rewrite.replace(at..start, "", Some(Hiding::Direction)).deceives = !right_to_left;
        return start - at;
    }
    let both = format!("{BREAK}{inner}{BREAK}{}{BREAK}", inner.chars().rev().collect::<String>());
    rewrite.replace(at..start + inner.len(), &both, Some(Hiding::Direction)).deceives =
        !inner.contains(is_right_to_left);
    start + inner.len() - at
}

fn terminal(rewrite: &mut Rewrite, at: usize) -> usize {
    let rest = &rewrite.source[at..];
    let Some(sequence) = rest.strip_prefix("\u{1B}[").or(rest.strip_prefix('\u{9B}')) else {
        let len = 1 + usize::from(rest[1..].starts_with(|c: char| c.is_ascii_graphic()));
        rewrite.replace(at..at + len, " ", Some(Hiding::Terminal)).deceives = len > 1;
        return len;
    };
    let arguments = &sequence[..sequence.find(|c| !matches!(c, '0'..='?')).unwrap_or(sequence.len())];
    let command = sequence[arguments.len()..].chars().next().filter(|c| matches!(c, '@'..='~'));
    let len = rest.len() - sequence.len() + arguments.len() + usize::from(command.is_some());
    // Bold and the six plain colours leave text readable. Black, white, backgrounds and all else may not.
    let readable = |code: &str| matches!(code.parse().unwrap_or(0u32), 0 | 1 | 3 | 4 | 22 | 31..=36 | 39 | 91..=96);
    let harmless = command == Some('m') && arguments.split(';').all(readable);
    let in_word = rewrite.source[..at].ends_with(char::is_alphabetic) && rest[len..].starts_with(char::is_lowercase);
    rewrite.replace(at..at + len, if in_word { "" } else { " " }, Some(Hiding::Terminal)).deceives = !harmless;
    len
}
