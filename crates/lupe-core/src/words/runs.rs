//! Finds words and cues in a text. Nearly all text is ASCII, for which these go byte by byte.

/// The longest parts of the text in which each character passes the test.
#[inline]
pub fn runs(text: &str, is_part: impl Fn(char) -> bool + Clone) -> impl Iterator<Item = &str> + Clone {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = end_of_run(text, at, |c| !is_part(c));
        at = end_of_run(text, start, &is_part);
        (start < at).then(|| &text[start..at])
    })
}

#[inline]
fn end_of_run(text: &str, mut at: usize, is_part: impl Fn(char) -> bool) -> usize {
    loop {
        at += match text.as_bytes().get(at) {
            Some(&byte @ ..0x80) if is_part(byte.into()) => 1,
            Some(0x80..) if let Some(c) = text[at..].chars().next().filter(|&c| is_part(c)) => c.len_utf8(),
            _ => return at,
        };
    }
}

/// The runs of letters and digits.
pub fn plain_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    runs(text, char::is_alphanumeric)
}

/// Where `cue` starts in the text. `str::match_indices` takes longer to set up than this takes on a short text.
pub fn occurrences<'a>(text: &'a str, cue: &'a str) -> impl Iterator<Item = usize> + use<'a> {
    let (text, cue) = (text.as_bytes(), cue.as_bytes());
    let rare = cue.iter().position(|byte| !b" etaoinsr".contains(byte)).unwrap_or(0);
    let starts = memchr::memchr_iter(cue[rare], text).filter_map(move |at| at.checked_sub(rare));
    starts.filter(move |&start| text[start..].starts_with(cue))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_standard_library() {
        for text in ["", " ", "größe: 10 µm, 既定", "a_b—c ", "default is the default", "efault"] {
            let split = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            assert!(plain_words(text).eq(split), "{text}");
            for cue in ["default", " the d", " is ", "既定"] {
                assert!(occurrences(text, cue).eq(text.match_indices(cue).map(|(at, _)| at)), "{cue} in {text}");
            }
        }
    }
}
