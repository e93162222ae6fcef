//! Counts o200k_base tokens, exactly. Special tokens are ordinary text.

mod classes;
mod merge;
mod pieces;
mod vocabulary;

use std::{cell::RefCell, sync::LazyLock};

use classes::Classes;
use merge::Merger;
use pieces::Pieces;
use vocabulary::Vocabulary;

static TABLES: LazyLock<(Classes, Vocabulary)> = LazyLock::new(|| (Classes::new(), Vocabulary::unpack()));

thread_local! {
    static COUNTER: RefCell<Counter> = RefCell::new(Counter::new());
}

pub fn count(text: &str) -> u32 {
    let (classes, vocabulary) = &*TABLES;
    let pieces = Pieces { classes, text };
    COUNTER.with_borrow_mut(|counter| {
        let (mut start, mut total) = (0, 0);
        while let Some(end) = pieces.end_of(start) {
            total += counter.piece(vocabulary, &text.as_bytes()[start..], end - start);
            start = end;
        }
        total as u32
    })
}

const RECENT_BITS: u32 = 15;
/// So that a piece, its length and its count fit into 16 bytes.
const LONGEST_RECENT: usize = 15;
const COUNT_SHIFT: u32 = 60;

struct Counter {
    merger: Merger,
    /// Short pieces with their counts. Catalogs repeat few of them often, and this fits the processor's cache.
    recent: Vec<[u64; 2]>,
}

impl Counter {
    fn new() -> Self {
        Self { merger: Merger::default(), recent: vec![[0; 2]; 1 << RECENT_BITS] }
    }

    /// Counts the first `length` bytes of `rest`.
    #[inline]
    fn piece(&mut self, vocabulary: &Vocabulary, rest: &[u8], length: usize) -> usize {
        let piece = &rest[..length];
        let mut count = || if vocabulary.rank(piece).is_some() { 1 } else { self.merger.count(vocabulary, piece) };
        let key = match rest.as_chunks().0 {
            _ if length == 1 => return 1,
            [low, high, ..] if length <= LONGEST_RECENT => {
                let first = |bytes: [u8; 8], kept: usize| u64::from_le_bytes(bytes) & ((1 << (8 * kept)) - 1);
                let [low, high] = match length.checked_sub(8) {
                    Some(beyond) => [u64::from_le_bytes(*low), first(*high, beyond)],
                    None => [first(*low, length), 0],
                };
                [low, high | (length as u64) << 56]
            }
            _ => return count(),
        };
        let hash = (key[0] ^ key[1].rotate_left(29)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = &mut self.recent[(hash >> (64 - RECENT_BITS)) as usize];
        if [slot[0], slot[1] & ((1 << COUNT_SHIFT) - 1)] != key {
            *slot = [key[0], key[1] | (count() as u64) << COUNT_SHIFT];
        }
        (slot[1] >> COUNT_SHIFT) as usize
    }
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::*,
        sample::{Index, select},
        test_runner::{Config, RngSeed},
    };

    use super::count;

    /// One of each kind that the pattern treats differently, and some that make long tokens.
    #[rustfmt::skip]
    const PARTS: &[&str] = &[
        "a", "Z", "the", "Schema", "HTTP", "é", "É", "ǅ", "ʰ", "中", "文", "한", "\u{301}", "\u{93E}", "क", "ع",
        "0", "42", "²", "Ⅷ", "٣", " ", "  ", "\t", "\n", "\r", "\u{A0}", "\u{85}", "\u{2028}", "\u{3000}",
        "\u{200B}", "\u{1C}", "\0", "'", "'s", "'LL", "'Re", "'ſ", "'d", "/", "\":{\"", "\\n", "--------", "=",
        "_", ".", "😀", "\u{E0041}", "<|endoftext|>",
    ];

    fn reference(text: &str) -> u32 {
        tiktoken_rs::o200k_base_singleton().count_ordinary(text) as u32
    }

    fn config(cases: u32) -> Config {
        Config { cases, rng_seed: RngSeed::Fixed(200), failure_persistence: None, ..Config::default() }
    }

    proptest! {
        #![proptest_config(config(3000))]

        #[test]
        fn agrees_with_the_reference_on_mixed_text(parts in prop::collection::vec(select(PARTS), 0..24)) {
            let text = parts.concat();
            prop_assert_eq!(count(&text), reference(&text));
        }

        #[test]
        fn agrees_with_the_reference_on_any_characters(characters in prop::collection::vec(any::<char>(), 0..16)) {
            let text = String::from_iter(characters);
            prop_assert_eq!(count(&text), reference(&text));
        }
    }

    proptest! {
        #![proptest_config(config(40))]

        #[test]
        fn agrees_with_the_reference_on_pieces_longer_than_a_window(
            alphabet in select(&["a", "ab", "etaoinshr", " ", " \t", "-=*", "中文字", "😀."][..]),
            runs in prop::collection::vec((any::<Index>(), prop_oneof![9 => 1..3usize, 1 => 1..200usize]), 300),
        ) {
            let letters: Vec<String> = alphabet.chars().map(String::from).collect();
            let text: String = runs.iter().map(|(letter, times)| letter.get(&letters).repeat(*times)).collect();
            prop_assert_eq!(count(&text), reference(&text));
        }
    }
}
