//! Finds words and cues in a text. Nearly all text is ASCII, for which these go byte by byte.

/// The characters that a word is made of: letters, digits and perhaps more.
pub struct Alphabet {
    ascii: [bool; 256],
    has_other_scripts: bool,
}

impl Alphabet {
    /// ASCII letters and digits, and these.
    pub const fn ascii_and(others: &[u8]) -> Self {
        let (mut ascii, mut at) = ([false; 256], 0);
        while at < 0x80 {
            ascii[at] = (at as u8).is_ascii_alphanumeric();
            at += 1;
        }
        at = 0;
        while at < others.len() {
            ascii[others[at] as usize] = true;
            at += 1;
        }
        Self { ascii, has_other_scripts: false }
    }

    #[inline]
    pub fn has(&self, byte: u8) -> bool {
        self.ascii[usize::from(byte)]
    }

    /// The longest parts of the text that are made of it.
    pub fn runs<'a>(&'static self, text: &'a str) -> impl Iterator<Item = &'a str> + Clone {
        let mut at = 0;
        std::iter::from_fn(move || {
            let start = self.skip::<false>(text, at);
            at = self.skip::<true>(text, start);
            (start < at).then(|| &text[start..at])
        })
    }

    #[inline]
    fn skip<const OWN: bool>(&self, text: &str, mut at: usize) -> usize {
        let bytes = text.as_bytes();
        loop {
            while bytes.get(at).is_some_and(|&byte| self.has(byte) == OWN && (OWN || byte.is_ascii())) {
                at += 1;
            }
            if bytes.get(at).is_none_or(u8::is_ascii) {
                return at;
            }
            match text[at..].chars().next() {
                Some(c) if (self.has_other_scripts && c.is_alphanumeric()) == OWN => at += c.len_utf8(),
                _ => return at,
            }
        }
    }
}

/// The runs of letters and digits of any script.
pub fn plain_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    static LETTERS: Alphabet = Alphabet { has_other_scripts: true, ..Alphabet::ascii_and(b"") };
    LETTERS.runs(text)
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
