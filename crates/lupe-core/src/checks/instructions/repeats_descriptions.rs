//! The model gets the descriptions anyway, so the specification advises against repeating them in the instructions.

use foldhash::HashSet;

use crate::{
    catalog::Instructions,
    checks::{Findings, Rule, Severity},
    messages::Arg,
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("instructions/repeats-descriptions", Severity::Info, check);

/// Sentences are compared by this many bytes at their end, since a list puts the tool's name before them.
const ENDING: usize = 40;
const FEWEST_TOOLS: usize = 3;

fn check(subject: &Subject, findings: &mut Findings) {
    let Instructions::Set(node, text) = subject.catalog.instructions() else { return };
    let said: HashSet<_> = sentences(text).filter_map(ending).collect();
    let opens_so = |description| sentences(description).next().and_then(ending).is_some_and(|end| said.contains(end));
    let repeated: Vec<_> = subject.catalog.tools().filter(|tool| tool.description().is_some_and(opens_so)).collect();
    if repeated.len() >= FEWEST_TOOLS {
        findings.at(node).arg("names", Arg::list(repeated.iter().map(|tool| Arg::code(tool.name()))));
    }
}

fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start().split(['\n', '.', '。'])
}

fn ending(sentence: &str) -> Option<&[u8]> {
    sentence.trim_end().as_bytes().last_chunk::<ENDING>().map(|end| &end[..])
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn listing(repeated: usize) -> Value {
        let description = |at| format!("Returns the open orders of one shop in region {at}.");
        let tools: Value = (0..4).map(|at| json!({"name": "a", "description": description(at)})).collect();
        let lines: Vec<_> = (0..repeated).map(|at| format!("- `a`: {}", description(at))).collect();
        json!({"tools": tools, "instructions": lines.join("\n")})
    }

    #[test]
    fn flags_a_list_of_the_tools_and_not_a_mention() {
        assert_flags(RULE, listing(FEWEST_TOOLS), "/instructions");
        assert_quiet(RULE, listing(FEWEST_TOOLS - 1));
    }
}
