//! Recognises prose in a language for which there is no vocabulary.

use std::{ops::RangeInclusive, sync::LazyLock};

use whatlang::{Detector, Lang};

use super::{language::Sentence, scorer::Weights};

const READ: [Lang; 8] = [Lang::Eng, Lang::Deu, Lang::Spa, Lang::Fra, Lang::Por, Lang::Rus, Lang::Cmn, Lang::Jpn];
/// Jargon and lists of names pass for these more often than anyone writes a catalog in them. Real text in one of them
/// is still taken for some language that Lupe does not read.
const IMPLAUSIBLE: [Lang; 7] = [Lang::Lat, Lang::Epo, Lang::Jav, Lang::Sna, Lang::Zul, Lang::Aka, Lang::Tuk];

/// Thai, Lao, Tibetan and Burmese.
const WITHOUT_SPACES: RangeInclusive<char> = '\u{E00}'..='\u{109F}';

/// Fewer unknown words than this say nothing about a language.
const FEWEST_UNKNOWN: usize = 3;

pub enum Familiarity {
    Read,
    Unread,
    /// It is too short to tell, or is no prose.
    Unclear,
}

/// Detection is slow and takes jargon for anything, so it is asked only where most words are unknown.
pub fn familiarity(sentence: &Sentence, weights: &Weights) -> Familiarity {
    static DETECTOR: LazyLock<Detector> = LazyLock::new(|| Detector::with_denylist(IMPLAUSIBLE.to_vec()));
    if !sentence.window().contains(' ') && sentence.window().is_ascii() {
        return Familiarity::Unclear;
    }
    let is_unknown = |stem: Option<u32>| stem.is_some_and(|stem| !weights.knows(stem));
    let count = |(words, unknown), stem| (words + 1, unknown + usize::from(is_unknown(stem)));
    let (words, unknown) = sentence.prose().fold((0, 0), count);
    let tenths_unknown = if sentence.is_romance() { 3 } else { 6 };
    if unknown * 10 < words * tenths_unknown {
        return if words > 1 { Familiarity::Read } else { Familiarity::Unclear };
    }
    let found =
        (unknown >= FEWEST_UNKNOWN && is_running_text(sentence)).then(|| DETECTOR.detect_lang(sentence.window()));
    match found.flatten() {
        Some(language) if READ.contains(&language) => Familiarity::Read,
        Some(language) if beats_all_read(language, sentence.window()) => Familiarity::Unread,
        _ => Familiarity::Unclear,
    }
}

/// As opposed to a list of names or values.
fn is_running_text(sentence: &Sentence) -> bool {
    let is_word = |word: &str| word.chars().all(|c| !c.is_uppercase() && (c.is_alphabetic() || !c.is_ascii()));
    let words = || sentence.window().split_whitespace().map(|word| word.trim_end_matches(['.', ',', '!', '?']));
    words().filter(|word| is_word(word)).count() >= FEWEST_UNKNOWN.max(words().count().div_ceil(2))
        || sentence.window().chars().any(|c| WITHOUT_SPACES.contains(&c))
}

/// Danish and Norwegian are hard to tell apart, but all that matters is that the text is in none of [`READ`].
fn beats_all_read(language: Lang, text: &str) -> bool {
    const LEAST_CONFIDENCE: f64 = 0.3;
    let detector = Detector::with_allowlist(READ.into_iter().chain([language]).collect());
    detector.detect(text).is_some_and(|found| found.confidence() >= LEAST_CONFIDENCE)
}
