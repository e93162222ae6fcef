//! A word-level diff whose work and size are bounded, without a clock.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::messages::{Rich, Style};

/// How much of a diff is shown, in bytes.
#[derive(Clone, Copy)]
pub struct Room {
    /// Of unchanged text on each side of an edit.
    pub context: usize,
    pub total: usize,
    /// The most pieces that are aligned. Aligning takes their square at worst.
    pub pieces: usize,
}

/// The texts without the whole words that they share at the start and at the end.
pub fn middles<'a>(old: &'a str, new: &'a str) -> [&'a str; 2] {
    let (start, tail) = shared_ends(old, new);
    [&old[start..old.len() - tail], &new[start..new.len() - tail]]
}

fn shared_ends(old: &str, new: &str) -> (usize, usize) {
    let is_border = |text: &str, at: usize| {
        text.is_char_boundary(at) && !(text[..at].ends_with(joins) && text[at..].starts_with(joins))
    };
    let equal = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
    let start = (0..=equal).rfind(|&at| is_border(old, at) && is_border(new, at)).unwrap_or(0);
    let equal = old[start..].bytes().rev().zip(new[start..].bytes().rev()).take_while(|(a, b)| a == b).count();
    let tail = (0..=equal).rfind(|&len| is_border(old, old.len() - len) && is_border(new, new.len() - len));
    (start, tail.unwrap_or(0))
}

/// Scripts that are written without spaces are compared letter by letter.
fn joins(c: char) -> bool {
    (c.is_alphanumeric() && c < '\u{2E80}') || c == '_' || ('\u{AC00}'..='\u{D7AF}').contains(&c)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let alike = |c: char| (joins(first) && joins(c)) || (first == ' ' && c == ' ');
        let len = rest.find(|c| !alike(c)).unwrap_or(rest.len()).max(first.len_utf8());
        let (word, tail) = rest.split_at(len);
        rest = tail;
        Some(word)
    })
}

/// A stretch of both texts, and whether it is the same in them.
type Run = (bool, Range<usize>, Range<usize>);

/// By words, else by sentences and lines, else as one replacement.
fn align(old: &str, new: &str, most: usize) -> Vec<Run> {
    let by_words = || [old, new].map(|text| words(text).take(most + 1).collect::<Vec<_>>());
    let by_sentences = || [old, new].map(|text| text.split_inclusive(['\n', '.', '。']).take(most + 1).collect());
    let fits =
        |pieces: &[Vec<&str>; 2]| pieces[0].len() + pieces[1].len() <= most && old.len() + new.len() <= most * 256;
    let Some(pieces) = Some(by_words()).filter(fits).or_else(|| Some(by_sentences()).filter(fits)) else {
        return vec![(false, 0..old.len(), 0..new.len())];
    };
    let (mut runs, mut old_at, mut new_at) = (Vec::new(), 0, 0);
    for operation in capture_diff_slices(Algorithm::Myers, &pieces[0], &pieces[1]) {
        let len = |pieces: &[&str]| pieces.iter().map(|piece| piece.len()).sum::<usize>();
        let (tag, olds, news) = operation.as_tag_tuple();
        let (old_end, new_end) = (old_at + len(&pieces[0][olds]), new_at + len(&pieces[1][news]));
        // A space or a short word that two rewrites happen to share would only chop them up.
        let equal = tag == DiffTag::Equal && old[old_at..old_end].trim().len() > 3;
        match runs.last_mut() {
            Some((false, Range { end: a, .. }, Range { end: b, .. })) if !equal => (*a, *b) = (old_end, new_end),
            _ => runs.push((equal, old_at..old_end, new_at..new_end)),
        }
        (old_at, new_at) = (old_end, new_end);
    }
    runs
}

/// The diff, and whether it holds every edit.
pub fn diff(old: &str, new: &str, room: Room) -> (Rich, bool) {
    let (start, tail) = shared_ends(old, new);
    let [old_middle, new_middle] = middles(old, new);
    let mut shown = Shown { rich: Rich::default(), left: room.total, complete: true };
    shown.context(&old[..start], 0, room.context);
    for (equal, olds, news) in align(old_middle, new_middle, room.pieces) {
        if shown.left == 0 {
            shown.rich.push("…", Style::Plain);
            return (shown.rich, false);
        }
        if equal {
            shown.context(&old_middle[olds], room.context, room.context);
        } else {
            // A long removal must leave room for what was added, which matters more.
            shown.edit(&old_middle[olds], Style::Removed, if news.is_empty() { shown.left } else { shown.left / 2 });
            shown.edit(&new_middle[news], Style::Added, shown.left);
        }
    }
    shown.context(&old[old.len() - tail..], room.context, 0);
    (shown.rich, shown.complete)
}

struct Shown {
    rich: Rich,
    left: usize,
    complete: bool,
}

impl Shown {
    fn push(&mut self, text: &str, style: Style) {
        self.left = self.left.saturating_sub(text.len());
        self.rich.push(text, style);
    }

    fn context(&mut self, text: &str, head: usize, tail: usize) {
        if text.len() <= head + tail + 16 {
            return self.push(text, Style::Plain);
        }
        let (head, tail) =
            (&text[..text.floor_char_boundary(head)], &text[text.ceil_char_boundary(text.len() - tail)..]);
        let head = head.rfind(' ').map_or(head, |at| &head[..=at]);
        let tail = tail.find(' ').map_or(tail, |at| &tail[at..]);
        self.push(&[head, "…", tail].concat(), Style::Plain);
    }

    fn edit(&mut self, text: &str, style: Style, most: usize) {
        let part = &text[..text.floor_char_boundary(most)];
        // A line break alone would have nothing to colour.
        self.push(&if part.trim().is_empty() { part.replace('\n', "↵\n") } else { part.to_owned() }, style);
        if part.len() < text.len() {
            self.push("…", style);
            self.complete = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::compare::testing::{marked, seeded};

    const ROOM: Room = Room { context: 200, total: 2_000, pieces: 500 };

    #[test]
    fn marks_whole_words_and_shows_invisible_characters() {
        let shown = |old, new| marked(&diff(old, new, ROOM).0);
        assert_eq!(
            shown("Reads one file, fast.", "Reading one file, slow."),
            "[-Reads-][+Reading+] one file, [-fast-][+slow+]."
        );
        assert_eq!(shown("ab cd", "ab\u{200B} cd"), "ab[+⟨U+200B⟩+] cd");
        assert_eq!(shown("搜索笔记", "删除笔记"), "[-搜索-][+删除+]笔记");
    }

    #[test]
    fn finds_small_edits_in_a_huge_text_and_says_when_it_cuts() {
        let filler = "The same words stand here. ".repeat(200);
        let (rich, complete) = diff(&format!("One. {filler}Two."), &format!("Uno. {filler}Dos."), ROOM);
        assert!(complete && marked(&rich).ends_with("[- Two-][+ Dos+]."), "{}", marked(&rich));

        let (rich, complete) = diff(&"a ".repeat(500_000), &"b ".repeat(500_000), ROOM);
        assert!(!complete && marked(&rich).len() < 2_100 && marked(&rich).contains("[+b b"));
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn holds_both_texts(old in "[ab é語.]{0,30}", new in "[ab é語.]{0,30}") {
            let spans = diff(&old, &new, ROOM).0.0;
            let without = |style| spans.iter().filter(|span| span.style != style).map(|span| span.text.as_str()).collect::<String>();
            prop_assert_eq!((without(Style::Added), without(Style::Removed)), (old, new));
        }
    }
}
