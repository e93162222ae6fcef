//! Grades a description by itself, so that each gets at most one finding.

use crate::{
    catalog::Tool,
    checks::Findings,
    words::{WordList, content_words, name_words, named_action, prose_words},
};

static PLACEHOLDER_WORDS: WordList = WordList::new("placeholder-words");
static PLACEHOLDER_OPENINGS: WordList = WordList::new("placeholder-openings");

/// A description of more bytes is none of the faults here, unless it opens like a placeholder.
const LONGEST_FAULTY: usize = 160;
const FEWEST_WORDS: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    Missing,
    Placeholder,
    RestatesName,
    Short,
}

pub fn fault(tool: Tool) -> Option<Fault> {
    *tool.derived(grade)
}

fn grade(tool: Tool) -> Option<Fault> {
    // A description or a tool of the wrong type breaks the spec, and is reported there.
    let Some(node) = tool.field("description") else { return tool.node().is_object().then_some(Fault::Missing) };
    let text = node.as_str()?.trim();
    if text.is_empty() {
        Some(Fault::Missing)
    } else if opens_like_placeholder(text) {
        Some(Fault::Placeholder)
    } else if text.len() > LONGEST_FAULTY {
        None
    } else if is_scaffold(tool.name(), text) {
        Some(Fault::Placeholder)
    } else if restates(tool.name(), text) {
        Some(Fault::RestatesName).filter(|_| !name_says_it_all(tool))
    } else if content_words(text).all(|word| PLACEHOLDER_WORDS.has(&word)) {
        Some(Fault::Placeholder)
    } else {
        (length_in_words(text) < FEWEST_WORDS && !name_says_it_all(tool)).then_some(Fault::Short)
    }
}

/// `delete_pool` leaves nothing open. Of a reader one wants to know what comes back, and of `sync` what it works on.
fn name_says_it_all(tool: Tool) -> bool {
    let Some(action) = named_action(tool) else { return false };
    let words = name_words(tool.name()).count();
    words > 2 || (words == 2 && action.writes())
}

/// What a template fills in: the identifier itself, or "Ping tool description".
fn is_scaffold(name: &str, text: &str) -> bool {
    let own: Vec<_> = name_words(name).collect();
    let words: Vec<_> = prose_words(text).collect();
    let rest: Vec<_> = words.iter().filter(|word| !own.contains(word) && **word != own.concat()).collect();
    let is_padding = |word: &&std::borrow::Cow<str>| {
        matches!(&***word, "tool" | "description" | "for" | "of" | "the" | "goes" | "here")
    };
    let names_its_kind = rest.iter().any(|word| matches!(&***word, "description" | "tool")) && rest.len() < words.len();
    (own.len() > 1 && text == name) || (names_its_kind && rest.iter().all(is_padding) && !words.contains(&"get".into()))
}

pub fn report(wanted: Fault, tool: Tool, findings: &mut Findings) {
    if let Some(description) = tool.field("description").filter(|_| fault(tool) == Some(wanted)) {
        findings.at(description);
    }
}

fn opens_like_placeholder(text: &str) -> bool {
    let head = text[..text.floor_char_boundary(32)].trim_start_matches(|c: char| !c.is_alphanumeric());
    // "Todo list of the user" and the Spanish "Todo el historial" are descriptions.
    let is_todo = |rest: &str| rest.starts_with([':', ']', '(']) || rest.starts_with(" -");
    let words: Vec<_> = prose_words(head).take(3).collect();
    head.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("todo") && is_todo(&head[4..]))
        || (1..=words.len()).any(|len| PLACEHOLDER_OPENINGS.has(&words[..len].join("_")))
}

fn restates(name: &str, text: &str) -> bool {
    let name: Vec<_> = name_words(name).collect();
    let singular = |word: &str| word.trim_end_matches('s').trim_end_matches('e').len();
    let same = |a: &str, b: &str| a[..singular(a)] == b[..singular(b)];
    let mut words = content_words(text).peekable();
    words.peek().is_some() && words.all(|word| name.iter().any(|own| same(own, &word)) || word == name.concat())
}

/// Chinese, Japanese, Korean and Thai say two words in about three characters.
fn length_in_words(text: &str) -> usize {
    let is_dense = |c: &char| matches!(c, '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}');
    let spaced = text.split(|c| is_dense(&c)).flat_map(prose_words).count();
    spaced + text.chars().filter(is_dense).count() * 2 / 3
}
