//! A deprecated tool still costs tokens and still gets picked.

use crate::{
    catalog::Tool,
    checks::{Findings, Place, Rule, Severity},
    words::{WordList, fold, identifiers},
};

pub const RULE: Rule = Rule::per_tool("quality/deprecated-tool", Severity::Info, check);

static DEPRECATED: WordList = WordList::new("deprecated");

fn check(tool: Tool, findings: &mut Findings) {
    if let Some(place) = deprecation(tool) {
        findings.at(place);
    }
}

pub fn deprecation(tool: Tool) -> Option<Place> {
    let flag = tool.field("deprecated").filter(|flag| flag.as_bool() == Some(true)).map(Place::from);
    let said = || {
        ["description", "title"].into_iter().find_map(|key| {
            let node = tool.field(key)?;
            notice(node.as_str()?).map(|bytes| Place::from(node).mark(bytes))
        })
    };
    flag.or_else(said)
}

/// "Deprecated: use…", "(deprecated)" or "This tool is deprecated", and not "lists deprecated packages".
fn notice(text: &str) -> Option<std::ops::Range<usize>> {
    let (at, word) = identifiers(text)
        .filter(|(_, word)| matches!(word.len(), 8..=10))
        .find(|(_, word)| DEPRECATED.has(&fold(word)))?;
    let (before, after) = (text[..at].trim_end_matches([' ', '*']), &text[at + word.len()..]);
    let opens_text = !before.chars().any(char::is_alphanumeric);
    let is_label = after.trim_start_matches('*').starts_with([':', ']', ')', '.', '!', ',']) || after.starts_with(" -");
    let on_first_line = !before.trim_start().contains('\n');
    let subjects = ["tool is", "tool is now", "tool has been", "This is", "function is", "endpoint is", "Tool ist"];
    let about_tool = subjects.iter().any(|subject| before.ends_with(subject))
        || (opens_text && (is_label || after.is_empty() || !after.split_whitespace().next()?.ends_with('s')))
        || (is_label && before.ends_with(['.', '\n']))
        || (is_label && on_first_line && before.ends_with(['[', '(']) && after.len() <= 2);
    about_tool.then_some(at..at + word.len())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_a_notice() {
        for text in [
            "[DEPRECATED] Reads.",
            "Reads a file. Deprecated: use read_text.",
            "Reads. This tool is deprecated.",
            "Reads (deprecated)",
        ] {
            assert_flags(RULE, json!({"name": "read", "description": text}), "/description");
        }
    }

    #[test]
    fn leaves_tools_about_deprecation_alone() {
        for text in [
            "Checks if packages are deprecated.",
            "Deprecated packages of a project",
            "Args:\n  mode: (deprecated) unused",
        ] {
            assert_quiet(RULE, json!({"name": "check", "description": text}));
        }
    }
}
