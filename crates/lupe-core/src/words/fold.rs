//! Brings words into the form in which the lists hold them.

use std::borrow::Cow;

use super::{WordList, plain_words, split_name, word::MOST_NAME_WORDS};

static FILLERS: WordList = WordList::new("fillers");

/// In lower case, and without the accents of German, Spanish and French.
#[inline]
pub fn fold(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        word.into()
    } else {
        folded(word).into()
    }
}

fn folded(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    let plain = |c| match c {
        'à' | 'á' | 'â' | 'ä' => 'a',
        'è' | 'é' | 'ê' | 'ë' => 'e',
        'í' | 'î' | 'ï' => 'i',
        'ó' | 'ô' | 'ö' => 'o',
        'ù' | 'ú' | 'û' | 'ü' => 'u',
        'ç' => 'c',
        'ñ' => 'n',
        _ => c,
    };
    word.chars().flat_map(char::to_lowercase).map(plain).collect::<String>().replace('ß', "ss")
}

/// The folded words of a name.
pub fn name_words(name: &str) -> impl Iterator<Item = Cow<'_, str>> {
    split_name(name).take(MOST_NAME_WORDS).map(fold)
}

/// The folded words of running text.
pub fn prose_words(text: &str) -> impl Iterator<Item = Cow<'_, str>> {
    plain_words(text).map(fold)
}

/// The folded words of running text, without articles and the like.
pub fn content_words(text: &str) -> impl Iterator<Item = Cow<'_, str>> {
    prose_words(text).filter(|word| !FILLERS.has(word))
}

#[cfg(test)]
mod tests {
    #[test]
    fn drops_case_and_accents() {
        assert_eq!(super::prose_words("Crée, LÖSCHT; schließt").collect::<Vec<_>>(), ["cree", "loscht", "schliesst"]);
    }
}
