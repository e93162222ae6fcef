//! Finds what could be a name in running text.

use super::Alphabet;

/// Each run of letters, digits, `_` and `-`, with the byte at which it starts.
pub fn identifiers(text: &str) -> impl Iterator<Item = (usize, &str)> {
    static NAMES: Alphabet = Alphabet::ascii_and(b"_-");
    NAMES
        .runs(text)
        .map(|word| if word.starts_with('-') || word.ends_with('-') { word.trim_matches('-') } else { word })
        .filter(|word| !word.is_empty())
        .map(move |word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

#[cfg(test)]
mod tests {
    #[test]
    fn finds_names_beside_other_scripts() {
        assert_eq!(super::identifiers("用get_a- `b-c`.").collect::<Vec<_>>(), [(3, "get_a"), (11, "b-c")]);
    }
}
