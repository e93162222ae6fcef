//! The kinds of character that o200k_base's pattern tells apart.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Upper,
    Lower,
    Caseless,
    Mark,
    Number,
    Newline,
    Space,
    Other,
}

// `RUNS` gives each run's distance from the start of the one before, which compresses better than its start.
include!(concat!(env!("OUT_DIR"), "/token_classes.rs"));

pub struct Classes {
    ascii: [Class; 128],
    starts: Vec<u32>,
}

impl Classes {
    pub fn new() -> Self {
        let starts = RUNS.iter().scan(0, |start, &(distance, _)| {
            *start += distance;
            Some(*start)
        });
        let mut classes = Self { ascii: [Class::Other; 128], starts: starts.collect() };
        classes.ascii = std::array::from_fn(|code| classes.look_up(code as u32));
        classes
    }

    fn look_up(&self, code: u32) -> Class {
        RUNS[self.starts.partition_point(|&start| start <= code) - 1].1
    }

    /// The class of the character at `at` and the offset after it.
    #[inline]
    pub fn at(&self, text: &str, at: usize) -> Option<(Class, usize)> {
        match self.ascii.get(usize::from(*text.as_bytes().get(at)?)) {
            Some(&class) => Some((class, at + 1)),
            None => self.beyond_ascii(text, at),
        }
    }

    #[inline(never)]
    fn beyond_ascii(&self, text: &str, at: usize) -> Option<(Class, usize)> {
        let character = text[at..].chars().next()?;
        Some((self.look_up(character.into()), at + character.len_utf8()))
    }
}
