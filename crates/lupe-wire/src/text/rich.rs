//! Text with styled parts, in which no character is invisible.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Marks inside a formatted message. Arguments cannot hold them, since control characters are hidden ones.
pub(super) const CODE: &str = "\u{1}";
const HIDDEN: &str = "\u{2}";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Plain,
    Code,
    /// The part of an excerpt that a finding is about.
    Cause,
    /// The halves of a read-and-send.
    Reads,
    Sends,
    Added,
    Removed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub text: String,
    pub style: Style,
    /// `text` is a label for characters that cannot be shown: `U+200B`.
    pub hidden: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rich(pub Vec<Span>);

impl Rich {
    /// The user's text, with hidden characters as labelled marks.
    pub fn text(text: &str) -> Self {
        let mut rich = Self::default();
        rich.push(text, Style::Plain);
        rich
    }

    pub fn push(&mut self, text: &str, style: Style) {
        for_each_run(text, |run, hidden| self.push_span(run, style, hidden));
    }

    fn push_span(&mut self, text: &str, style: Style, hidden: bool) {
        match self.0.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.style == style && !last.hidden && !hidden => last.text.push_str(text),
            _ => self.0.push(Span { text: text.to_owned(), style, hidden }),
        }
    }

    pub(super) fn from_marked(marked: &str) -> Self {
        let mut rich = Self::default();
        for (part, style) in marked.split(CODE).zip([Style::Plain, Style::Code].into_iter().cycle()) {
            for (run, hidden) in part.split(HIDDEN).zip([false, true].into_iter().cycle()) {
                rich.push_span(run, style, hidden);
            }
        }
        rich
    }
}

/// Code in backticks, hidden characters as `⟨U+200B⟩`.
impl fmt::Display for Rich {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for group in self.0.chunk_by(|a, b| a.style == b.style) {
            let fence = if group[0].style == Style::Code { "`" } else { "" };
            f.write_str(fence)?;
            for span in group {
                if span.hidden { write!(f, "⟨{}⟩", span.text)? } else { f.write_str(&span.text)? }
            }
            f.write_str(fence)?;
        }
        Ok(())
    }
}

/// The user's text as one line of a message.
pub(super) fn mark_hidden(text: &str) -> String {
    let mut marked = String::with_capacity(text.len());
    for_each_run(text, |run, hidden| match hidden {
        true => marked.extend([HIDDEN, run, HIDDEN]),
        false => marked.extend(run.chars().map(|c| if matches!(c, '\n' | '\r' | '\t') { ' ' } else { c })),
    });
    marked
}

/// Invisible, control and direction characters. Tab and line feed are ordinary.
pub fn is_hidden(c: char) -> bool {
    matches!(c,
        '\0'..='\u{8}' | '\u{B}'..='\u{1F}' | '\u{7F}'..='\u{9F}' | '\u{AD}' | '\u{34F}' | '\u{61C}'
        | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}' | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}'
        | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}'
        | '\u{FEFF}' | '\u{FFA0}' | '\u{FFF0}'..='\u{FFFB}' | '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}'
        | '\u{E0000}'..='\u{E0FFF}')
}

/// Calls `emit` with visible runs as they are and with a label for each hidden run.
fn for_each_run(text: &str, mut emit: impl FnMut(&str, bool)) {
    let mut rest = text;
    while let Some(start) = rest.find(is_hidden) {
        let len = rest[start..].find(|c| !is_hidden(c)).unwrap_or(rest.len() - start);
        let (before, run, after) = (&rest[..start], &rest[start..start + len], &rest[start + len..]);
        let emoji_style =
            run == "\u{FE0F}" && before.chars().next_back().is_some_and(|c| !c.is_alphabetic() && c > '~');
        emit(before, false);
        if emoji_style {
            emit(run, false);
        } else if !(run == "\r" && after.starts_with('\n')) {
            emit(&label(run), true);
        }
        rest = after;
    }
    emit(rest, false);
}

fn label(run: &str) -> String {
    const SPELT: usize = 3;
    let mut label = run.chars().take(SPELT).map(|c| format!("U+{:04X}", c as u32)).collect::<Vec<_>>().join(" ");
    if let more @ 1.. = run.chars().skip(SPELT).count() {
        label += &format!(" +{more}");
    }
    label
}
