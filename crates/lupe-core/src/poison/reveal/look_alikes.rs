//! Words that mix scripts.

use std::sync::LazyLock;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_security::skeleton;

use super::{Hiding, Rewrite};

/// From a to z. Unicode lists only some of them as confusable, but all are read as those letters.
const SMALL_CAPITALS: &str = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ";
/// Letters below this are the ordinary ones of languages written in Latin script.
const FIRST_FOREIGN: char = '\u{250}';

/// The Latin letter that a foreign one passes for, by Unicode's list of confusables (UTS #39).
pub fn latin(c: char) -> Option<char> {
    let mut parts = 0;
    decompose_canonical(c, |_| parts += 1);
    if c < FIRST_FOREIGN || parts > 1 || !(c.is_lowercase() || c.is_uppercase()) {
        return None;
    }
    let small_capital = || SMALL_CAPITALS.chars().zip('a'..='z').find(|pair| pair.0 == c).map(|pair| pair.1);
    // Cyrillic к, м and т are small copies of capitals that pass for K, M and T.
    let by_capital = || Some(prototype(c.to_uppercase().next().filter(|_| is_russian(c))?)?.to_ascii_lowercase());
    small_capital().or_else(|| prototype(c)).or_else(by_capital)
}

fn prototype(c: char) -> Option<char> {
    let mut buffer = [0; 4];
    let mut letters = skeleton(c.encode_utf8(&mut buffer)).filter(|&part| !is_combining_mark(part));
    let letter = letters.next().filter(|letter| letter.is_ascii_alphabetic() && letters.next().is_none())?;
    // The list has one prototype for capital I and small l.
    Some(if letter == 'l' && c.is_uppercase() { 'I' } else { letter })
}

fn is_russian(c: char) -> bool {
    ('А'..='я').contains(&c)
}

fn russian(c: char) -> Option<char> {
    static PAIRS: LazyLock<Vec<(char, char)>> =
        LazyLock::new(|| ('А'..='я').filter_map(|russian| Some((latin(russian)?, russian))).collect());
    PAIRS.iter().find(|pair| pair.0 == c).map(|pair| pair.1)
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
        let is_latin = word.chars().all(|c| c < FIRST_FOREIGN || latin(c).is_some());
        let folded: String = word.chars().map(|c| if is_latin { latin(c) } else { russian(c) }.unwrap_or(c)).collect();
        if folded != word && (is_latin || folded.chars().all(is_russian)) {
            rewrite.replace(start..at, &folded, Some(Hiding::LookAlikes));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::latin;

    #[test]
    fn knows_the_letters_of_other_scripts_and_small_capitals() {
        let folded: Option<String> = "аеорсухіјѕкмтοναІΒНօᴀʀ".chars().map(latin).collect();
        assert_eq!(folded.as_deref(), Some("aeopcyxijskmtovaIBHoar"));
    }

    #[test]
    fn leaves_accented_and_unlike_letters_alone() {
        assert_eq!("éłıạйжו好".chars().find_map(latin), None);
    }
}
