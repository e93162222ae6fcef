//! JSON inside a string has to be escaped by the model, and no client can check its shape.

use super::{
    parameters::branches,
    passages::{Passage, each_passage},
};
use crate::{
    checks::{Findings, Place, Rule, Severity},
    messages::Arg,
    words::{Word, WordList, head, name_words},
};

pub const RULE: Rule = Rule::per_tool("quality/json-in-string", Severity::Info, |tool, findings| {
    each_passage(tool, findings, check);
});

static AS_JSON: WordList = WordList::new("as-json");
static NOT_ONLY_JSON: WordList = WordList::new("not-only-json");

/// The text says what the parameter is within this many bytes.
const OPENING: usize = 120;

fn check(passage: &Passage, findings: &mut Findings) {
    let is_named_so = passage.name.ends_with("_json") || passage.name.ends_with("Json");
    let example =
        || ["'{\"", "'[{", " {\"", " [{"].iter().find_map(|start| passage.lower.find(start)).map(|at| at + 1..at + 3);
    if !(is_named_so || passage.lower.contains("json") || passage.lower.contains('{'))
        || !passage.has_type("string")
        || passage.keyword("enum").is_some()
    {
        return;
    }
    let words = Word::all_of_prose(head(passage.text, OPENING), passage.text);
    let in_chinese = || passage.lower.find("json字符串").map(|at| at..at + "json".len());
    let in_brackets = || passage.lower.find("(json)").map(|at| at + 1..at + 5);
    let said = AS_JSON
        .find_in(&words)
        .or_else(in_chinese)
        .or_else(in_brackets)
        .or_else(|| example().filter(|bytes| bytes.start < OPENING / 2));
    let Some(place) =
        said.map(|bytes| passage.mark(&passage.text[bytes])).or(is_named_so.then(|| Place::key(passage.schema)))
    else {
        return;
    };
    let is_json_tool = name_words(passage.tool.name()).any(|word| word == "json");
    let has_other_form = passage.has_type("object")
        || passage.has_type("array")
        || branches(passage.schema).any(|branch| matches!(branch.get_str("type"), Some("object" | "array")));
    if !is_json_tool && !has_other_form && !NOT_ONLY_JSON.has_phrase_in(&words) {
        findings.at(place).arg("parameter", Arg::code(passage.name));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::{
        quality::parameters::with_parameter,
        testing::{assert_flags, assert_quiet},
    };

    fn text(description: &str) -> serde_json::Value {
        with_parameter(json!({"type": "string", "description": description}))
    }

    #[test]
    fn flags_a_structure_passed_as_text() {
        for description in [
            "JSON array of pallets",
            "Ablesung als JSON-String",
            "The filter, JSON-encoded",
            "Body as JSON",
            "Filters, e.g. '{\"a\": 1}'",
        ] {
            assert_flags(RULE, text(description), "/p/description");
        }
    }

    #[test]
    fn leaves_paths_formats_and_json_tools_alone() {
        assert_quiet(RULE, text("Path of a file with a JSON object"));
        assert_quiet(RULE, text("The manifest as JSON or YAML"));
        let mut checker = text("JSON string to check");
        checker["name"] = "check_json".into();
        assert_quiet(RULE, checker);
    }
}
