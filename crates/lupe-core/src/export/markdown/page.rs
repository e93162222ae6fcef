//! Writes Markdown.
//!
//! Hostile text stays text: code spans are the one thing in which no forge links, mentions or renders, so whatever is
//! not a plain word goes into one. There are no tables, which a `|` could break.

use crate::{
    Language,
    messages::{Message, Rich, Speaker, Style},
};

pub struct Page {
    pub text: String,
    pub speaker: Speaker,
}

impl Page {
    pub fn new(language: Language) -> Self {
        Self { text: String::new(), speaker: Speaker::of(language) }
    }

    pub fn finish(self) -> String {
        self.text.trim_start().replace("\n\n\n", "\n\n")
    }

    pub fn block(&mut self, prefix: &str, message: &Message) {
        self.paragraph(prefix, &self.speaker.rich(message));
    }

    pub fn paragraph(&mut self, prefix: &str, text: &Rich) {
        self.text += &format!("\n{prefix}{}\n\n", inline(text));
    }

    pub fn item(&mut self, depth: usize, text: &Rich) {
        self.text += &format!("{}- {}\n", "  ".repeat(depth), inline(text));
    }

    pub fn task(&mut self, text: &Rich) {
        self.text += &format!("- [ ] {}\n", inline(text));
    }

    /// For Lupe's own code only: a fence in `code` would end the block.
    pub fn code(&mut self, language: &str, code: &str) {
        self.text += &format!("```{language}\n{code}\n```\n");
    }

    pub fn list(&mut self, heading: &'static str, entries: &[Rich]) {
        if !entries.is_empty() {
            self.block("### ", &Message::new(heading));
        }
        entries.iter().for_each(|entry| self.item(0, entry));
    }
}

fn inline(rich: &Rich) -> String {
    let mut pieces: Vec<(bool, String)> = Vec::new();
    for span in &rich.0 {
        let text = span.text.replace(['\n', '\t'], " ");
        match span.style {
            _ if span.hidden => pieces.push((true, format!("⟨{text}⟩"))),
            Style::Plain => {
                for word in text.split_inclusive(' ') {
                    let opened = word.trim_start_matches(['(', '"']);
                    let bare = opened.trim_end_matches([' ', '.', ',', ';', ':', '?', '!', ')', '"', '%']);
                    let (before, after) = (&word[..word.len() - opened.len()], &opened[bare.len()..]);
                    let parts = [(false, before), (!is_plain_word(bare), bare), (false, after)];
                    pieces.extend(parts.map(|(is_code, text)| (is_code, text.to_owned())));
                }
            }
            _ => pieces.push((true, text)),
        }
    }
    pieces.retain(|(_, text)| !text.is_empty());
    // Neighbouring code spans are joined, since their fences would run together.
    let runs = pieces.chunk_by(|a, b| a.0 == b.0).map(|run| {
        let text: String = run.iter().map(|(_, text)| text.as_str()).collect();
        if run[0].0 { code_span(&text) } else { text }
    });
    let line: String = runs.collect();
    let line = line.trim_start();
    // "1." or "-" at the start of an item would open another list.
    match line.trim_start_matches(|c: char| c.is_ascii_digit()) {
        rest if rest.starts_with(['.', ')', '-']) => format!("{}\\{rest}", &line[..line.len() - rest.len()]),
        _ => line.to_owned(),
    }
}

fn is_plain_word(word: &str) -> bool {
    let harmless = |c: char| c.is_alphabetic() || "-'’“”„–—…−×›".contains(c);
    word.chars().all(harmless) || word.chars().all(|c| c.is_ascii_digit() || ".,−".contains(c))
}

fn code_span(text: &str) -> String {
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or_default();
    let (fence, gap) = ("`".repeat(longest_run + 1), if longest_run > 0 { " " } else { "" });
    format!("{fence}{gap}{text}{gap}{fence}")
}
