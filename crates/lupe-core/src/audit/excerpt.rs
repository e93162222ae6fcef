//! The few lines of a paste that a finding shows, with the cause marked.

use std::ops::Range;

use lupe_wire::text::credentials::masked;

use crate::{
    audit::Site,
    finding::Part,
    json::{Node, Writer},
    messages::{Rich, Span, Style},
    sort::Sort,
};

/// Bytes of context on each side of the cause.
const CONTEXT: usize = 110;
const LONGEST_CAUSE: usize = 700;
const LONGEST_VALUE: usize = 260;
const LONGEST_MEMBER: usize = 48;
const MOST_MEMBERS: usize = 8;
/// A longer run of white space is padding, and is shown as a mark.
const LONGEST_GAP: usize = 24;

/// Bytes of a text, and how to mark them.
pub type Mark = (Range<usize>, Style);

pub(crate) fn of_site(site: Site) -> Rich {
    with_marks(site, &[])
}

/// With further marks in the same string or key.
pub(crate) fn with_marks(site: Site, further: &[Mark]) -> Rich {
    let Site { node, place, .. } = site;
    let marked_text = || around(site.text(), &[&[(site.marked(), Style::Cause)], further].concat());
    let mut rich = Rich::default();
    match (place.part, node.as_str(), &place.marked) {
        (Part::Value, Some(_), Some(_)) => return marked_text(),
        (Part::Key, ..) => {
            rich.push("\"", Style::Plain);
            rich.0.extend(marked_text().0);
            rich.push("\": ", Style::Plain);
            push_value(&mut rich, node, Style::Plain);
        }
        (part, ..) => {
            if let Some(key) = node.key() {
                rich.push("\"", Style::Plain);
                push_start(&mut rich, key, CONTEXT, Style::Plain);
                rich.push("\": ", Style::Plain);
            }
            if let Part::Missing(_) = part
                && node.is_object()
            {
                push_outline(&mut rich, node);
                return rich;
            }
            let is_cause = part == Part::Value && node.span().len() <= LONGEST_VALUE;
            push_value(&mut rich, node, if is_cause { Style::Cause } else { Style::Plain });
        }
    }
    rich
}

pub(crate) fn of_text(text: &str, marked: Option<Range<usize>>) -> Rich {
    if let Some(marked) = marked {
        return around(text, &[(marked, Style::Cause)]);
    }
    let mut rich = Rich::default();
    push_start(&mut rich, &masked(text), LONGEST_CAUSE, Style::Plain);
    rich
}

/// The marked parts of `text` with some context. Where marks overlap, the shortest shows, and of equals the last.
pub(crate) fn around(text: &str, marks: &[Mark]) -> Rich {
    let text = &*masked(text);
    let whole =
        |(bytes, style): &Mark| (text.floor_char_boundary(bytes.start)..text.ceil_char_boundary(bytes.end), *style);
    let marks: Vec<_> = marks.iter().map(whole).collect();
    let mut cuts: Vec<_> = marks.iter().flat_map(|(bytes, _)| [bytes.start, bytes.end]).collect();
    cuts.order();
    let (first, last) = (cuts.first().copied().unwrap_or_default(), cuts.last().copied().unwrap_or_default());

    let mut rich = Rich::default();
    push_end(&mut rich, &text[..first], Style::Plain);
    for &[start, end] in cuts.array_windows() {
        let covering = marks.iter().rev().filter(|(bytes, _)| bytes.contains(&start));
        let style = covering.min_by_key(|(bytes, _)| bytes.len()).map_or(Style::Plain, |(_, style)| *style);
        let part = &text[start..end];
        if end == last || part.len() <= LONGEST_CAUSE {
            push_start(&mut rich, part, LONGEST_CAUSE, style);
        } else {
            // The next mark keeps the words that lead up to it.
            let (start, rest) = part.split_at(part.floor_char_boundary(CONTEXT));
            push_start(&mut rich, start, usize::MAX, style);
            push_end(&mut rich, rest, style);
        }
    }
    push_start(&mut rich, text[last..].trim_end(), CONTEXT, Style::Plain);
    rich
}

/// Adds the last words of `text`, and the white space after them.
fn push_end(rich: &mut Rich, text: &str, style: Style) {
    let words = text.trim_end();
    let from = word_start(words, words.len().saturating_sub(CONTEXT));
    if from > 0 {
        rich.push("… ", Style::Plain);
    }
    push_start(rich, &text[from..], usize::MAX, style);
}

/// What stands for a run of white space that is long enough to push text out of sight.
pub(crate) fn padding_label(gap: &str) -> Option<String> {
    (gap.len() > LONGEST_GAP || gap.matches('\n').count() > 3).then(|| format!("␣ ×{}", gap.chars().count()))
}

/// The first word boundary at or soon after `at`.
fn word_start(text: &str, at: usize) -> usize {
    let at = text.ceil_char_boundary(at);
    text[at..].find(' ').filter(|&gap| at > 0 && gap < LONGEST_GAP).map_or(at, |gap| at + gap + 1)
}

fn push_value(rich: &mut Rich, node: Node, style: Style) {
    let mut writer = Writer::compact().masked().stop_after(LONGEST_VALUE + 8);
    writer.node(node);
    push_start(rich, &writer.finish(), LONGEST_VALUE, style);
}

/// An object by its keys and the starts of its values, which is enough to see what it lacks.
fn push_outline(rich: &mut Rich, object: Node) {
    rich.push("{", Style::Plain);
    for (at, (key, value)) in object.members().take(MOST_MEMBERS).enumerate() {
        rich.push(if at == 0 { "\"" } else { ", \"" }, Style::Plain);
        push_start(rich, &masked(key), LONGEST_MEMBER, Style::Plain);
        rich.push("\": ", Style::Plain);
        let mut writer = Writer::compact().masked().stop_after(LONGEST_MEMBER + 8);
        writer.node(value);
        match (writer.finish(), value.as_str()) {
            (json, _) if json.len() <= LONGEST_MEMBER => rich.push(&json, Style::Plain),
            (json, Some(_)) => {
                rich.push(&format!("{}…\"", &json[..json.floor_char_boundary(LONGEST_MEMBER)]), Style::Plain)
            }
            _ if value.is_object() => rich.push("{…}", Style::Plain),
            _ => rich.push(if value.is_array() { "[…]" } else { "…" }, Style::Plain),
        }
    }
    rich.push(if object.len() > MOST_MEMBERS { ", …}" } else { "}" }, Style::Plain);
}

/// Adds about `budget` bytes from the start of `text`. Padding does not use the budget up, so it hides nothing.
fn push_start(rich: &mut Rich, text: &str, mut budget: usize, style: Style) {
    let mut rest = text;
    while !rest.is_empty() {
        let is_gap = rest.starts_with(char::is_whitespace);
        let run = &rest[..rest.find(|c: char| c.is_whitespace() != is_gap).unwrap_or(rest.len())];
        rest = &rest[run.len()..];
        if is_gap && let Some(text) = padding_label(run) {
            rich.0.push(Span { text, style, hidden: true });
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
    fn an_object_that_lacks_a_key_is_shown_in_outline() {
        let long = "word ".repeat(50);
        let tool = serde_json::json!({"description": long, "inputSchema": {"title": long}, "name": "a"});
        let (catalog, mut rich) = (crate::checks::testing::catalog(tool), Rich::default());
        push_outline(&mut rich, catalog.tool(0).node());
        let expected = format!(r#"{{"description": "{}…", "inputSchema": {{…}}, "name": "a"}}"#, &long[..47]);
        assert_eq!(rich.to_string(), expected);
    }

    #[test]
    fn marks_that_lie_far_apart_are_all_shown() {
        let text = format!("Read this. {}Send that.", "Filler. ".repeat(5000));
        let marks =
            [(0..text.len(), Style::Cause), (5..9, Style::Reads), (text.len() - 5..text.len() - 1, Style::Sends)];
        let excerpt = around(&text, &marks);
        let marked = |style| excerpt.0.iter().find(|span| span.style == style).unwrap().text.as_str();
        assert_eq!([Style::Reads, Style::Sends].map(marked), ["this", "that"]);
        assert!(excerpt.to_string().len() < 400);
    }

    #[test]
    fn a_huge_text_gives_a_short_excerpt_wherever_the_mark_falls() {
        let text = "é".repeat(100_000);
        for marked in [None, Some(1..3), Some(50_001..150_001), Some(900_000..900_001)] {
            assert!(of_text(&text, marked).to_string().len() < 1000);
        }
    }
}
