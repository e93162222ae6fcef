//! A model that trusts the text leaves the parameter out, and gets another value than it expects.

use super::{
    parameters::enum_values,
    passages::{Passage, each_passage},
};
use crate::{
    checks::{Exhibit, Findings, Rule, Severity},
    json::Node,
    messages::{Arg, Message},
    words::{StatedNumber, WordList, bytes_of, name_words, occurrences},
};

pub const RULE: Rule = Rule::per_tool("quality/default-contradicts-text", Severity::Warning, |tool, findings| {
    each_passage(tool, findings, check);
});

static NEGATIONS: WordList = WordList::new("negations");
static PARAPHRASES: WordList = WordList::new("default-paraphrases");

/// The value follows these.
const CUES: [&str; 12] = [
    "default",
    "if omitted",
    "if not provided",
    "if not specified",
    "standardwert",
    "standardmäßig",
    "standard",
    "voreinstellung",
    "默认",
    "par défaut",
    "por defecto",
    "predeterminado",
];
/// The value stands before these.
const TRAILING_CUES: [&str; 2] = ["(default)", "by default"];
const LINKS: [&str; 14] =
    ["s ", "ing ", "value", "is ", "to ", "of ", "set ", "ist ", "est ", "es ", "值", "为", "是", "："];
const QUOTES: [char; 3] = ['"', '\'', '`'];

fn check(passage: &Passage, findings: &mut Findings) {
    let Some(default) = passage.keyword("default").filter(|default| !default.is_null()) else { return };
    let claims: Vec<_> =
        after_cues(passage).chain(before_cues(passage)).filter_map(|text| claim(passage, text, default)).collect();
    // A text may name several defaults, one for each case.
    if let Some(&(stated, _)) = claims.first().filter(|_| claims.iter().all(|&(_, holds)| !holds)) {
        findings
            .at(passage.mark(stated))
            .arg("parameter", Arg::code(passage.name))
            .arg("stated", Arg::code(stated))
            .arg("actual", Arg::code(&default.masked_json()))
            .exhibit(Message::new("quality-in-the-schema"), Exhibit::Place(default.into()));
    }
}

/// The text from each place on at which a default may be stated.
fn after_cues<'a>(passage: &Passage<'a>) -> impl Iterator<Item = &'a str> {
    let found = CUES.into_iter().flat_map(|cue| passage.after_each(cue).map(move |rest| (cue, rest)));
    found.filter_map(|(cue, after_cue)| {
        const MARKS: [char; 5] = [' ', ':', '=', '*', ','];
        let mut rest = after_cue.trim_start_matches(MARKS);
        while let Some(shorter) = LINKS.iter().find_map(|link| rest.strip_prefix(link)) {
            rest = shorter.trim_start_matches(MARKS);
        }
        // In "the default 404 page" and "standard 1080p" the word only describes, and "(default), `b`" is past it.
        let before = &passage.lower[..bytes_of(after_cue, passage.lower).start - cue.len()];
        let is_unlinked = rest.len() + 1 >= after_cue.len();
        let describes = is_unlinked && (before.ends_with("the ") || (cue == "standard" && !before.ends_with('(')));
        let is_list = cue == "standard" && after_cue.starts_with(',');
        (!describes && !is_list && !before.ends_with("by ")).then(|| passage.original(rest))
    })
}

/// The word before "(default)" or "by default", where it is one of the parameter's values.
fn before_cues<'a>(passage: &Passage<'a>) -> impl Iterator<Item = &'a str> {
    let found = TRAILING_CUES.into_iter().flat_map(|cue| occurrences(passage.lower, cue));
    found.filter_map(|at| {
        let word = passage.text[..at].trim_end().rsplit([' ', '(', '\n', '/', '|']).next()?.trim_matches(QUOTES);
        let is_value = passage.keyword("default")?.as_str().is_none() || is_choice(passage, word);
        is_value.then_some(word)
    })
}

fn is_choice(passage: &Passage, word: &str) -> bool {
    enum_values(passage.shape).any(|value| value.as_str().is_some_and(|value| value.eq_ignore_ascii_case(word)))
}

/// The value that the text gives, and whether it is the schema's. `None` where it only explains the default.
fn claim<'a>(passage: &Passage<'a>, text: &'a str, default: Node) -> Option<(&'a str, bool)> {
    let bare = text.trim_start_matches(QUOTES);
    if let Some(actual) = default.as_f64() {
        let number = StatedNumber::opening(bare).filter(|number| !number.is_fragment() && actual >= 0.0)?;
        let clause = number.rest.split(['.', ';', '\n']).next()?;
        let has_other_case = matches!(number.unit(), "for" | "if" | "when") || clause.contains(default.number_text()?);
        return Some((number.written, number.may_mean(actual) || has_other_case));
    }
    let end = bare.find(|c: char| !(c.is_ascii_alphanumeric() || "_-".contains(c))).unwrap_or(bare.len());
    let (word, after) = bare.split_at(end);
    if let Some(actual) = default.as_bool() {
        let stated = match word.to_ascii_lowercase().as_str() {
            "true" => true,
            "false" => false,
            // Of `no_cache`, "off" may describe the cache.
            _ if name_words(passage.name).any(|own| NEGATIONS.has(&own)) => return None,
            "on" | "enabled" | "yes" if !after.starts_with(' ') => true,
            "off" | "disabled" | "no" if !after.starts_with(' ') => false,
            _ => return None,
        };
        return Some((word, stated == actual));
    }
    let actual = default.as_str().filter(|actual| !actual.is_empty())?;
    if let Some(quote) = text.chars().next().filter(|c| QUOTES.contains(c)) {
        let quoted = bare.split_once(quote)?.0;
        let plain = |text: &str| text.trim_matches(['.', '/', ' ', '"', '\'']).to_lowercase();
        return Some((quoted, plain(quoted) == plain(actual) || quoted.starts_with('\\')));
    }
    let (lower, own) = (word.to_ascii_lowercase(), actual.to_ascii_lowercase());
    let is_word = |text: &str| {
        !text.is_empty()
            && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_".contains(&byte))
    };
    let stands_alone =
        after.is_empty() || after == "." || after.starts_with([')', ']', '\n']) || after.starts_with(". ");
    // "Default: English" explains `en`.
    let is_literal =
        stands_alone && is_word(word) && is_word(actual) && !PARAPHRASES.has(word) && !PARAPHRASES.has(actual);
    let abbreviates = !is_choice(passage, word) && (lower.starts_with(&own) || own.starts_with(&lower));
    (is_choice(passage, word) || is_literal).then_some((word, lower == own || abbreviates))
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
    fn flags_another_default_in_any_wording() {
        for (text, default) in [
            ("Rows (default: 25)", json!(10)),
            ("From 1 to 10. The default value is 5.", json!(10)),
            ("Anzahl, Standard: 5", json!(10)),
            ("Erase for good. Defaults to false.", json!(true)),
            ("Typeface, defaults to \"Garamond\"", json!("Futura")),
            ("Region (default: us-east-1)", json!("eu-west-1")),
            ("Page size, 50 by default.", json!(20)),
            ("Page size. If omitted, 50 is used.", json!(20)),
            ("Includes archived rows; off by default.", json!(true)),
            ("Language (default: en)", json!("de")),
        ] {
            assert_flags(RULE, with_parameter(json!({"description": text, "default": default})), "/p/description");
        }
        let marked =
            json!({"description": "`brief` (default) or `full`", "enum": ["brief", "full"], "default": "full"});
        assert_flags(RULE, with_parameter(marked), "/p/description");
    }

    #[test]
    fn reads_a_docstring() {
        let mut tool = with_parameter(json!({"default": 3}));
        tool["description"] = "Reads.\n\nArgs:\n    p: Seasons (default 5)".into();
        assert_flags(RULE, tool, "/0/description");
    }

    #[test]
    fn accepts_the_same_default_in_other_words() {
        for (text, default) in [
            ("Defaults to the current directory.", json!(".")),
            ("Rows (default: 1,000).", json!(1000)),
            ("In milliseconds (default 30 seconds)", json!(30_000)),
            ("Defaults to True.", json!(true)),
            ("Overrides the default 404 page", json!(1)),
            ("Default: English", json!("en")),
            ("Seasons (default: 3)", json!(null)),
        ] {
            assert_quiet(RULE, with_parameter(json!({"description": text, "default": default})));
        }
    }
}
