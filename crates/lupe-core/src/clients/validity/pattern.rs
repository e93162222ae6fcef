//! The syntax of a JavaScript regular expression with the `u` flag, which is how Ajv compiles `pattern`.
//!
//! Rust's engines take another language: they refuse lookaround, and accept `(?P<name>…)` and `\-`.

use foldhash::HashSet;

/// Names of Unicode properties are not looked up, so an unknown one passes.
pub fn is_javascript_pattern(pattern: &str) -> bool {
    Parser { rest: pattern, ..Parser::default() }.pattern().is_some()
}

#[derive(Default)]
struct Parser<'a> {
    rest: &'a str,
    groups: u64,
    names: HashSet<&'a str>,
    highest_reference: u64,
    named_references: Vec<&'a str>,
}

enum Atom {
    Character(u32),
    /// Such as `\d`, which cannot end a range.
    Class,
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.rest = &self.rest[c.len_utf8()..];
        Some(c)
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn run_of(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let (run, rest) = self.rest.split_at(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        run
    }

    fn number(&mut self) -> Option<u64> {
        let digits = self.run_of(|c| c.is_ascii_digit());
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(u64::MAX))
    }

    fn pattern(&mut self) -> Option<()> {
        // For each open group, whether a quantifier may follow it.
        let mut open = Vec::new();
        let mut repeatable = false;
        while let Some(c) = self.next() {
            repeatable = match c {
                '*' | '+' | '?' | '{' => {
                    (repeatable && (c != '{' || self.bounds().is_some())).then_some(())?;
                    self.eat("?");
                    false
                }
                '(' => {
                    open.push(self.group()?);
                    false
                }
                ')' => open.pop()?,
                '[' => self.class().map(|()| true)?,
                '\\' => self.escape()?,
                ']' | '}' => return None,
                _ => !"^$|".contains(c),
            };
        }
        let references_hold =
            self.highest_reference <= self.groups && self.named_references.iter().all(|name| self.names.contains(name));
        (open.is_empty() && references_hold).then_some(())
    }

    fn bounds(&mut self) -> Option<()> {
        let least = self.number()?;
        let most = if self.eat(",") { self.number() } else { None };
        (self.eat("}") && most.is_none_or(|most| least <= most)).then_some(())
    }

    fn group(&mut self) -> Option<bool> {
        if ["?=", "?!", "?<=", "?<!"].into_iter().any(|lookaround| self.eat(lookaround)) {
            return Some(false);
        }
        if self.eat("?<") {
            let name = self.name()?;
            self.names.insert(name);
        } else if self.eat("?") {
            // Flags before the colon are ES2025.
            self.run_of(|c| "ims-".contains(c));
            return self.eat(":").then_some(true);
        }
        self.groups += 1;
        Some(true)
    }

    fn name(&mut self) -> Option<&'a str> {
        let name = self.run_of(|c| c.is_alphanumeric() || "_$".contains(c));
        (name.starts_with(|c: char| !c.is_ascii_digit()) && self.eat(">")).then_some(name)
    }

    /// Says whether a quantifier may follow.
    fn escape(&mut self) -> Option<bool> {
        if self.eat("b") || self.eat("B") {
            return Some(false);
        }
        if self.eat("k<") {
            let name = self.name()?;
            self.named_references.push(name);
        } else if self.rest.starts_with(|c| matches!(c, '1'..='9')) {
            self.highest_reference = self.highest_reference.max(self.number()?);
        } else {
            self.escaped_atom()?;
        }
        Some(true)
    }

    fn escaped_atom(&mut self) -> Option<Atom> {
        let code = match self.next()? {
            'd' | 'D' | 's' | 'S' | 'w' | 'W' => return Some(Atom::Class),
            'p' | 'P' => {
                let is_property = self.eat("{")
                    && !self.run_of(|c| c.is_ascii_alphanumeric() || "_=".contains(c)).is_empty()
                    && self.eat("}");
                return is_property.then_some(Atom::Class);
            }
            't' => 9,
            'n' => 10,
            'v' => 11,
            'f' => 12,
            'r' => 13,
            '0' if !self.rest.starts_with(|c: char| c.is_ascii_digit()) => 0,
            'c' => self.next().filter(char::is_ascii_alphabetic)? as u32 % 32,
            'x' => self.hex(2)?,
            'u' => self.unicode()?,
            c if r"^$\.*+?()[]{}|/".contains(c) => c as u32,
            _ => return None,
        };
        Some(Atom::Character(code))
    }

    fn hex(&mut self, digits: usize) -> Option<u32> {
        (0..digits).try_fold(0, |code, _| Some(code * 16 + self.next()?.to_digit(16)?))
    }

    fn unicode(&mut self) -> Option<u32> {
        if self.eat("{") {
            let code = u32::from_str_radix(self.run_of(|c| c.is_ascii_hexdigit()), 16).ok()?;
            return (self.eat("}") && code <= char::MAX as u32).then_some(code);
        }
        let (code, after) = (self.hex(4)?, self.rest);
        if let (0xD800..0xDC00, true) = (code, self.eat(r"\u"))
            && let Some(low @ 0xDC00..0xE000) = self.hex(4)
        {
            return Some(0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00));
        }
        self.rest = after;
        Some(code)
    }

    fn class(&mut self) -> Option<()> {
        self.eat("^");
        while !self.eat("]") {
            let first = self.class_atom()?;
            if !self.rest.starts_with("-]") && self.eat("-") {
                let (Atom::Character(first), Atom::Character(last)) = (first, self.class_atom()?) else { return None };
                (first <= last).then_some(())?;
            }
        }
        Some(())
    }

    fn class_atom(&mut self) -> Option<Atom> {
        match self.next()? {
            '\\' if self.eat("-") => Some(Atom::Character('-' as u32)),
            '\\' if self.eat("b") => Some(Atom::Character(8)),
            '\\' => self.escaped_atom(),
            c => Some(Atom::Character(c as u32)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::is_javascript_pattern;

    #[test]
    fn takes_what_javascript_takes() {
        let patterns = r"^[A-Z]{2,3}?$ (?<y>\d{4})-\k<y> (a)\1 ^(?!x)(?<=a). [\w.-]+ [a\-z] \p{L}\u{1F600} [^] a| \/";
        patterns.split(' ').for_each(|pattern| assert!(is_javascript_pattern(pattern), "{pattern}"));
    }

    #[test]
    fn refuses_what_javascript_refuses() {
        let patterns = r"( a) [a (?P<y>a) (?i)a \A \- a{2,1} a{ } [\w-.] [z-a] *a a++ \2 \k<y> (?=a)* \ \u12";
        patterns.split(' ').for_each(|pattern| assert!(!is_javascript_pattern(pattern), "{pattern}"));
    }
}
