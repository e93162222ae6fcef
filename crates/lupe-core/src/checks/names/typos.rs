//! Finds a name that is another with one word misspelt.
//!
//! `get_host` and `get_post` are one letter apart too, so a typo is a word that is none, beside one that is.
//! The tokenizer's vocabulary serves as the dictionary: it has a single token for each common word.

use foldhash::{HashMap, HashSet};

use crate::{
    tokens,
    words::{WordList, is_verb, name_words, prose_words},
};

static NEIGHBOURS: WordList = WordList::new("neighbours");

const WORD_LENGTHS: std::ops::RangeInclusive<usize> = 3..=24;
/// The spec's limit for a name.
const LONGEST_NAME: usize = 128;

/// Pairs of a misspelt tool and the tool that `named` finds under the right spelling. A tool is given as its name and
/// its description.
pub fn find<'a>(tools: &[(&'a str, &str)], named: impl Fn(&str) -> Option<usize>) -> Vec<(usize, usize)> {
    let words_of =
        |&(name, _): &(&'a str, &str)| -> Vec<_> { name_words(name).filter(|_| name.len() <= LONGEST_NAME).collect() };
    let names: Vec<_> = tools.iter().map(words_of).collect();
    let corrections = corrections(names.iter().flatten().map(|word| &**word));
    let meant_by = |index: usize| {
        let words = &names[index];
        words.iter().enumerate().find_map(|(at, word)| {
            corrections.get(&**word)?.iter().find_map(|right| {
                let meant = named(&[&words[..at].join("_"), *right, &words[at + 1..].join("_")].join("_"))?;
                Some(meant).filter(|_| !insists_on(tools[index].1, word, right))
            })
        })
    };
    (0..tools.len()).filter_map(|index| Some((index, meant_by(index)?))).collect()
}

/// The description spells the word the same way, and never the other: it is a rare word, not a slip.
fn insists_on(description: &str, word: &str, right: &str) -> bool {
    let uses = |wanted| prose_words(description).take(64).any(|used| used == wanted);
    uses(word) && !uses(right)
}

/// For each word that looks misspelt, the words among the others that may have been meant.
fn corrections<'a>(words: impl Iterator<Item = &'a str>) -> HashMap<&'a str, Vec<&'a str>> {
    let mut all = HashSet::default();
    let is_plain =
        |word: &&str| WORD_LENGTHS.contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let distinct = words.filter(is_plain).filter(|&word| all.insert(word));
    let (common, rare): (Vec<_>, Vec<_>) = distinct.partition(|word| tokens::count(&format!(" {word}")) == 1);

    // Words one edit apart become equal when each loses at most one letter.
    let mut by_remainder: HashMap<Remainder, Vec<&str>> = HashMap::default();
    for &word in &common {
        remainders(word).for_each(|remainder| by_remainder.entry(remainder).or_default().push(word));
    }
    let near = |word: &'a str| remainders(word).filter_map(|rest| by_remainder.get(&rest)).flatten().copied();
    let mut corrections: HashMap<_, Vec<_>> = HashMap::default();
    for &word in &rare {
        corrections.insert(word, near(word).filter(|right| is_slip(word, right)).collect());
    }
    // Some slips are tokens themselves, such as `serch` beside a verb.
    for &word in common.iter().filter(|word| word.len() > 4 && !is_verb(word)) {
        let longer = by_remainder.get(&remainder(word, word.len())).into_iter().flatten().copied();
        corrections.insert(word, longer.filter(|right| is_verb(right) && is_slip(word, right)).collect());
    }
    // Swapped and doubled letters need no dictionary. Without one, the later of the two words is blamed.
    let (mut earlier, mut by_single_letters) = (HashSet::default(), HashMap::default());
    for &word in common.iter().chain(&rare).filter(|word| word.len() > 3 && !NEIGHBOURS.has(word)) {
        let mut undoubled = word.to_owned().into_bytes();
        undoubled.dedup();
        let first = *by_single_letters.entry(undoubled).or_insert(word);
        let doubled =
            Some(first).filter(|first| first.len().abs_diff(word.len()) == 1 && first.len().max(word.len()) > 4);
        let swapped = swaps(word).filter_map(|other| earlier.get(other.as_str()).copied());
        corrections.entry(word).or_default().extend(swapped.chain(doubled));
        earlier.insert(word);
    }
    corrections
}

/// A word without one of its letters, padded with zeros.
type Remainder = [u8; *WORD_LENGTHS.end()];

fn remainder(word: &str, lost: usize) -> Remainder {
    let (mut letters, word) = (Remainder::default(), word.as_bytes());
    let after = word.get(lost + 1..).unwrap_or_default();
    letters[..lost].copy_from_slice(&word[..lost]);
    letters[lost..lost + after.len()].copy_from_slice(after);
    letters
}

fn remainders(word: &str) -> impl Iterator<Item = Remainder> {
    (0..=word.len()).map(move |at| remainder(word, at))
}

fn swaps(word: &str) -> impl Iterator<Item = String> {
    (1..word.len()).map(move |at| [&word[..at - 1], &word[at..=at], &word[at - 1..at], &word[at + 1..]].concat())
}

fn is_slip(word: &str, right: &str) -> bool {
    let (short, long) = if word.len() < right.len() { (word, right) } else { (right, word) };
    let ending = long.strip_prefix(short);
    // `users`, `created` and `getter` are other words, and so are `hget`, `lpush` and `mset`.
    let is_inflected = ending.is_some_and(|ending| matches!(ending, "s" | "d" | "r" | "n" | "x"));
    let is_swap = word.len() == right.len() && swaps(word).any(|swapped| swapped == right);
    is_swap || (word[..1] == right[..1] && long.len() > 3 && !is_inflected && strsim::levenshtein(word, right) == 1)
}
