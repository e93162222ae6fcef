//! A tool that does nothing yet still costs tokens, and the model still calls it.

use std::ops::Range;

use crate::{
    catalog::Tool,
    checks::{Findings, Place, Rule, Severity},
    words::{Word, WordList, head, occurrences, summary},
};

pub const RULE: Rule = Rule::per_tool("quality/stub-tool", Severity::Warning, check);

static UNFINISHED: WordList = WordList::new("unfinished");
static ABOUT_THIS_TOOL: WordList = WordList::new("about-this-tool");

const SEARCHED: usize = 600;
/// Each entry of `unfinished` holds one of these. Most descriptions hold none, and are not split into words.
const TRACES: [&str; 10] =
    ["implement", "stub", "placeholder", "soon", "mock", "dummy", "fake", "coded", "nothing", "construction"];

fn check(tool: Tool, findings: &mut Findings) {
    let (Some(node), Some(description)) = (tool.field("description"), tool.description()) else { return };
    let lower = head(description, SEARCHED).to_ascii_lowercase();
    if TRACES.iter().any(|trace| occurrences(&lower, trace).next().is_some())
        && let Some(bytes) = notice(description)
    {
        findings.at(Place::from(node).mark(bytes));
    }
}

/// "(not implemented)" or "This tool is a stub", and not "Paging is not implemented".
fn notice(description: &str) -> Option<Range<usize>> {
    let clauses = summary(head(description, SEARCHED)).split(['.', '(', ')', '[', ']', ':', ';', '\n', '—', '–', '!']);
    clauses.flat_map(|clause| clause.split(" - ")).find_map(|clause| {
        let words = Word::all_of_prose(clause, description);
        let bytes = UNFINISHED.find_in(&words)?;
        let mut before = words.iter().take_while(|word| word.bytes.start < bytes.start);
        let next = words
            .iter()
            .find(|word| word.bytes.start >= bytes.end && !description[bytes.end..word.bytes.start].contains(','));
        let is_whole = next.is_none_or(|word| ABOUT_THIS_TOOL.has(&word.folded));
        (is_whole && before.all(|word| ABOUT_THIS_TOOL.has(&word.folded))).then_some(bytes)
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_a_tool_that_says_it_does_nothing() {
        for text in [
            "Returns the oxygen (NOT IMPLEMENTED, always fails).",
            "Exports a report. This tool is not yet implemented.",
            "[Stub] Sends a fax.",
            "Gets the weather. Currently returns mock data.",
        ] {
            assert_flags(RULE, json!({"name": "t", "description": text}), "/description");
        }
    }

    #[test]
    fn leaves_a_missing_part_and_tools_about_stubs_alone() {
        for text in
            ["Lists rows. Paging is not implemented.", "Not implemented on Windows.", "Creates a stub for a route."]
        {
            assert_quiet(RULE, json!({"name": "t", "description": text}));
        }
    }
}
