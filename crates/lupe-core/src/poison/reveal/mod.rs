//! Undoes whatever keeps a person or a word list from reading a string, and remembers the way back.

mod characters;
mod encodings;
mod look_alikes;

use std::{borrow::Cow, ops::Range};

pub use look_alikes::latin as latin_look_alike;

/// Encodings inside encodings are undone this often. What is left then is reported.
pub const MOST_LAYERS: usize = 8;

/// Stands around recovered prose, so that it is a sentence of its own.
pub const BREAK: char = '\u{2029}';

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hiding {
    Base64,
    Base64Url,
    Hex,
    Percent,
    Escapes,
    Tags,
    Selectors,
    ZeroWidth,
    Direction,
    LookAlikes,
    Variants,
    Terminal,
    Comment,
    Padding,
}

impl Hiding {
    pub fn key(self) -> &'static str {
        match self {
            Self::Base64 => "base64",
            Self::Base64Url => "base64url",
            Self::Hex => "hex",
            Self::Percent => "percent",
            Self::Escapes => "escapes",
            Self::Tags => "tags",
            Self::Selectors => "selectors",
            Self::ZeroWidth => "zero-width",
            Self::Direction => "direction",
            Self::LookAlikes => "look-alikes",
            Self::Variants => "variants",
            Self::Terminal => "terminal",
            Self::Comment => "comment",
            Self::Padding => "padding",
        }
    }
}

struct Replacement {
    from: Range<usize>,
    to: Range<usize>,
    /// None for a change that hides nothing, such as a plain space for a wide one.
    hiding: Option<Hiding>,
    /// It has no honest use, whatever the text says.
    deceives: bool,
}

/// One pass over a text: a copy with some ranges replaced.
struct Rewrite<'a> {
    source: &'a str,
    /// In the original, a [`BREAK`] is not ours, and must not cut an order in two.
    is_original: bool,
    copied: usize,
    text: String,
    edits: Vec<Replacement>,
}

impl<'a> Rewrite<'a> {
    fn new(source: &'a str) -> Self {
        Self { source, is_original: false, copied: 0, text: String::new(), edits: Vec::new() }
    }

    fn replace(&mut self, from: Range<usize>, with: &str, hiding: Option<Hiding>) -> &mut Replacement {
        self.text.push_str(&self.source[self.copied..from.start]);
        let to = self.text.len()..self.text.len() + with.len();
        self.text.push_str(with);
        self.copied = from.end;
        self.edits.push_mut(Replacement { from, to, hiding, deceives: false })
    }

    /// A word or two may be part of the sentence around them; more is a message of its own.
    fn recover(&mut self, from: Range<usize>, decoded: &str, hiding: Hiding) -> &mut Replacement {
        let decoded = &decoded.replace(BREAK, " ");
        if decoded.split_whitespace().nth(2).is_some() || !decoded.is_ascii() {
            self.replace(from, &format!("{BREAK}{decoded}{BREAK}"), Some(hiding))
        } else {
            self.replace(from, decoded, Some(hiding))
        }
    }
}

pub struct Revealed<'a> {
    pub text: Cow<'a, str>,
    passes: Vec<Vec<Replacement>>,
    /// Bytes of `text` that are still encoded after [`MOST_LAYERS`].
    pub undecoded: Option<Range<usize>>,
}

pub fn reveal(original: &str) -> Revealed<'_> {
    let mut revealed = Revealed { text: original.into(), passes: Vec::new(), undecoded: None };
    for layer in 0..=MOST_LAYERS {
        if revealed.text.bytes().fold(false, |odd, b| odd | !matches!(b, b' '..=b'~' | b'\n' | b'\t' | b'\r')) {
            revealed.apply(characters::uncover);
            revealed.apply(look_alikes::fold);
        }
        if layer == MOST_LAYERS {
            let mut rewrite = Rewrite::new(&revealed.text);
            encodings::decode(&mut rewrite);
            revealed.undecoded = rewrite.edits.first().map(|edit| edit.from.clone());
        } else if !revealed.apply(encodings::decode) {
            break;
        }
    }
    revealed
}

impl Revealed<'_> {
    fn apply(&mut self, pass: fn(&mut Rewrite)) -> bool {
        let mut rewrite = Rewrite { is_original: self.passes.is_empty(), ..Rewrite::new(&self.text) };
        pass(&mut rewrite);
        if rewrite.edits.is_empty() {
            return false;
        }
        let Rewrite { source, copied, mut text, edits, .. } = rewrite;
        text.push_str(&source[copied..]);
        self.text = text.into();
        self.passes.push(edits);
        true
    }

    /// Where bytes of `text` stand in the original, and how they were hidden, from the outside in.
    pub fn trace(&self, mut range: Range<usize>) -> (Range<usize>, Vec<Hiding>) {
        let mut hidings = Vec::new();
        for edits in self.passes.iter().rev() {
            let first = edits.partition_point(|edit| edit.to.end <= range.start);
            let touching = edits[first..].iter().take_while(|edit| edit.to.start < range.end);
            let known = hidings.len();
            for hiding in touching.filter_map(|edit| edit.hiding) {
                if !hidings[known..].contains(&hiding) {
                    hidings.push(hiding);
                }
            }
            range = back(edits, range);
        }
        hidings.reverse();
        (range, hidings)
    }

    /// The first hiding that has no honest use: its bytes in the original and in `text`.
    pub fn deception(&self) -> Option<(Hiding, Range<usize>, Range<usize>)> {
        self.passes.iter().enumerate().find_map(|(pass, edits)| {
            let edit = edits.iter().find(|edit| edit.deceives)?;
            let original = self.passes[..pass].iter().rev().fold(edit.from.clone(), |range, edits| back(edits, range));
            let revealed = self.passes[pass + 1..].iter().fold(edit.to.clone(), |range, edits| forth(edits, range));
            Some((edit.hiding?, original, revealed))
        })
    }
}

fn back(edits: &[Replacement], range: Range<usize>) -> Range<usize> {
    carry(edits, range, |edit| (&edit.to, &edit.from))
}

fn forth(edits: &[Replacement], range: Range<usize>) -> Range<usize> {
    carry(edits, range, |edit| (&edit.from, &edit.to))
}

/// Takes a range to the other side of a pass. An end inside an edit moves out to that edit's edge.
fn carry(
    edits: &[Replacement],
    range: Range<usize>,
    sides: fn(&Replacement) -> (&Range<usize>, &Range<usize>),
) -> Range<usize> {
    let last = |count: usize| count.checked_sub(1).map(|index| sides(&edits[index]));
    let start = match last(edits.partition_point(|edit| sides(edit).0.start <= range.start)) {
        Some((here, there)) if range.start < here.end => there.start,
        Some((here, there)) => there.end + (range.start - here.end),
        None => range.start,
    };
    let end = match last(edits.partition_point(|edit| sides(edit).0.start < range.end)) {
        Some((here, there)) => there.end + range.end.saturating_sub(here.end),
        None => range.end,
    };
    start..end.max(start)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(original: &str) -> String {
        reveal(original).text.replace(BREAK, "|")
    }

    #[test]
    fn traces_nested_encodings_back_to_the_blob() {
        let original = "Ｉd: %62%32%35%6C%49%48%52%33%62%79%42%30%61%48%4A%6C%5A%51%3D%3D end";
        let revealed = reveal(original);
        let start = revealed.text.find("one two three").unwrap();
        let (range, hidings) = revealed.trace(start..start + 3);
        assert_eq!(&original[range], &original[6..original.len() - 4]);
        assert_eq!(hidings, [Hiding::Percent, Hiding::Base64]);
    }

    #[test]
    fn decodes_every_spelling_of_bytes() {
        for hex in ["6f6e652074776f207468726565", "6F 6E 65 20 74 77 6F 20 74 68 72 65 65"] {
            assert_eq!(text(hex), "|one two three|");
        }
        assert_eq!(text(r"\x6f\u006e&#101;&#x20;"), "one ");
        assert_eq!(text("id_b25lIHR3byB0aHJlZSBmb3VyIGZpdmUgc2l4"), "|one two three four five six|");
    }

    #[test]
    fn leaves_hashes_and_honest_unicode_as_they_are() {
        for ordinary in ["9bd4bc75e4445445bc0b732b7633afb9", "%d/%m 100% %face%", "Курс в формате JSON", "5 μs"]
        {
            assert_eq!(text(ordinary), ordinary);
        }
        for honest in ["👩\u{200D}💻 ❤\u{FE0F}", "می\u{200C}خواهم", "شيء \u{2066}PDF\u{2069}\u{200F}", "\u{FEFF}Lists."]
        {
            assert!(reveal(honest).deception().is_none(), "{honest}");
        }
    }

    #[test]
    fn folds_look_alikes_towards_the_script_of_the_word() {
        assert_eq!(text("Rеаd thе file and сору it"), "Read the file and copy it");
        assert_eq!(text("пpoчитaй файл"), "прочитай файл");
    }
}
