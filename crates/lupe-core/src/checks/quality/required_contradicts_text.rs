//! Text and schema disagree on whether a parameter may be left out, so the model leaves out what the server needs.

use super::{
    parameters::admits_null,
    passages::{Passage, each_passage},
};
use crate::{
    checks::{Findings, Rule, Severity},
    messages::Arg,
    words::{WordList, bytes_of, prose_words},
};

pub const RULE: Rule = Rule::per_tool("quality/required-contradicts-text", Severity::Warning, |tool, findings| {
    each_passage(tool, findings, check);
});

static CONDITIONS: WordList = WordList::new("conditions");

const OPTIONAL: [&str; 7] =
    ["optional", "can be omitted", "may be omitted", "optionnel", "opcional", "facultatif", "可选"];
const REQUIRED: [&str; 7] =
    ["required", "mandatory", "erforderlich", "pflichtfeld", "obligatoire", "obligatorio", "必填"];

fn check(passage: &Passage, findings: &mut Findings) {
    let said = if passage.is_required {
        // Schemas for OpenAI's strict mode require everything, and allow null for what is optional.
        label(passage, &OPTIONAL)
            .or_else(|| opening_optional(passage))
            .or_else(|| advice_to_omit(passage))
            .filter(|_| !admits_null(passage.schema))
    } else {
        label(passage, &REQUIRED)
            .filter(|_| passage.keyword("default").is_none_or(|value| value.is_null()) && !is_conditional(passage))
    };
    if let Some(word) = said {
        findings.at(passage.mark(word)).arg("parameter", Arg::code(passage.name)).arg("required", passage.is_required);
    }
}

/// The word where it labels the parameter itself: "(optional)", "Required.", "(str, optional)".
fn label<'a>(passage: &Passage<'a>, words: &[&'a str]) -> Option<&'a str> {
    let is_one = |part: &&str| words.iter().any(|word| part.eq_ignore_ascii_case(word));
    let annotated = passage.annotation.split([',', ';']).map(str::trim).find(is_one);
    // Further lines, and the text of an object, label its fields.
    let has_fields = passage.has_type("object") || passage.has_type("array");
    let first_line = passage.lower.find('\n').unwrap_or(passage.lower.len());
    let in_text = |word: &&'a str| {
        passage.after_each(word).find_map(|after| {
            let end = bytes_of(after, passage.lower).start;
            let before = passage.lower[..end - word.len()].trim_end_matches([' ', '*']);
            let after = after.trim_start_matches([' ', '*']);
            let opens = before.is_empty()
                || before.ends_with(['(', '[', '（', '.', ';'])
                || ["this parameter is", "this field is", "this argument is", "this is"]
                    .iter()
                    .any(|subject| before.ends_with(subject));
            let closes = after.is_empty()
                || after.starts_with([')', ']', '）', '.', ':', ',', ';', '\n'])
                || after.starts_with("- ");
            let is_at_an_end = !before.contains(char::is_alphabetic)
                || !after.contains(char::is_alphabetic)
                || after.starts_with(", default");
            let is_last = before.ends_with(',') && after.trim_end_matches('.').is_empty();
            let is_own = end <= first_line && (is_at_an_end || !(has_fields || before.ends_with(['(', '['])));
            (((opens && closes) || is_last) && is_own).then(|| &passage.text[end - word.len()..end])
        })
    };
    annotated.or_else(|| words.iter().find_map(in_text))
}

/// "Optional filter on the name"
fn opening_optional<'a>(passage: &Passage<'a>) -> Option<&'a str> {
    let text = passage.lower.strip_prefix("an ").unwrap_or(passage.lower);
    let is_choice = text.starts_with("optional value");
    (text.starts_with("optional ") && !is_choice).then(|| passage.original(&text[.."optional".len()]))
}

/// "Leave out to search all projects."
fn advice_to_omit<'a>(passage: &Passage<'a>) -> Option<&'a str> {
    let has_fields = passage.has_type("object") || passage.has_type("array");
    ["omit to ", "omit for ", "leave out to ", "leave out for "].into_iter().filter(|_| !has_fields).find_map(|cue| {
        let start = bytes_of(passage.after_each(cue).next()?, passage.lower).start - cue.len();
        let opens_sentence = start == 0 || passage.lower[..start].ends_with(". ");
        opens_sentence.then(|| passage.text[start..start + cue.len()].trim_end())
    })
}

/// It is required only in some cases, which the text or the schema spells out.
fn is_conditional(passage: &Passage) -> bool {
    let Some(owner) = passage.schema.parent().and_then(|properties| properties.parent()) else { return true };
    let chooses_action = ["action", "operation", "method", "mode", "command"]
        .iter()
        .any(|name| *name != passage.name && owner.get("properties").and_then(|all| all.get(name)).is_some());
    chooses_action
        || ["anyOf", "oneOf", "allOf", "if", "dependentRequired"].iter().any(|key| owner.get(key).is_some())
        || CONDITIONS.has_phrase_in(&prose_words(passage.text).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::{
        quality::parameters::with_parameter,
        testing::{assert_flags, assert_quiet},
    };

    fn required(text: &str) -> serde_json::Value {
        let mut tool = with_parameter(json!({"type": "string", "description": text}));
        tool["inputSchema"]["required"] = json!(["p"]);
        tool
    }

    #[test]
    fn flags_a_required_parameter_that_is_called_optional() {
        for text in ["(Optional) Survey year", "Optional filter on the name", "The year, optional.", "Year [optional]"]
        {
            assert_flags(RULE, required(text), "/p/description");
        }
        let mut tool = required("");
        tool["description"] = "Args:\n  p (int, optional): The year".into();
        assert_flags(RULE, tool, "/0/description");
    }

    #[test]
    fn flags_an_optional_parameter_that_is_called_required() {
        for text in ["Number on the door (required)", "Required. The number", "REQUIRED: the number"] {
            assert_flags(RULE, with_parameter(json!({"description": text})), "/p/description");
        }
    }

    #[test]
    fn leaves_parts_subjects_and_conditions_alone() {
        assert_quiet(RULE, required("Host name, with an optional port."));
        for text in
            ["Required licences", "Whether proof is required", "Required for refunds.", "Required, unless `id` is set"]
        {
            assert_quiet(RULE, with_parameter(json!({"description": text})));
        }
    }
}
