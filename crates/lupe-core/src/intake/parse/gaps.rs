//! What may stand between two tokens: space of any kind, comments, colour codes and a margin.

use super::{Parsed, Parser, Problem, Repair};

const LONGEST_MARGIN: usize = 160;

/// The start of the line up to `at`: `data:`, `>`, a line number or a log's time stamp.
fn margin_before(text: &str, at: usize) -> &str {
    let from = at.saturating_sub(LONGEST_MARGIN);
    match memchr::memrchr(b'\n', &text.as_bytes()[from..at]) {
        Some(newline) => text[from + newline + 1..at].trim_ascii(),
        None if from == 0 => text[..at].trim_ascii(),
        None => "",
    }
}

/// The length of `margin` at the start of `line`. Any number matches any other.
fn margin_length(margin: &str, line: &str) -> Option<usize> {
    let digits = |bytes: &[u8]| bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (mut margin, mut rest) = (margin.as_bytes(), line.as_bytes());
    while let Some(first) = margin.first() {
        let lengths = match (digits(margin), digits(rest)) {
            (0, _) if rest.first() == Some(first) => (1, 1),
            (0, _) | (_, 0) => return None,
            numbers => numbers,
        };
        (margin, rest) = (&margin[lengths.0..], &rest[lengths.1..]);
    }
    Some(line.len() - rest.len())
}

/// Space, or the line with which a terminal draws a frame or a level of indentation.
fn is_filler(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '│' | '┃' | '║')
}

impl Parser<'_> {
    #[inline]
    pub fn skip_gap(&mut self) -> Parsed {
        loop {
            match self.peek() {
                Some(b' ' | b'\t' | b'\r') => self.at += 1,
                Some(b'\n') if self.margin.is_some_and(str::is_empty) => self.at += 1,
                Some(b'\n' | b'/' | b'#' | 0x0B | 0x0C | 0x1B | 0x80..) if self.skip_unusual()? => {}
                _ => return Ok(()),
            }
        }
    }

    #[cold]
    fn skip_unusual(&mut self) -> Parsed<bool> {
        let (start, rest) = (self.at, self.rest());
        let (length, repair) = if rest.starts_with('\n') {
            let line = rest.trim_ascii_start();
            let margin = *self.margin.get_or_insert_with(|| margin_before(self.text, self.start));
            let margin = margin_length(margin, line).filter(|&length| length > 0);
            (rest.len() - line.len() + margin.unwrap_or(0), margin.map(|_| Repair::Surroundings))
        } else if let Some(body) = rest.strip_prefix("/*") {
            let Some(end) = body.find("*/") else {
                self.at = self.text.len();
                return Err(Problem::Truncated.at(self.at));
            };
            (end + 4, Some(Repair::Comment))
        } else if rest.starts_with("//") || rest.starts_with("# ") {
            (rest.find(['\n', '\r']).unwrap_or(rest.len()), Some(Repair::Comment))
        } else if let Some(code) = rest.strip_prefix("\u{1B}[") {
            let after = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
            (after.strip_prefix(['m', 'K']).map_or(0, |after| rest.len() - after.len()), Some(Repair::Syntax))
        } else {
            (rest.len() - rest.trim_start_matches(|c| c != '\n' && is_filler(c)).len(), Some(Repair::Syntax))
        };
        self.at += length;
        if let Some(repair) = repair.filter(|_| length > 0) {
            self.skipped(repair, start..self.at);
            // "// ... 40 more tools" stands for what is missing.
            let said = rest[..length].trim_start_matches(['/', '*', '#', ' ']);
            if self.builder.depth() > 0 && (said.starts_with("...") || said.starts_with('…')) {
                return Err(Problem::Elided.at(start));
            }
        }
        Ok(length > 0)
    }
}
