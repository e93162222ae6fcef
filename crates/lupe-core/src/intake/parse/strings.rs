//! Strings in straight, single, back and curly quotes.

use super::{
    Expected, Failure, Parsed, Parser, Problem, Repair,
    escapes::{Escape, escape},
};
use crate::json::Slice;

const CURLY_DOUBLE: [char; 6] = ['“', '”', '„', '«', '»', '"'];
const CURLY_SINGLE: [char; 3] = ['‘', '’', '‚'];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Key,
    Value,
}

/// Whether JSON could go on like this after a string. It tells a closing curly quote from one in the text.
fn may_follow(rest: &str, role: Role) -> bool {
    let rest = rest.trim_start();
    match (rest.strip_prefix(','), role) {
        (_, Role::Key) => rest.starts_with(':'),
        (None, _) => rest.is_empty() || rest.starts_with(['}', ']']) || rest.starts_with("//"),
        (Some(next), _) => {
            let next = next.trim_start_matches(' ');
            let is_literal = ["null", "true", "false"].iter().any(|literal| next.starts_with(literal));
            is_literal || !next.starts_with(char::is_alphabetic)
        }
    }
}

/// The length of the run that needs no attention, eight bytes at a time.
fn plain_length(bytes: &[u8], quote: u8) -> usize {
    const ONES: u64 = u64::MAX / 255;
    let below = |word: u64, limit: u8| word.wrapping_sub(ONES * u64::from(limit)) & !word & (ONES << 7);
    let (words, tail) = bytes.as_chunks();
    for (index, &word) in words.iter().enumerate() {
        let word = u64::from_le_bytes(word);
        let equal = |byte: u8| below(word ^ (ONES * u64::from(byte)), 1);
        let stops = equal(quote) | equal(b'\\') | below(word, b' ');
        if stops != 0 {
            return index * 8 + stops.trailing_zeros() as usize / 8;
        }
    }
    words.len() * 8 + tail.iter().take_while(|&&byte| byte != quote && byte != b'\\' && byte >= b' ').count()
}

impl Parser<'_> {
    pub(super) fn at_quote(&self) -> bool {
        match self.peek() {
            Some(b'"' | b'\'') => true,
            Some(b'`') => !self.rest().starts_with("```"),
            Some(0x80..) => self.rest().starts_with(CURLY_DOUBLE) || self.rest().starts_with(CURLY_SINGLE),
            _ => false,
        }
    }

    /// A string, with the parts that Node joins by `+` and Python by standing side by side.
    pub(super) fn joined_string(&mut self) -> Parsed<Slice> {
        let start = self.at;
        let first = self.string(Role::Value)?;
        if matches!(self.peek(), Some(b',' | b'}' | b']')) || !self.at_next_part()? {
            return Ok(first);
        }
        self.at = start;
        self.scratch.clear();
        self.append_string(Role::Value)?;
        while self.at_next_part()? {
            self.printed(self.at);
            self.append_string(Role::Value)?;
        }
        Ok(self.builder.intern(&self.scratch))
    }

    fn at_next_part(&mut self) -> Parsed<bool> {
        // Outside brackets, what follows a string is not the parser's to read.
        if self.builder.depth() <= usize::from(self.is_bare) {
            return Ok(false);
        }
        let end = self.at;
        self.skip_gap()?;
        if self.eat(b'+') {
            self.skip_gap()?;
            return if self.at_quote() { Ok(true) } else { Err(self.unexpected(Expected::Value)) };
        }
        // In JSON, two strings side by side lack a comma.
        let found = self.notes.printout && self.at_quote();
        if !found {
            self.at = end;
        }
        Ok(found)
    }

    pub(super) fn string(&mut self, role: Role) -> Parsed<Slice> {
        if self.peek() == Some(b'"') {
            let (bytes, start) = (self.text.as_bytes(), self.at + 1);
            let end = start + plain_length(&bytes[start..], b'"');
            if bytes.get(end) == Some(&b'"') {
                self.at = end + 1;
                return Ok(self.whole.part(start..end));
            }
        }
        self.scratch.clear();
        self.append_string(role)?;
        Ok(self.builder.intern(&self.scratch))
    }

    fn append_string(&mut self, role: Role) -> Parsed {
        if self.peek() != Some(b'"') {
            self.notes.repair(Repair::Quotes, self.at);
        }
        match self.peek() {
            Some(quote @ ..0x80) => self.append_straight(quote, role),
            _ if self.rest().starts_with(CURLY_SINGLE) => self.append_curly(&CURLY_SINGLE, role),
            _ => self.append_curly(&CURLY_DOUBLE, role),
        }
    }

    fn append_straight(&mut self, quote: u8, role: Role) -> Parsed {
        self.notes.printout |= quote == b'\'';
        self.at += 1;
        let mut line_end = None;
        let is_closed = loop {
            let rest = self.rest();
            let plain = plain_length(rest.as_bytes(), quote);
            self.scratch.push_str(&rest[..plain]);
            self.at += plain;
            match self.peek() {
                None => break false,
                Some(b'\\') => self.append_escape(),
                Some(byte) if byte == quote => break self.eat(quote),
                Some(control) => {
                    line_end = line_end.or(matches!(control, b'\n' | b'\r').then_some(self.at));
                    self.mend();
                    self.scratch.push(control.into());
                    self.at += 1;
                }
            }
        };
        match line_end {
            // A value typed over several lines closes where one should. A line that was cut runs into the next.
            Some(end) if !is_closed || role == Role::Key || !may_follow(self.rest(), role) => Err(self.left_open(end)),
            None if !is_closed => Err(Problem::Truncated.at(self.at)),
            _ => Ok(()),
        }
    }

    /// Word processors curl quotes either way, and the text may have had curly quotes of its own.
    fn append_curly(&mut self, quotes: &[char], role: Role) -> Parsed {
        self.at += self.rest().chars().next().map_or(0, char::len_utf8);
        let mut is_inner_open = false;
        while let Some(character) = self.rest().chars().next() {
            match character {
                '\\' => self.append_escape(),
                '\n' | '\r' => break,
                _ => {
                    self.at += character.len_utf8();
                    if quotes.contains(&character) {
                        let ends_line = self.rest().trim_start_matches(',').starts_with(['\n', '\r']);
                        if (!is_inner_open || ends_line) && may_follow(self.rest(), role) {
                            return Ok(());
                        }
                        is_inner_open = !is_inner_open && !matches!(character, '”' | '’' | '"');
                    }
                    self.scratch.push(character);
                }
            }
        }
        Err(self.left_open(self.at))
    }

    fn left_open(&mut self, line_end: usize) -> Failure {
        self.at = line_end;
        if self.rest().trim_start().is_empty() { Problem::Truncated } else { Problem::OpenString }.at(line_end)
    }

    fn append_escape(&mut self) {
        let (character, length, kind) = escape(self.rest());
        match kind {
            Escape::Json => {}
            Escape::Foreign => self.notes.repair(Repair::Syntax, self.at),
            Escape::Lone => self.notes.lossy = true,
            Escape::Unknown => self.mend(),
        }
        self.scratch.push(character);
        self.at += length;
    }
}
