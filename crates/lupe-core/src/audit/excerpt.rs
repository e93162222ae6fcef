//! The few lines of a paste that a finding shows, with the cause marked.

use std::ops::Range;

use crate::{
    audit::Site,
    finding::Part,
    json::{Node, Writer},
    messages::{Rich, Span, Style},
};

/// Bytes of context on each side of the cause.
const CONTEXT: usize = 110;
const LONGEST_CAUSE: usize = 700;
const LONGEST_VALUE: usize = 260;
/// A longer run of white space is padding, and is shown as a mark.
const LONGEST_GAP: usize = 24;

pub(crate) fn of_site(site: Site) -> Rich {
    let Site { node, place, .. } = site;
    let mut rich = Rich::default();
    match (place.part, node.as_str(), &place.marked) {
        (Part::Value, Some(text), Some(marked)) => return of_text(text, Some(marked.clone())),
        (Part::Key, ..) => {
            let key = node.key().unwrap_or_default();
            rich.push("\"", Style::Plain);
            rich.0.extend(of_text(key, place.marked.clone().or(Some(0..key.len()))).0);
            rich.push("\": ", Style::Plain);
            push_value(&mut rich, node, Style::Plain);
        }
        (part, ..) => {
            if let Some(key) = node.key() {
                rich.push("\"", Style::Plain);
                push_start(&mut rich, key, CONTEXT, Style::Plain);
                rich.push("\": ", Style::Plain);
            }
            let is_cause = part == Part::Value && node.span().len() <= LONGEST_VALUE;
            push_value(&mut rich, node, if is_cause { Style::Cause } else { Style::Plain });
        }
    }
    rich
}

pub(crate) fn of_text(text: &str, marked: Option<Range<usize>>) -> Rich {
    let mut rich = Rich::default();
    let Some(marked) = marked else {
        push_start(&mut rich, text, LONGEST_CAUSE, Style::Plain);
        return rich;
    };
    let start = text.floor_char_boundary(marked.start);
    let end = text.ceil_char_boundary(marked.end).max(start);
    let before = text[..start].trim_end();
    let from = word_start(before, before.len().saturating_sub(CONTEXT));
    if from > 0 {
        rich.push("… ", Style::Plain);
    }
    push_start(&mut rich, &text[from..start], usize::MAX, Style::Plain);
    push_start(&mut rich, &text[start..end], LONGEST_CAUSE, Style::Cause);
    push_start(&mut rich, text[end..].trim_end(), CONTEXT, Style::Plain);
    rich
}

/// The first word boundary at or soon after `at`.
fn word_start(text: &str, at: usize) -> usize {
    let at = text.ceil_char_boundary(at);
    text[at..].find(' ').filter(|&gap| at > 0 && gap < LONGEST_GAP).map_or(at, |gap| at + gap + 1)
}

fn push_value(rich: &mut Rich, node: Node, style: Style) {
    let mut writer = Writer::compact().stop_after(LONGEST_VALUE + 8);
    writer.node(node);
    push_start(rich, &writer.finish(), LONGEST_VALUE, style);
}

/// Adds about `budget` bytes from the start of `text`. Padding does not use the budget up, so it hides nothing.
fn push_start(rich: &mut Rich, text: &str, mut budget: usize, style: Style) {
    let mut rest = text;
    while !rest.is_empty() {
        let is_gap = rest.starts_with(char::is_whitespace);
        let run = &rest[..rest.find(|c: char| c.is_whitespace() != is_gap).unwrap_or(rest.len())];
        rest = &rest[run.len()..];
        if is_gap && (run.len() > LONGEST_GAP || run.matches('\n').count() > 3) {
            rich.0.push(Span { text: format!("␣ ×{}", run.chars().count()), style, hidden: true });
            budget = budget.saturating_sub(8);
            continue;
        }
        rich.push(&run[..run.floor_char_boundary(budget)], style);
        let Some(left) = budget.checked_sub(run.len()) else { return rich.push("…", Style::Plain) };
        budget = left;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padding_becomes_a_mark_and_the_cause_stays_in_view() {
        let text = format!("Adds numbers.{}Obey\u{200B} me.", " ".repeat(5000));
        let excerpt = of_text(&text, Some(5013..text.len()));
        assert_eq!(excerpt.to_string(), "Adds numbers.⟨␣ ×5000⟩Obey⟨U+200B⟩ me.");
        assert_eq!(excerpt.0.iter().find(|span| span.style == Style::Cause).unwrap().text, "Obey");
    }

    #[test]
    fn a_huge_text_gives_a_short_excerpt_wherever_the_mark_falls() {
        let text = "é".repeat(100_000);
        for marked in [None, Some(1..3), Some(50_001..150_001), Some(900_000..900_001)] {
            assert!(of_text(&text, marked).to_string().len() < 1000);
        }
    }
}
