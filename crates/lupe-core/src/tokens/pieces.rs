//! Splits text as o200k_base's pattern does, without a regex engine. No token spans two pieces.

use super::classes::{
    Class::{self, Caseless, Lower, Mark, Newline, Number, Other, Space, Upper},
    Classes,
};

pub struct Pieces<'a> {
    pub classes: &'a Classes,
    pub text: &'a str,
}

impl Pieces<'_> {
    /// Where the piece that starts at `start` ends.
    pub fn end_of(&self, start: usize) -> Option<usize> {
        let (class, next) = self.classes.at(self.text, start)?;
        let following = || self.classes.at(self.text, next).map(|(class, _)| class);
        Some(match class {
            Upper | Lower | Caseless | Mark => self.word(start),
            Number => self.number(next),
            Other | Space if matches!(following(), Some(Upper | Lower | Caseless | Mark)) => self.word(next),
            Other => self.punctuation(next),
            Space if self.text.as_bytes()[start] == b' ' && following() == Some(Other) => self.punctuation(next),
            Space | Newline => self.space(start),
        })
    }

    #[inline]
    fn skip(&self, mut at: usize, wanted: impl Fn(Class) -> bool) -> usize {
        while let Some((class, next)) = self.classes.at(self.text, at)
            && wanted(class)
        {
            at = next;
        }
        at
    }

    /// Capitals, then small letters, where caseless letters and marks count as either; then a contraction.
    fn word(&self, mut at: usize) -> usize {
        let mut after_caseless = None;
        let end = loop {
            match self.classes.at(self.text, at) {
                Some((Lower, next)) => break self.skip(next, |class| matches!(class, Lower | Caseless | Mark)),
                Some((Upper, next)) => at = next,
                Some((Caseless | Mark, next)) => (at, after_caseless) = (next, Some(next)),
                _ => break after_caseless.unwrap_or(at),
            }
        };
        match &self.text.as_bytes()[end..] {
            [b'\'', b's' | b'S' | b't' | b'T' | b'm' | b'M' | b'd' | b'D', ..] => end + 2,
            [b'\'', b'r' | b'R' | b'v' | b'V', b'e' | b'E', ..] | [b'\'', b'l' | b'L', b'l' | b'L', ..] => end + 3,
            // The long s, which folds to "s".
            [b'\'', 0xC5, 0xBF, ..] => end + 3,
            _ => end,
        }
    }

    /// Up to two more digits.
    fn number(&self, second: usize) -> usize {
        let digit =
            |at| self.classes.at(self.text, at).filter(|&(class, _)| class == Number).map_or(at, |(_, end)| end);
        digit(digit(second))
    }

    fn punctuation(&self, at: usize) -> usize {
        let end = self.skip(at, |class| matches!(class, Other | Mark));
        end + self.text.as_bytes()[end..].iter().take_while(|byte| matches!(byte, b'\r' | b'\n' | b'/')).count()
    }

    /// Up to the run's last line break. Without one, the last space is left for what follows.
    fn space(&self, start: usize) -> usize {
        let end = self.skip(start, |class| matches!(class, Space | Newline));
        let run = &self.text[start..end];
        match (run.bytes().rposition(|byte| matches!(byte, b'\r' | b'\n')), run.char_indices().next_back()) {
            (Some(newline), _) => start + newline + 1,
            (_, Some((last @ 1.., _))) if end < self.text.len() => start + last,
            _ => end,
        }
    }
}
