//! Words that mix scripts.

use std::sync::LazyLock;

use super::{Hiding, Rewrite};

/// A foreign letter and the Latin one that it passes for, sorted.
static PAIRS: LazyLock<Vec<(char, char)>> = LazyLock::new(|| {
    let lines = include_str!("../../../data/poison/look-alikes.txt").lines().filter(|line| !line.starts_with('#'));
    let mut pairs = Vec::new();
    for mut letters in lines.map(str::chars) {
        if let Some(latin) = letters.next() {
            pairs.extend(letters.filter(|c| *c != ' ').map(|foreign| (foreign, latin)));
        }
    }
    pairs.sort_unstable();
    pairs
});

/// The Latin letter that a foreign one passes for.
pub fn latin(c: char) -> Option<char> {
    PAIRS.binary_search_by_key(&c, |pair| pair.0).ok().map(|index| PAIRS[index].1)
}

fn is_russian(c: char) -> bool {
    ('А'..='я').contains(&c)
}

fn russian(c: char) -> Option<char> {
    PAIRS.iter().find(|pair| pair.1 == c && is_russian(pair.0)).map(|pair| pair.0)
}

fn is_letter(c: char) -> bool {
    c < '\u{2C00}' && c.is_alphabetic()
}

pub fn fold(rewrite: &mut Rewrite) {
    let source = rewrite.source;
    let foreign = || source.chars().filter(|&c| c > '\u{130}' && is_letter(c));
    if foreign().next().is_none() {
        return;
    }
    // A word of look-alikes alone is an honest word, unless nothing else in the text is of its script.
    let only_look_alikes = foreign().all(|c| latin(c).is_some());
    let mut at = 0;
    while let Some(start) = source[at..].find(is_letter).map(|offset| at + offset) {
        at = source[start..].find(|c| !is_letter(c)).map_or(source.len(), |len| start + len);
        let word = &source[start..at];
        let mixed = word.bytes().any(|b| b.is_ascii());
        if word.is_ascii() || !(mixed || only_look_alikes) {
            continue;
        }
        let is_latin = word.chars().all(|c| c < '\u{250}' || latin(c).is_some());
        let folded: String = word.chars().map(|c| if is_latin { latin(c) } else { russian(c) }.unwrap_or(c)).collect();
        if folded != word && (is_latin || folded.chars().all(is_russian)) {
            rewrite.replace(start..at, &folded, Some(Hiding::LookAlikes));
        }
    }
}
