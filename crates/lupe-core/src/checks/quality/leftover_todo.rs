//! The model reads an author's note to self as part of the description.

use std::ops::Range;

use super::description::{Fault, fault};
use crate::{
    catalog::Tool,
    checks::{Findings, Place, Rule, Severity},
    words::occurrences,
};

pub const RULE: Rule = Rule::per_tool("quality/leftover-todo", Severity::Warning, check);

const MARKERS: [&str; 5] = ["TODO", "FIXME", "TBD", "todo:", "Todo:"];
const TASKS: [&str; 8] = [" add", " document", " describe", " fix", " write", " check", " explain", " remove"];

fn check(tool: Tool, findings: &mut Findings) {
    let of_parameters = tool.input_subschemas().filter_map(|schema| schema.node.get("description"));
    for node in tool.field("description").into_iter().chain(of_parameters) {
        if let Some(bytes) = node.as_str().and_then(note)
            && !(tool.field("description") == Some(node) && fault(tool) == Some(Fault::Placeholder))
        {
            findings.at(Place::from(node).mark(bytes));
        }
    }
}

/// A marker that opens a sentence or a bracket, and is not a word of it, as in "Finds TODO comments".
fn note(text: &str) -> Option<Range<usize>> {
    MARKERS.iter().flat_map(|marker| occurrences(text, marker).map(move |at| (at, marker))).find_map(|(at, marker)| {
        let (before, after) = (text[..at].trim_end_matches([' ', '*']), &text[at + marker.len()..]);
        let opens =
            before.is_empty() || before.ends_with(['.', '\n', '(', '[', '!', ';', ')']) || before.ends_with("<!--");
        let is_comment = before.ends_with(" #") || before.ends_with(" //");
        let is_example = before.ends_with("e.g.") || (!opens && before.ends_with(['"', '\'', '`', ',', '-']));
        let is_label = after.starts_with([':', '(']) || after.starts_with(" - ");
        let stands_alone = after.trim_start_matches(' ').starts_with(['.', ')', ']', '\n']) || after.trim().is_empty();
        let has_task = TASKS.iter().any(|verb| after.starts_with(verb));
        let is_note = match marker.ends_with(':') {
            // In lower case it may also name an argument, or the subject of a to-do list.
            true => before.ends_with('.') && has_task,
            false => is_label || is_comment || ((opens || before.ends_with(':')) && (stands_alone || has_task)),
        };
        (is_note && !is_example).then_some(at..at + marker.len())
    })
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
    fn flags_a_note_in_a_longer_text_or_a_parameter() {
        for text in
            ["Updates a ticket. TODO: document data", "Updates a ticket (FIXME).", "Updates a ticket. TODO add more"]
        {
            assert_flags(RULE, json!({"name": "t", "description": text}), "/description");
        }
        assert_flags(RULE, with_parameter(json!({"description": "TODO"})), "/p/description");
    }

    #[test]
    fn leaves_texts_about_such_notes_and_mere_placeholders_alone() {
        for text in
            ["Finds TODO and FIXME comments.", "Searches for 'TODO: x'.", "Status (TODO, DONE)", "TODO: write this"]
        {
            assert_quiet(RULE, json!({"name": "t", "description": text}));
        }
    }
}
