//! One parser for JSON and its neighbours: JSONC, and what Python, Node, Ruby and Rust print.
//!
//! It forgives other notations, and never a missing comma, bracket or value: those show that text was lost.

mod escapes;
mod gaps;
mod strings;
mod words;

use std::ops::Range;

pub use escapes::Unescaped;
pub use words::word_at;

use super::{
    Repair,
    limits::{MOST_LEVELS, MOST_VALUES},
    problem::{Expected, Failure, Problem},
};
use crate::json::{Builder, Kind, Label, Slice};

type Parsed<T = ()> = Result<T, Failure>;

/// How a value differed from plain JSON.
#[derive(Debug, Clone, Default)]
pub struct Notes {
    pub repairs: Vec<(Repair, usize)>,
    /// It is written as Python or Node print their objects.
    pub printout: bool,
    /// An escape named no character.
    pub lossy: bool,
    /// Where a value first had what JSON cannot hold: a raw line break, an unknown escape, `NaN`.
    pub mended: Option<usize>,
}

impl Notes {
    pub fn repair(&mut self, repair: Repair, at: usize) {
        if self.repairs.iter().all(|&(known, _)| known != repair) {
            self.repairs.push((repair, at));
        }
    }
}

pub struct Parser<'a> {
    text: &'a str,
    /// `text`, as the document addresses it.
    whole: Slice,
    builder: &'a mut Builder,
    /// What stands before the value on its first line, and may start its other lines too.
    margin: Option<&'a str>,
    start: usize,
    /// The root has no brackets.
    is_bare: bool,
    /// The number of open `Some(…)` and the like, which nest but add no node.
    wrappers: usize,
    scratch: String,
    pub at: usize,
    pub notes: Notes,
    /// Where comments and trailing commas stand. They are only collected if this is set.
    pub extras: Option<Vec<Range<usize>>>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, whole: Slice, builder: &'a mut Builder, at: usize) -> Self {
        Self {
            text,
            whole,
            builder,
            margin: None,
            start: at,
            is_bare: false,
            wrappers: 0,
            scratch: String::new(),
            at,
            notes: Notes::default(),
            extras: None,
        }
    }

    /// Adds one tree. After a failure, what was read stays as a closed tree, and `at` is where to read on.
    pub fn root(&mut self) -> Parsed {
        let outcome = self.value(Label::default());
        self.close_all(outcome)
    }

    /// Adds an object from members that have no braces around them: `meta=None tools=[…]`.
    pub fn bare_root(&mut self) -> Parsed {
        self.builder.open(Label::default(), Kind::Object, self.at);
        self.is_bare = true;
        let outcome = self.bare_members();
        self.close_all(outcome)
    }

    fn close_all(&mut self, outcome: Parsed) -> Parsed {
        while self.builder.depth() > 0 {
            self.builder.close(self.at);
        }
        outcome
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    #[cold]
    fn unexpected(&self, expected: Expected) -> Failure {
        let rest = self.rest();
        let problem = if rest.starts_with("...") || rest.starts_with('…') {
            Problem::Elided
        } else if rest.is_empty() || rest.starts_with("```") {
            Problem::Truncated
        } else {
            Problem::Syntax(expected)
        };
        problem.at(self.at)
    }

    fn value(&mut self, label: Label) -> Parsed {
        let start = self.at;
        if self.builder.len() >= MOST_VALUES {
            return Err(Problem::TooManyValues.at(start));
        }
        match self.peek() {
            Some(b'{') => self.container(label, Kind::Object, start, b'}'),
            Some(b'[') if self.at_placeholder() => self.placeholder(label),
            Some(b'[') => self.container(label, Kind::Array, start, b']'),
            Some(b'-' | b'0'..=b'9') => self.number(label),
            _ if self.at_quote() => {
                let value = self.joined_string()?;
                self.builder.leaf(label, Kind::String, value, start..self.at);
                Ok(())
            }
            _ => self.word(label),
        }
    }

    /// Reads from the opening bracket to `closer`.
    fn container(&mut self, label: Label, kind: Kind, start: usize, closer: u8) -> Parsed {
        if self.builder.depth() == MOST_LEVELS {
            return Err(Problem::TooDeep.at(start));
        }
        self.builder.open(label, kind, start);
        self.at += 1;
        self.skip_gap()?;
        while !self.eat(closer) {
            let label = if kind == Kind::Object { self.label()? } else { Label::default() };
            self.value(label)?;
            self.skip_gap()?;
            let comma = self.at;
            if self.eat(b',') {
                self.skip_gap()?;
                if self.peek() == Some(closer) {
                    self.skipped(Repair::TrailingComma, comma..comma + 1);
                }
            } else if self.peek() != Some(closer) {
                return Err(self.unexpected(Expected::CommaOr(closer.into())));
            }
        }
        self.builder.close(self.at);
        Ok(())
    }

    /// Reads a key and its `:`, `=` or `=>`.
    fn label(&mut self) -> Parsed<Label> {
        let at = self.at;
        let key = if self.at_quote() { self.string(strings::Role::Key)? } else { self.bare_key()? };
        self.skip_gap()?;
        if self.peek() == Some(b'=') {
            self.printed(self.at);
            self.at += 1;
            self.eat(b'>');
        } else if !self.eat(b':') {
            return Err(self.unexpected(Expected::Colon));
        }
        self.skip_gap()?;
        Ok(Label { key, at })
    }

    fn bare_members(&mut self) -> Parsed {
        loop {
            let label = self.label()?;
            self.value(label)?;
            let next = match self.rest().strip_prefix(',') {
                Some(rest) => rest.trim_ascii_start(),
                None => self.rest().trim_start_matches(' '),
            };
            let word = word_at(next);
            let quoted = self.peek() == Some(b',') && next.starts_with('"');
            if !quoted && (word.is_empty() || !next[word.len()..].starts_with('=')) {
                return Ok(());
            }
            self.at = self.text.len() - next.len();
        }
    }

    fn skipped(&mut self, repair: Repair, range: Range<usize>) {
        self.notes.repair(repair, range.start);
        if let (Some(extras), Repair::Comment | Repair::TrailingComma) = (&mut self.extras, repair) {
            extras.push(range);
        }
    }

    fn mend(&mut self) {
        self.notes.repair(Repair::Syntax, self.at);
        self.notes.mended.get_or_insert(self.at);
    }

    fn printed(&mut self, at: usize) {
        self.notes.printout = true;
        self.notes.repair(Repair::Syntax, at);
    }
}
