//! The default of a required parameter never applies.

use super::passages::{Passage, each_passage};
use crate::{
    checks::{Findings, Rule, Severity},
    messages::Arg,
    words::bytes_of,
};

pub const RULE: Rule = Rule::per_tool("quality/required-with-default", Severity::Info, |tool, findings| {
    each_passage(tool, findings, check);
});

const CUES: [&str; 9] = [
    "default:",
    "default is ",
    "default value is ",
    "defaults to ",
    "default=",
    "if omitted",
    "if not provided",
    "if not specified,",
    "standard:",
];

fn check(passage: &Passage, findings: &mut Findings) {
    // The text of an object speaks of the defaults of its fields.
    if !passage.is_required || passage.has_type("object") || passage.has_type("array") {
        return;
    }
    let first_line = passage.lower.find('\n').unwrap_or(passage.lower.len());
    let said = CUES.iter().find_map(|cue| {
        let end = bytes_of(passage.after_each(cue).next()?, passage.lower).start;
        (end <= first_line).then(|| passage.text[end - cue.len()..end].trim_end())
    });
    let in_brackets =
        || Some(passage.original(&passage.lower[passage.lower.find("(default ")? + 1..][.."default".len()]));
    if let Some(words) = said.or_else(in_brackets) {
        findings.at(passage.mark(words)).arg("parameter", Arg::code(passage.name));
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

    #[test]
    fn flags_a_stated_default_only_if_the_parameter_is_required() {
        let mut tool = with_parameter(json!({"description": "Days ahead (default: 3)"}));
        assert_quiet(RULE, tool.clone());
        tool["inputSchema"]["required"] = json!(["p"]);
        assert_flags(RULE, tool.clone(), "/p/description");
        tool["inputSchema"]["properties"]["p"]["description"] = "Name of the default branch".into();
        assert_quiet(RULE, tool);
    }
}
