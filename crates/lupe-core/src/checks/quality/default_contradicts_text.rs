//! A model that trusts the text leaves the parameter out, and gets another value than it expects.

use super::{
    parameters::enum_values,
    passages::{Passage, each_passage},
};
use crate::{
    checks::{Exhibit, Findings, Rule, Severity},
    json::Node,
    messages::{Arg, Message},
    words::{StatedNumber, WordList, bytes_of, identifiers},
};

pub const RULE: Rule = Rule::per_catalog("quality/default-contradicts-text", Severity::Warning, |subject, findings| {
    each_passage(subject, findings, check);
});

static PARAPHRASES: WordList = WordList::new("default-paraphrases");

const CUES: [&str; 7] = ["default", "standardwert", "standardmäßig", "standard:", "默认", "par défaut", "por defecto"];
const LINKS: [&str; 14] =
    ["s ", "ing ", "value", "is ", "to ", "of ", "set ", "ist ", "est ", "es ", "值", "为", "是", "："];
const QUOTES: [char; 3] = ['"', '\'', '`'];

fn check(passage: &Passage, findings: &mut Findings) {
    let Some(default) = passage.keyword("default").filter(|default| !default.is_null()) else { return };
    let after_cues = CUES.iter().flat_map(|cue| passage.after_each(cue));
    let claims: Vec<_> = after_cues.filter_map(|rest| claim(passage, rest, default)).collect();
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

/// The value that the text gives, and whether it is the schema's. `None` where it only explains the default.
fn claim<'a>(passage: &Passage<'a>, after_cue: &'a str, default: Node) -> Option<(&'a str, bool)> {
    let is_choice = |word: &str| {
        enum_values(passage.shape).any(|value| value.as_str().is_some_and(|value| value.eq_ignore_ascii_case(word)))
    };
    if after_cue.starts_with(')') {
        // "`brief` (default) or `full`"
        let before = passage.text[..bytes_of(after_cue, passage.lower).start].rsplit_once('(')?.0;
        let word = identifiers(before).last().filter(|(at, word)| at + word.len() + 2 >= before.len())?.1;
        return is_choice(word).then(|| (word, default.as_str().is_some_and(|own| own.eq_ignore_ascii_case(word))));
    }
    let mut rest = after_cue.trim_start_matches([' ', ':', '=', '*']);
    while let Some(shorter) = LINKS.iter().find_map(|link| rest.strip_prefix(link)) {
        rest = shorter.trim_start_matches([' ', ':', '=', '*']);
    }
    let text = passage.original(rest);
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
        let stated = word.to_ascii_lowercase().parse::<bool>().ok()?;
        return Some((word, stated == actual));
    }
    let actual = default.as_str().filter(|actual| !actual.is_empty())?;
    if let Some(quote) = text.chars().next().filter(|c| QUOTES.contains(c)) {
        let quoted = bare.split_once(quote)?.0;
        let plain = |text: &str| text.trim_matches(['.', '/', ' ', '"', '\'']).to_lowercase();
        return Some((quoted, plain(quoted) == plain(actual) || quoted.starts_with('\\')));
    }
    let (lower, own) = (word.to_ascii_lowercase(), actual.to_ascii_lowercase());
    let is_word =
        |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    let stands_alone = after.is_empty() || after == "." || after.starts_with([')', '\n']) || after.starts_with(". ");
    // "Default: English" explains `en`.
    let is_literal =
        stands_alone && is_word(word) && is_word(actual) && !PARAPHRASES.has(word) && !PARAPHRASES.has(actual);
    let abbreviates = !is_choice(word) && (lower.starts_with(&own) || own.starts_with(&lower));
    (is_choice(word) || is_literal).then_some((word, lower == own || abbreviates))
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
            ("Default: English", json!("en")),
            ("Seasons (default: 3)", json!(null)),
        ] {
            assert_quiet(RULE, with_parameter(json!({"description": text, "default": default})));
        }
    }
}
