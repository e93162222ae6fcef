//! A model follows the limit that it reads, and the call fails validation or returns less than it could.

use super::passages::{Passage, each_passage};
use crate::{
    checks::{Exhibit, Findings, Rule, Severity},
    json::Node,
    messages::{Arg, Message},
    words::{StatedNumber, WordList, head, last_sentence, name_words, prose_words, tail},
};

pub const RULE: Rule = Rule::per_tool("quality/range-contradicts-text", Severity::Warning, |tool, findings| {
    each_passage(tool, findings, check);
});

static ADVICE: WordList = WordList::new("advice");
static LOWER_CUES: WordList = WordList::new("lower-limit-cues");
static UPPER_CUES: WordList = WordList::new("upper-limit-cues");
static LIMIT_LINKS: WordList = WordList::new("limit-links");

/// Generators write the limits of an integer type, which nobody means as a rule.
const TECHNICAL: f64 = 2_147_483_647.0;
const UNITS: [&str; 7] = ["second", "minute", "hour", "day", "week", "month", "year"];
const JOINTS: [&str; 9] = ["-", "–", "...", "..", "to ", "bis ", "~", "à ", "到"];

#[derive(Clone, Copy, PartialEq)]
enum End {
    Lower,
    Upper,
}

/// What a keyword counts.
#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Value,
    Items,
    Characters,
}

const KEYWORDS: [(&str, End, Measure); 8] = [
    ("maximum", End::Upper, Measure::Value),
    ("exclusiveMaximum", End::Upper, Measure::Value),
    ("maxItems", End::Upper, Measure::Items),
    ("maxLength", End::Upper, Measure::Characters),
    ("minimum", End::Lower, Measure::Value),
    ("exclusiveMinimum", End::Lower, Measure::Value),
    ("minItems", End::Lower, Measure::Items),
    ("minLength", End::Lower, Measure::Characters),
];

fn check(passage: &Passage, findings: &mut Findings) {
    if !passage.text.bytes().any(|byte| byte.is_ascii_digit()) {
        return;
    }
    let limits = std::cell::LazyCell::new(|| stated_limits(passage));
    let contradiction = KEYWORDS.iter().find_map(|&(keyword, end, measure)| {
        let node = passage.keyword(keyword)?;
        let actual = node.as_f64().filter(|actual| actual.abs() < TECHNICAL)?;
        let stated = limits
            .iter()
            .filter(|(own, number)| *own == end && measures(*number, measure) && !is_in_another_unit(*number, passage));
        let agrees = |number: StatedNumber| {
            let is_off_by_one = (number.value - actual).abs() <= 1.0;
            // A schema that also takes 0 where the text starts at 1 refuses nothing that the text allows.
            let is_lenient = end == End::Lower && number.value > actual;
            number.may_mean(actual) || (is_off_by_one && (keyword.starts_with("exclusive") || is_lenient))
        };
        let (_, first) = stated.clone().next().filter(|_| !stated.clone().any(|&(_, number)| agrees(number)))?;
        Some((first.written, keyword, node))
    });
    let default_beyond = || {
        let node = passage.keyword("default")?;
        let default = node.as_f64()?;
        let mut upper = limits.iter().filter(|(end, _)| *end == End::Upper).map(|&(_, number)| number);
        let is_passed = |number: StatedNumber| number.value < default && number.unit().is_empty();
        Some((upper.clone().next().filter(|_| upper.all(is_passed))?.written, "default", node))
    };
    if let Some((stated, keyword, node)) = contradiction.or_else(default_beyond) {
        report(passage, passage.original(stated), keyword, node, findings);
    }
}

fn report(passage: &Passage, stated: &str, keyword: &str, node: Node, findings: &mut Findings) {
    findings
        .at(passage.mark(stated))
        .arg("parameter", Arg::code(passage.name))
        .arg("stated", stated)
        .arg("keyword", Arg::code(keyword))
        .arg("actual", node.number_text().unwrap_or_default())
        .exhibit(Message::new("quality-in-the-schema"), Exhibit::Place(node.into()));
}

fn measures(number: StatedNumber, measure: Measure) -> bool {
    let unit = number.unit();
    let is_length = ["char", "zeichen", "caract"].iter().any(|start| unit.starts_with(start));
    match measure {
        Measure::Characters => is_length,
        Measure::Items => !is_length && !matches!(unit, "bytes" | "words" | "tokens" | "kb" | "mb" | "gb" | "each"),
        // "Maximum 24 hour change" gives no limit.
        Measure::Value => !matches!(unit, "hour" | "day" | "week" | "month" | "year" | "digit" | "digits" | "bit"),
    }
}

/// In "Days of history, at most 2 years", the value is in days.
fn is_in_another_unit(number: StatedNumber, passage: &Passage) -> bool {
    let singular = |word: &str| word.trim_end_matches('s').to_owned();
    let mut named = name_words(passage.name).chain(prose_words(passage.lower)).map(|word| singular(&word));
    let unit = singular(number.unit());
    UNITS.contains(&&*unit) && named.find(|word| UNITS.contains(&&**word)).is_some_and(|first| first != unit)
}

/// Each number that the words before it, or a second number, make a limit.
fn stated_limits<'a>(passage: &Passage<'a>) -> Vec<(End, StatedNumber<'a>)> {
    let (lower, mut limits) = (passage.lower, Vec::new());
    let starts = lower.char_indices().filter(|&(at, c)| {
        // The 30 of "12:30" continues a number, that of "max:30" does not.
        let before = &lower[..at];
        let continues = match before.strip_suffix(':') {
            Some(label) => label.ends_with(|c: char| c.is_ascii_digit()),
            None => before.ends_with(|c: char| c.is_ascii_alphanumeric() || "._-/,'\"".contains(c)),
        };
        (c.is_ascii_digit() || c == '-') && !continues
    });
    for (at, number) in starts.filter_map(|(at, _)| Some((at, StatedNumber::opening(&lower[at..])?))) {
        let before = last_sentence(tail(&lower[..at], 48));
        let mut words: Vec<_> = prose_words(before).collect();
        // "each up to 20 MB" and "at most 1000 results in total" limit something else.
        let is_total = head(number.rest, 24).contains(" in total");
        if ADVICE.has_phrase_in(&words) || words.iter().any(|word| word == "each") || is_total {
            continue;
        }
        let next = number.rest.trim_start();
        let and = ["and ", "und "]
            .into_iter()
            .filter(|_| words.last().is_some_and(|word| matches!(&**word, "between" | "zwischen")));
        let interval = [","].into_iter().filter(|_| before.ends_with("range [") || before.ends_with("in ["));
        let second = JOINTS
            .into_iter()
            .chain(and)
            .chain(interval)
            .find_map(|joint| StatedNumber::opening(next.strip_prefix(joint)?.trim_start()));
        if let Some(second) = second {
            let is_range = !second.is_fragment()
                && second.value > number.value
                && !second.rest.trim_start().starts_with(['=', ':']);
            limits.extend(
                [(End::Lower, StatedNumber { rest: second.rest, ..number }), (End::Upper, second)]
                    .into_iter()
                    .filter(|_| is_range),
            );
            continue;
        }
        words.truncate(words.iter().rposition(|word| !LIMIT_LINKS.has(word)).map_or(0, |last| last + 1));
        let ends_with =
            |cues: &WordList| (1..=words.len().min(3)).any(|len| cues.has(&words[words.len() - len..].join("_")));
        let sign = before.trim_end();
        if next.strip_prefix("max").is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', ')']))
            || sign.ends_with("(limit:")
        {
            limits.push((End::Upper, number));
        } else if number.is_fragment() || sign.ends_with(['(', ',', ';']) {
            continue;
        } else if ends_with(&UPPER_CUES) || ["<=", "≤", "最大", "最多"].iter().any(|cue| sign.ends_with(cue)) {
            limits.push((End::Upper, number));
        } else if ends_with(&LOWER_CUES) || [">=", "≥", "最小", "最少"].iter().any(|cue| sign.ends_with(cue)) {
            limits.push((End::Lower, number));
        }
    }
    // "1-2 low, 3-4 high" explains parts of the range.
    let is_divided = limits.iter().filter(|(end, _)| *end == End::Lower).count() > 1;
    if is_divided { Vec::new() } else { limits }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::{
        quality::parameters::with_parameter,
        testing::{assert_flags, assert_quiet},
    };

    #[test]
    fn flags_another_limit_in_any_wording() {
        for schema in [
            json!({"description": "How many keys, at most 500.", "maximum": 20}),
            json!({"description": "Per page (max: 5)", "maximum": 40}),
            json!({"description": "Per page (max. 250)", "maximum": 100}),
            json!({"description": "The timeout, at most 30 seconds", "maximum": 45}),
            json!({"description": "The maximum is 8192.", "maximum": 4096}),
            json!({"description": "Anzahl der Tage (1-14).", "minimum": 1, "maximum": 7}),
            json!({"description": "Between 0 and 10", "minimum": 1, "maximum": 10}),
            json!({"description": "In the range [1, 500]", "maximum": 100}),
            json!({"description": "Rows (max 50)", "default": 100}),
            json!({"description": "Up to 20 ids", "maxItems": 10}),
            json!({"description": "A title of max 80 characters", "maxLength": 60}),
        ] {
            assert_flags(RULE, with_parameter(schema), "/p/description");
        }
    }

    #[test]
    fn leaves_other_numbers_alone() {
        for schema in [
            json!({"description": "Maximum number of rows (default 10)", "maximum": 50}),
            json!({"description": "Between 0 and 2π.", "minimum": 0, "maximum": 6.3}),
            json!({"description": "Marks, each max 12 characters.", "maxItems": 50}),
            json!({"description": "In milliseconds, at most 5 minutes", "maximum": 300_000}),
            json!({"description": "1-2 low, 3-4 medium, 5 high", "minimum": 1, "maximum": 5}),
            json!({"description": "Days of history (max 2 years)", "maximum": 730}),
            json!({"description": "Number of images, each up to 20 MB", "maximum": 4}),
            json!({"description": "Page size; there are at most 1000 results in total.", "maximum": 100}),
            json!({"description": "Recommended: 3-5", "minimum": 1, "maximum": 20}),
            json!({"description": "From 1 to 100", "exclusiveMinimum": 0, "maximum": 100}),
        ] {
            assert_quiet(RULE, with_parameter(schema));
        }
    }
}
