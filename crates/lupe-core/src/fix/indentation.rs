//! Finds the margin that a description has kept from its source code.

use std::ops::Range;

use super::{Fix, FixKind};
use crate::{
    catalog::Tool,
    json::{
        Node,
        edit::{Change, Edit},
    },
};

/// Under a first line at the margin, fewer spaces are more likely a list than a function's body.
const BODY_INDENT: usize = 4;

pub fn find(tool: Tool, fixes: &mut Vec<Fix>) {
    let schemas = tool.input_subschemas().chain(tool.output_subschemas()).map(|schema| schema.node);
    let described = [tool.node()].into_iter().chain(schemas).filter_map(|node: Node| node.get("description"));
    for node in described {
        if let Some(cuts) = node.as_str().and_then(cuts) {
            fixes.push(Fix::new(FixKind::Indentation, Edit { node: node.id(), change: Change::Cut(cuts) }));
        }
    }
}

fn indent(line: &str) -> usize {
    line.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

/// The indentation that all lines with text share.
fn margin(lines: &str) -> Option<&str> {
    let indents = lines.lines().filter(|line| !line.trim_ascii().is_empty()).map(|line| &line[..indent(line)]);
    indents.reduce(|shared, next| &shared[..shared.bytes().zip(next.bytes()).take_while(|(a, b)| a == b).count()])
}

/// Much as Python's `inspect.cleandoc`, but only where the margin cannot be meant.
fn cuts(text: &str) -> Option<Vec<Range<usize>>> {
    let (first, rest) = text.split_once('\n')?;
    let shared = margin(rest).filter(|shared| !shared.is_empty())?;
    let opens_bare = first.trim_ascii().is_empty();
    let introduces = first.trim_ascii_end().ends_with([':', '：']);
    if !opens_bare && (introduces || shared.len() < BODY_INDENT && !shared.contains('\t')) {
        return None;
    }
    let mut cuts = Vec::new();
    let mut at = first.len() + 1;
    if opens_bare {
        let start = text.len() - text.trim_ascii_start().len();
        let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
        let later = text[start..].split_once('\n').and_then(|(_, later)| margin(later));
        // Without the opening line break, the deeper lines that follow would pass for a margin in their turn.
        let keeps_break = later.is_some_and(|later| later.len() > shared.len());
        cuts.push(0..line_start - usize::from(keeps_break));
        at = line_start;
    }
    let end = text.trim_ascii_end().len();
    for line in text[at..end].split_inclusive('\n') {
        cuts.push(at..at + if line.trim_ascii().is_empty() { indent(line) } else { shared.len() });
        at += line.len();
    }
    cuts.push(end..text.len());
    cuts.retain(|cut| !cut.is_empty());
    Some(cuts)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::fix::tests::fixed_schema;

    fn stripped(text: &str) -> String {
        fixed_schema(json!({"description": text}))["description"].as_str().unwrap().to_owned()
    }

    #[test]
    fn strips_the_margin_and_keeps_the_structure() {
        let clean = "Adds.\n\nArgs:\n    a: First";
        assert_eq!(stripped("Adds.\n    \n    Args:\n        a: First\n    "), clean);
        assert_eq!(stripped("\n  Adds.\n\n  Args:\n      a: First\n"), clean);
        assert_eq!(stripped("Adds.\r\n\tTwice.\r\n\t"), "Adds.\r\nTwice.");
        assert_eq!(stripped("\n    Modes\n        fast\n    "), "\nModes\n    fast");
    }

    #[test]
    fn leaves_indentation_that_is_meant() {
        for text in ["Modes:\n    fast\n    slow", "Modes\n  - fast", "Adds.\n\nArgs:\n    a: First\n", "\n    \n"] {
            assert_eq!(stripped(text), text);
        }
    }
}
