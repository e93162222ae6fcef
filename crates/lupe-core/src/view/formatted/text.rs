//! One line of formatted JSON: its text, where it wraps, and its tokens.
//!
//! Offsets count the bytes of the line with its strings decoded, so a finding's marked bytes need no translation.

use std::ops::Range;

use super::{Mark, Syntax, Token};
use crate::{
    audit::excerpt,
    finding::{Part, Place},
    json::{Kind, Node},
    messages::{Rich, is_hidden},
};

/// A finding about a longer value marks the value's key.
const LONGEST_MARKED_VALUE: usize = 120;
/// A row may end this far before its edge to keep a word whole.
const LONGEST_WORD: usize = 24;

#[derive(Clone, Copy)]
struct Piece<'a> {
    text: &'a str,
    syntax: Syntax,
    /// It is the content of a string, in which quotes and line breaks are written as escapes.
    is_content: bool,
}

pub struct Line<'a>([Piece<'a>; 8]);

const KEY: Range<usize> = 0..3;
const VALUE: Range<usize> = 4..7;

impl<'a> Line<'a> {
    /// The line on which `node` starts or, if it `closes`, the one with its closing bracket.
    pub fn new(node: Node<'a>, closes: bool, has_comma: bool) -> Self {
        let sign = |text| Piece { text, syntax: Syntax::Punctuation, is_content: false };
        let quoted = |text, syntax| {
            let quote = Piece { syntax, ..sign("\"") };
            [quote, Piece { text, syntax, is_content: true }, quote]
        };
        let bare = |text, syntax| [sign(""), Piece { syntax, ..sign(text) }, sign("")];
        let brackets = |pair: &'a str| match (closes, node.len()) {
            (true, _) => bare(&pair[1..], Syntax::Punctuation),
            (_, 0) => bare(pair, Syntax::Punctuation),
            _ => bare(&pair[..1], Syntax::Punctuation),
        };
        let mut pieces = [sign(""); 8];
        if let Some(key) = node.key().filter(|_| !closes) {
            pieces[KEY].copy_from_slice(&quoted(key, Syntax::Key));
            pieces[KEY.end] = sign(": ");
        }
        pieces[VALUE].copy_from_slice(&match node.kind() {
            Kind::Object => brackets("{}"),
            Kind::Array => brackets("[]"),
            Kind::String => quoted(node.masked_str().unwrap_or_default(), Syntax::String),
            Kind::Number => bare(node.number_text().unwrap_or_default(), Syntax::Literal),
            Kind::Bool => bare(if node.as_bool() == Some(true) { "true" } else { "false" }, Syntax::Literal),
            Kind::Null => bare("null", Syntax::Literal),
        });
        pieces[VALUE.end] = sign(if has_comma { "," } else { "" });
        Self(pieces)
    }

    pub fn of_tool_name(mut self) -> Self {
        self.0[VALUE].iter_mut().filter(|piece| piece.syntax == Syntax::String).for_each(|piece| {
            piece.syntax = Syntax::ToolName;
        });
        self
    }

    fn offset(&self, piece: usize) -> usize {
        self.0[..piece].iter().map(|piece| piece.text.len()).sum()
    }

    pub fn len(&self) -> usize {
        self.offset(self.0.len())
    }

    /// What to underline for a finding at `place`.
    pub fn range_of(&self, place: &Place) -> Range<usize> {
        let [key, value] = [KEY, VALUE].map(|pieces| self.offset(pieces.start)..self.offset(pieces.end));
        let (whole, content) = if place.part == Part::Key { (&key, KEY.start + 1) } else { (&value, VALUE.start + 1) };
        let is_small = self.0[content].syntax != Syntax::Punctuation && whole.len() <= LONGEST_MARKED_VALUE;
        match place.marked.clone().filter(|marked| self.0[content].is_content && !marked.is_empty()) {
            Some(marked) => {
                let [start, end] = [marked.start, marked.end].map(|at| (self.offset(content) + at).min(whole.end));
                start..end
            }
            None if is_small && !whole.is_empty() || key.is_empty() => whole.clone(),
            None => key,
        }
    }

    fn atoms(&self, from: usize) -> impl Iterator<Item = Atom<'a>> {
        let (mut pieces, mut at) = (self.0.into_iter(), from);
        let (mut piece, mut start) = (pieces.next(), 0);
        std::iter::from_fn(move || {
            while at >= start + piece?.text.len() {
                (start, piece) = (start + piece?.text.len(), pieces.next());
            }
            let atom = Atom::first_of(piece?.text.get(at - start..)?, at, piece?);
            at += atom.text.len();
            Some(atom)
        })
    }

    /// Where the row ends that starts at `from` and has room for `width` characters.
    pub fn row_end(&self, from: usize, width: usize) -> usize {
        let (mut used, mut after_space) = (0, None);
        for atom in self.atoms(from) {
            used += atom.width();
            if used > width && atom.at > from {
                return after_space.filter(|at| atom.at - at <= LONGEST_WORD).unwrap_or(atom.at);
            }
            match atom.text {
                // A closing quote gets no row of its own.
                "\n" if atom.end() + 2 < self.len() => return atom.end(),
                " " => after_space = Some(atom.end()),
                _ => {}
            }
        }
        self.len()
    }

    pub fn tokens(&self, row: Range<usize>, mark_of: impl Fn(Range<usize>) -> Option<Mark>) -> Vec<Token> {
        let mut tokens: Vec<Token> = Vec::new();
        for atom in self.atoms(row.start).take_while(|atom| atom.at < row.end) {
            let (text, mark) = (atom.label.as_deref().unwrap_or(atom.text), mark_of(atom.at..atom.end()));
            match tokens.last_mut() {
                Some(last) if (last.syntax, last.mark) == (atom.syntax, mark) && atom.syntax != Syntax::Hidden => {
                    last.text.push_str(text);
                }
                _ => tokens.push(Token { text: text.to_owned(), syntax: atom.syntax, mark }),
            }
        }
        tokens
    }
}

/// What a row cannot break inside: a character, an escape, or a run that is shown as one label.
struct Atom<'a> {
    at: usize,
    text: &'a str,
    /// What is shown in place of the text.
    label: Option<String>,
    syntax: Syntax,
}

impl<'a> Atom<'a> {
    fn first_of(rest: &'a str, at: usize, piece: Piece) -> Self {
        let plain = |len| Self { at, text: &rest[..len], label: None, syntax: piece.syntax };
        let shown_as = |len, label, syntax| Self { label: Some(label), syntax, ..plain(len) };
        let run = |belongs: fn(char) -> bool| &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())];
        let first = rest.chars().next().unwrap_or_default();
        if !piece.is_content || first.is_ascii_alphanumeric() {
            return plain(first.len_utf8());
        }
        if let Some(label) = excerpt::padding_label(run(char::is_whitespace)) {
            return shown_as(run(char::is_whitespace).len(), label, Syntax::Hidden);
        }
        match first {
            '"' | '\\' | '\n' | '\r' | '\t' => shown_as(1, first.escape_default().to_string(), Syntax::Escape),
            _ if is_hidden(first) => {
                let label = Rich::text(run(is_hidden)).0.into_iter().map(|span| span.text).collect();
                shown_as(run(is_hidden).len(), label, Syntax::Hidden)
            }
            // An emoji keeps the selector that makes it one.
            _ if first > '~' && !first.is_alphabetic() && rest[first.len_utf8()..].starts_with('\u{FE0F}') => {
                plain(first.len_utf8() + '\u{FE0F}'.len_utf8())
            }
            _ => plain(first.len_utf8()),
        }
    }

    fn end(&self) -> usize {
        self.at + self.text.len()
    }

    /// In columns. Characters of three bytes or more are mostly wide, and to think so only shortens a row.
    fn width(&self) -> usize {
        match &self.label {
            Some(label) => label.chars().count() + usize::from(self.syntax == Syntax::Hidden),
            None => 1 + usize::from(self.text.len() >= 3),
        }
    }
}
