//! Finds a list of values in prose: "One of: a, b, c", "Order ('asc' or 'desc')", "0 = off, 1 = on".

use std::ops::Range;

use super::{WordList, bytes_of, head, prose_words, tail, word::last_sentence};

static CLOSED_SETS: WordList = WordList::new("closed-sets");
static OPEN_SETS: WordList = WordList::new("open-sets");

/// A list starts within this many bytes of a parameter's description.
const REACH: usize = 400;
/// The bytes before a list that say whether it is complete.
const INTRO: usize = 70;
const LONGEST_LIST: usize = 1200;
const LONGEST_VALUE: usize = 40;
const MOST_STARTS: usize = 12;
const QUOTES: [char; 7] = ['\'', '"', '`', '‘', '’', '“', '”'];
const LAST_JOINTS: [&str; 6] = ["or ", "and ", "oder ", "und ", "ou ", "o "];

#[derive(Debug)]
pub struct ValueList<'a> {
    /// Each is a slice of the text.
    pub values: Vec<&'a str>,
    pub bytes: Range<usize>,
    /// The sentence up to the list.
    pub intro: &'a str,
    /// The values are quoted, numbered or set between bars, so they are meant letter for letter.
    pub is_literal: bool,
    /// The wording says that these are the values: "one of", "either".
    pub is_announced: bool,
    /// They are examples, or the text allows others too.
    pub is_open: bool,
}

/// The first list in the text.
pub fn listed_values(text: &str) -> Option<ValueList<'_>> {
    let searched = head(text, REACH);
    if !searched.contains([',', '|', '/', '\n', '、', ';'])
        && ![" o", " and "].iter().any(|joint| searched.contains(joint))
    {
        return None;
    }
    starts(searched).take(MOST_STARTS).find_map(|at| {
        let rest = head(&text[at..], LONGEST_LIST);
        let row = in_a_row(rest).or_else(|| in_bullets(rest))?;
        let intro = last_sentence(tail(&text[..at], INTRO));
        let words: Vec<_> = prose_words(intro).collect();
        let after: Vec<_> = prose_words(head(row.rest.split(". ").next().unwrap_or_default(), 30)).collect();
        let gives_examples =
            OPEN_SETS.has_phrase_in(&words) || ["例如", "比如", "如"].iter().any(|w| intro.contains(w));
        // "A number, a hash, or 'latest'": the list ends a longer one. After "for" it names cases.
        let goes_on = row.goes_on
            || [",", " or", " for", " both"].iter().any(|joint| intro.trim_end().ends_with(joint))
            || row.values.iter().any(|value| matches!(*value, "etc" | "usw"))
            || after.iter().any(|word| matches!(&**word, "etc" | "usw" | "custom"));
        Some(ValueList {
            bytes: bytes_of(row.values[0], text).start..bytes_of(row.values.last()?, text).end,
            is_announced: CLOSED_SETS.has_phrase_in(&words[words.len().saturating_sub(4)..])
                || intro.contains("可选值"),
            is_open: gives_examples || goes_on,
            is_literal: row.is_literal,
            values: row.values,
            intro,
        })
    })
}

/// Where a list may start: at the very start, after a colon, a bracket or "one of", or at a quote or a number.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    let inner = text.char_indices().filter_map(|(at, c)| {
        let before = &text[..at];
        match c {
            ':' | '：' | '(' | '（' | '[' | '{' => Some(at + c.len_utf8()),
            ' ' if [" of", " be", "ither", " are", " von", " by"].iter().any(|cue| before.ends_with(cue)) => {
                Some(at + 1)
            }
            _ if (QUOTES.contains(&c) || c.is_ascii_digit()) && before.ends_with(' ') => Some(at),
            _ => None,
        }
    });
    [0].into_iter().chain(inner)
}

struct Row<'a> {
    values: Vec<&'a str>,
    is_literal: bool,
    /// A further alternative follows that is no plain value: "…, or any other name".
    goes_on: bool,
    rest: &'a str,
}

struct Item<'a> {
    value: &'a str,
    is_literal: bool,
    rest: &'a str,
}

fn in_a_row(text: &str) -> Option<Row<'_>> {
    let first = item(text.trim_start_matches([' ', '[']))?;
    let mut row = Row { values: vec![first.value], is_literal: first.is_literal, goes_on: false, rest: first.rest };
    let mut has_bars = false;
    while let Some(next) = after_joint(row.rest) {
        has_bars |= row.rest.trim_start().starts_with('|');
        match item(next).filter(|item| item.is_literal == first.is_literal) {
            Some(item) => {
                row.values.push(item.value);
                row.rest = item.rest;
            }
            None => {
                row.goes_on = !next.starts_with(['d', 'D']) || !next[1..].starts_with("efault");
                break;
            }
        }
    }
    // Bare words in mixed case are a sentence: "one of China, a province, city or county".
    let is_lower = |value: &&str| value.starts_with(char::is_lowercase);
    let is_even = row.values.iter().all(is_lower) || !row.values.iter().any(is_lower);
    let is_list = row.values.len() > 1 && (row.is_literal || is_even);
    is_list.then_some(Row { is_literal: row.is_literal || has_bars, ..row })
}

/// What follows a comma, a bar, a slash or "or".
fn after_joint(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(' ');
    let after_mark =
        text.strip_prefix([',', '|', '/', '、', '，', ';']).map(|rest| rest.trim_start_matches([' ', '\n']));
    let rest = after_mark.unwrap_or(text);
    LAST_JOINTS.iter().find_map(|joint| rest.strip_prefix(joint)).or(after_mark)
}

/// One value with what explains it: `'asc' (oldest first)`, `0 = off`, `"brief" for one line`.
fn item(text: &str) -> Option<Item<'_>> {
    let is_quoted = text.starts_with(QUOTES);
    let body = text.trim_start_matches(QUOTES);
    let is_part = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-') || (is_quoted && !QUOTES.contains(&c));
    let (value, rest) = body.split_at(body.find(|c| !is_part(c)).unwrap_or(body.len()));
    if value.is_empty() || value.len() > LONGEST_VALUE || (is_quoted && !rest.starts_with(QUOTES)) {
        return None;
    }
    let rest = if is_quoted { rest.trim_start_matches(QUOTES) } else { rest };
    let next = rest.trim_start_matches(' ');
    let is_number = value.parse::<i64>().is_ok();
    let is_glossed = next.starts_with('=') || ["for ", "to ", "- ", ": "].iter().any(|link| next.starts_with(link));
    if is_glossed && (is_quoted || (is_number && !next.starts_with(['t', '-'])) || next.starts_with('=')) {
        return Some(Item { value, is_literal: is_quoted || is_number, rest: after_gloss(next) });
    }
    let rest = next.strip_prefix('(').and_then(|gloss| gloss.split_once(')')).map_or(rest, |(_, rest)| rest);
    let next = rest.trim_start_matches(' ');
    let ends_here = !next.starts_with(char::is_alphanumeric) || after_joint(next).is_some();
    let goes_on = rest.strip_prefix(['.', ':']).is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    (is_quoted || (ends_here && !goes_on)).then_some(Item { value, is_literal: is_quoted, rest })
}

/// Skips an explanation up to the joint before the next value, or the end of the sentence.
fn after_gloss(text: &str) -> &str {
    let mut depth = 0_u32;
    let end = text.char_indices().find(|&(at, c)| {
        let was_inside = depth > 0;
        depth = (depth + u32::from(c == '(')).saturating_sub(u32::from(c == ')'));
        let opens_value = |next: &str| next.starts_with(|c: char| QUOTES.contains(&c) || c.is_ascii_digit());
        let ends = matches!(c, '\n' | ')') || text[at..].starts_with(". ");
        !was_inside && (ends || (matches!(c, ',' | ';' | ' ') && after_joint(&text[at..]).is_some_and(opens_value)))
    });
    &text[end.map_or(text.len(), |(at, _)| at)..]
}

/// The values that open the items of a list of dashes.
fn in_bullets(text: &str) -> Option<Row<'_>> {
    let lines = text.trim_start_matches(' ').strip_prefix('\n')?.lines().map(str::trim);
    let items = lines.map_while(|line| line.strip_prefix(['-', '*', '•'])).map(|line| {
        let line = line.trim_start();
        let value = line.trim_start_matches(QUOTES).split([':', ' ', '=']).next()?.trim_end_matches(QUOTES);
        let rest = line[bytes_of(value, line).end..].trim_start_matches(QUOTES).trim_start();
        let is_value = !value.is_empty() && value.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
        (is_value && !rest.starts_with(char::is_alphanumeric)).then_some((value, line.starts_with(QUOTES)))
    });
    let items = items.collect::<Option<Vec<_>>>().filter(|items| items.len() > 1)?;
    let is_literal = items.iter().all(|&(value, is_quoted)| is_quoted || value.parse::<i64>().is_ok());
    Some(Row { values: items.into_iter().map(|(value, _)| value).collect(), is_literal, goes_on: false, rest: "" })
}

#[cfg(test)]
mod tests {
    use super::listed_values;

    #[test]
    fn reads_each_way_of_listing() {
        for text in [
            "Order, one of asc, desc.",
            "Order ('asc' or 'desc')",
            "Valid values: asc, desc",
            "asc | desc",
            "Direction (asc/desc)",
            "Options are:\n- 'asc' - up\n- 'desc' - down",
            "Use `asc`, or `desc`.",
            "\"asc\" for the oldest first, \"desc\" for the newest.",
            "Either asc (default) or desc",
            "Richtung: asc oder desc",
        ] {
            let list = listed_values(text).expect(text);
            assert_eq!((list.values, list.is_open), (vec!["asc", "desc"], false), "{text}");
        }
        assert_eq!(listed_values("0 = today, 1 = tomorrow, 2 = the day after").unwrap().values, ["0", "1", "2"]);
    }

    #[test]
    fn knows_a_list_that_is_not_complete() {
        for text in ["A language, e.g. 'en' or 'de'", "'some', 'all' or a file name", "Place (top, left, etc.)"] {
            assert!(listed_values(text).expect(text).is_open, "{text}");
        }
    }

    #[test]
    fn takes_no_sentence_for_a_list() {
        for text in ["One of the ids that the search gave", "Name of the city, as the user wrote it"] {
            assert!(listed_values(text).is_none(), "{text}");
        }
    }
}
