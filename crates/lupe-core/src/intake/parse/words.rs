//! Values without quotes: numbers, literals, and the constructors and placeholders of printouts.

use super::{Expected, MOST_LEVELS, Parsed, Parser, Problem, Repair};
use crate::json::{Kind, Label, Slice};

/// What Node prints for a value that it leaves out.
const PLACEHOLDERS: [&str; 6] = ["[Object]", "[Array]", "[Circular", "[Function", "[Getter", "[object Object]"];
/// What Rust prints around a value.
const WRAPPERS: [&str; 5] = ["Some", "Ok", "Bool", "Number", "String"];
const LONGEST_OBJECT: usize = 300;
const NO_PROTOTYPE: &str = "[Object: null prototype]";

/// The identifier that `text` starts with, dots included.
pub fn word_at(text: &str) -> &str {
    if !text.starts_with(|first: char| first.is_alphabetic() || matches!(first, '_' | '$')) {
        return "";
    }
    let end = text.find(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '$' | '.')).unwrap_or(text.len());
    text[..end].trim_end_matches('.')
}

impl Parser<'_> {
    pub(super) fn number(&mut self, label: Label) -> Parsed {
        let start = self.at;
        if self.eat(b'-') && self.rest().starts_with(['I', 'i']) {
            return self.literal(label, start);
        }
        let is_number = (self.eat(b'0') || self.digits()) && (!self.eat(b'.') || self.digits()) && self.exponent();
        if !is_number {
            return Err(self.unexpected(Expected::Value));
        }
        self.builder.leaf(label, Kind::Number, self.whole.part(start..self.at), start..self.at);
        Ok(())
    }

    fn digits(&mut self) -> bool {
        let count = self.rest().bytes().take_while(u8::is_ascii_digit).count();
        self.at += count;
        count > 0
    }

    fn exponent(&mut self) -> bool {
        if !self.eat(b'e') && !self.eat(b'E') {
            return true;
        }
        self.at += usize::from(matches!(self.peek(), Some(b'+' | b'-')));
        self.digits()
    }

    pub(super) fn word(&mut self, label: Label) -> Parsed {
        let (start, word) = (self.at, word_at(self.rest()));
        let after = &self.rest()[word.len()..];
        if after.starts_with('(') && WRAPPERS.contains(&word) {
            self.printed(start);
            self.at += word.len() + 1;
            self.wrapped(label)
        } else if word == "Array" && after.starts_with(" [") {
            self.printed(start);
            self.at += word.len() + 1;
            self.container(label, Kind::Array, start, b']')
        } else if after.starts_with('(') {
            self.printed(start);
            self.at += word.len();
            self.call(label, start, !word.is_empty())
        } else if word.starts_with(char::is_uppercase) && after.starts_with(" {") {
            self.printed(start);
            self.at += word.len() + 1;
            self.container(label, Kind::Object, start, b'}')
        } else if word.is_empty() && after.starts_with('<') {
            self.python_object(label).unwrap_or_else(|| self.enum_member(label))
        } else {
            self.literal(label, start)
        }
    }

    fn literal(&mut self, label: Label, start: usize) -> Parsed {
        let word = word_at(self.rest());
        let end = self.at + word.len();
        let (kind, respelled) = match &self.text[start..end] {
            "true" | "false" => (Kind::Bool, None),
            "null" => (Kind::Null, None),
            "True" => (Kind::Bool, Some("true")),
            "False" => (Kind::Bool, Some("false")),
            "None" | "Null" | "nil" | "undefined" | "NaN" | "nan" => (Kind::Null, Some("null")),
            "Infinity" | "inf" => (Kind::Number, Some("1e999")),
            "-Infinity" | "-inf" => (Kind::Number, Some("-1e999")),
            _ if self.text[end..].trim_ascii_start().is_empty() => return Err(Problem::Truncated.at(end)),
            _ => return Err(self.unexpected(Expected::Value)),
        };
        let mut value = self.whole.part(start..end);
        if let Some(text) = respelled {
            if kind == Kind::Number || word.eq_ignore_ascii_case("nan") {
                self.mend()
            } else {
                self.printed(start)
            }
            value = self.builder.intern(text);
        }
        self.at = end;
        self.builder.leaf(label, kind, value, start..end);
        Ok(())
    }

    /// `Tool(name='a')` is an object, `AnyUrl('a')` and `('a' 'b')` are strings, and `('a', 'b')` is an array.
    fn call(&mut self, label: Label, start: usize, is_named: bool) -> Parsed {
        let bracket = self.at;
        self.at += 1;
        self.skip_gap()?;
        if self.at_quote() {
            let value = self.joined_string()?;
            self.skip_gap()?;
            if self.eat(b')') {
                self.builder.leaf(label, Kind::String, value, start..self.at);
                return Ok(());
            }
        }
        self.at = bracket;
        self.container(label, if is_named { Kind::Object } else { Kind::Array }, start, b')')
    }

    fn wrapped(&mut self, label: Label) -> Parsed {
        if self.wrappers == MOST_LEVELS {
            return Err(Problem::TooDeep.at(self.at));
        }
        self.wrappers += 1;
        self.skip_gap()?;
        self.value(label)?;
        self.wrappers -= 1;
        self.eat(b',');
        self.skip_gap()?;
        if self.eat(b')') { Ok(()) } else { Err(self.unexpected(Expected::CommaOr(')'))) }
    }

    /// Python's `<function f at 0x…>` and `<class 'C'>` say nothing of the value, and are read as null.
    fn python_object(&mut self, label: Label) -> Option<Parsed> {
        let (start, rest) = (self.at, self.rest());
        let mut depth = 0;
        let closes = |byte| {
            depth += i32::from(byte == b'<') - i32::from(byte == b'>');
            depth == 0
        };
        let written = &rest[..=rest.bytes().take(LONGEST_OBJECT).take_while(|&byte| byte != b'\n').position(closes)?];
        (["<class '", "<bound method ", "<built-in "].iter().any(|start| written.starts_with(start))
            || written.contains(" at 0x"))
        .then(|| {
            self.printed(start);
            self.at += written.len();
            let null = self.builder.intern("null");
            self.builder.leaf(label, Kind::Null, null, start..self.at);
            Ok(())
        })
    }

    /// Python's `<Mode.FAST: 'fast'>`.
    fn enum_member(&mut self, label: Label) -> Parsed {
        let name = word_at(&self.rest()[1..]);
        if !self.rest()[1 + name.len()..].starts_with(": '") {
            return Err(self.unexpected(Expected::Value));
        }
        self.printed(self.at);
        self.at += name.len() + 3;
        self.value(label)?;
        if self.eat(b'>') { Ok(()) } else { Err(self.unexpected(Expected::Value)) }
    }

    pub(super) fn bare_key(&mut self) -> Parsed<Slice> {
        let (start, word) = (self.at, word_at(self.rest()));
        if word.is_empty() {
            return Err(self.unexpected(Expected::Key));
        }
        self.notes.repair(Repair::Quotes, start);
        self.notes.printout = true;
        self.at += word.len();
        Ok(self.whole.part(start..self.at))
    }

    pub(super) fn at_placeholder(&self) -> bool {
        let rest = self.rest();
        rest.as_bytes().get(1).is_some_and(u8::is_ascii_alphabetic)
            && (rest.starts_with(NO_PROTOTYPE) || PLACEHOLDERS.iter().any(|placeholder| rest.starts_with(placeholder)))
    }

    pub(super) fn placeholder(&mut self, label: Label) -> Parsed {
        let start = self.at;
        if !self.rest().strip_prefix(NO_PROTOTYPE).is_some_and(|after| after.starts_with(" {")) {
            return Err(Problem::Elided.at(start));
        }
        self.printed(start);
        self.at += NO_PROTOTYPE.len() + 1;
        self.container(label, Kind::Object, start, b'}')
    }
}
