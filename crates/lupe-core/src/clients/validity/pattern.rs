//! Whether JavaScript parses a regular expression with the `u` flag, which is how Ajv compiles `pattern`.
//!
//! Rust's own engines take another language: they refuse lookaround, and accept `(?P<name>…)` and `\-`.

use Class::{Inside, Outside};
use regress::{Flags, Regex};

/// The parser compares named groups in pairs, so a longer pattern is not parsed, and passes.
const LONGEST_PARSED: usize = 4096;

pub fn is_javascript_pattern(pattern: &str) -> bool {
    let flags = Flags { unicode: true, no_opt: true, ..Flags::default() };
    pattern.len() > LONGEST_PARSED || (Regex::with_flags(pattern, flags).is_ok() && !repeats_a_boundary(pattern))
}

/// `regress` takes `\b+`, and JavaScript does not.
fn repeats_a_boundary(pattern: &str) -> bool {
    steps(pattern).any(|step| matches!(step, (Outside, [b'\\', b'b' | b'B', b'*' | b'+' | b'?' | b'{', ..])))
}

/// What JavaScript takes and some other engine does not.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Construct {
    Lookaround,
    UnicodeProperty,
    /// `(?<name>…)`
    NamedGroup,
    /// An unescaped `[` inside a class.
    BareBracket,
}

pub fn constructs(pattern: &str) -> impl Iterator<Item = Construct> {
    steps(pattern).filter_map(|step| match step {
        (Outside, [b'(', b'?', b'=' | b'!', ..] | [b'(', b'?', b'<', b'=' | b'!', ..]) => Some(Construct::Lookaround),
        (Outside, [b'(', b'?', b'<', ..]) => Some(Construct::NamedGroup),
        (_, [b'\\', b'p' | b'P', b'{', ..]) => Some(Construct::UnicodeProperty),
        (Inside, [b'[', ..]) => Some(Construct::BareBracket),
        _ => None,
    })
}

/// Where a character stands with regard to the brackets of a class.
#[derive(Clone, Copy, PartialEq)]
enum Class {
    Inside,
    Outside,
}

/// The rest of the pattern from each character on, but for those that a backslash escapes.
fn steps(pattern: &str) -> impl Iterator<Item = (Class, &[u8])> {
    std::iter::successors(Some((Outside, pattern.as_bytes())), |&(class, rest)| match rest {
        [b'\\', _, after @ ..] => Some((class, after)),
        [b'[', after @ ..] => Some((Inside, after)),
        [b']', after @ ..] => Some((Outside, after)),
        [_, after @ ..] => Some((class, after)),
        [] => None,
    })
}

#[cfg(test)]
mod tests {
    use super::{Construct::*, constructs, is_javascript_pattern};

    #[test]
    fn finds_constructs_only_where_they_are_syntax() {
        let found = |pattern| constructs(pattern).collect::<Vec<_>>();
        assert_eq!(found(r"(?<!a)(?<n>[\P{C}[])"), [Lookaround, NamedGroup, UnicodeProperty, BareBracket]);
        assert_eq!(found(r"\(?=[(?!\[]\\p{2}(?:a)"), []);
    }

    #[test]
    fn takes_what_javascript_takes() {
        let patterns = r"^[A-Z]{2,3}?$ (?<y>\d{4})-\k<y> (a)\1 ^(?!x)(?<=a). [\w.-]+ [a\-z] \p{L}\u{1F600} [^] a| \/";
        patterns.split(' ').for_each(|pattern| assert!(is_javascript_pattern(pattern), "{pattern}"));
    }

    #[test]
    fn refuses_what_javascript_refuses() {
        let patterns = r"( a) [a (?P<y>a) (?i)a \A \- a{2,1} a{ } [\w-.] [z-a] *a a++ \2 \k<y> (?=a)* \ \u12";
        let patterns = patterns.split(' ').chain([r"\p{Latin}", r"\b+"]);
        patterns.for_each(|pattern| assert!(!is_javascript_pattern(pattern), "{pattern}"));
    }
}
