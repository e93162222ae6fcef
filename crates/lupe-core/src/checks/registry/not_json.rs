//! Lupe forgives comments and trailing commas; the registry and its publishing tool do not.

use crate::{
    checks::{Findings, Place, registry::Check},
    intake::Repair,
    registry::{Stage, Submission, Value, strict},
};

pub const CHECK: Check = Check::refusal("registry/not-json", Stage::Json, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some((file, root)) = submission.manifest_file().zip(submission.root()) else { return };
    let mut report = |place: Place, kind, offset| {
        let at = file.document.line_column(offset);
        findings.at(place).arg("kind", kind).arg("line", at.line.to_string()).arg("column", at.column.to_string());
    };
    for &(repair, offset) in &file.repairs {
        let kind = match repair {
            Repair::ByteOrderMark => continue,
            Repair::Encoding => "encoding",
            Repair::Comment => "comment",
            Repair::TrailingComma => "comma",
            Repair::Quotes => "quotes",
            Repair::Surroundings => "surroundings",
            Repair::Syntax => "syntax",
        };
        let nearest = root.descendants().take_while(|node| node.key_offset() <= offset).last().unwrap_or(root);
        report(nearest.into(), kind, offset);
    }
    for node in root.descendants().filter(|node| strict::has_lone_surrogate(*node)) {
        let half = Value::of(node).and_then(|value| value.first(|c| c == char::REPLACEMENT_CHARACTER));
        report(half.map_or(node.into(), |(place, _)| place), "surrogate", node.span().start);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn flags_and_removes_what_json_does_not_allow() {
        let plain = manifest(json!({}));
        for text in [
            plain.replace("\"1.2.0\"", "\"1.2.0\","),
            plain.replace("{\n", "{\n  // for the registry\n"),
            format!("```json\n{plain}```\n"),
        ] {
            CHECK.flags(raw(text.clone()), "");
            assert_eq!(raw(text).corrected().as_ref(), Some(&plain));
        }
    }

    #[test]
    fn flags_utf16() {
        let text = format!("\u{FEFF}{}", manifest(json!({})));
        CHECK.flags(raw(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), "");
    }

    #[test]
    fn leaves_what_the_registry_reads_alone() {
        CHECK.ignores(raw(manifest(json!({"description": "a, } // b"})).replace('\n', "\r\n")));
        CHECK.ignores(raw(manifest(json!({"description": "#"})).replace('#', r"\ud83c\udf0a \ufffd \\udc94")));
    }

    #[test]
    fn flags_what_is_no_character() {
        for half in [r"\udc94", r"\ud83d.", r"\ud83d\u0041"] {
            CHECK.flags(raw(manifest(json!({"notes": ["#"]})).replace('#', half)), "/notes/0");
        }
        let latin1 = manifest(json!({"description": "Tid#n"}))
            .bytes()
            .map(|b| if b == b'#' { 0xE9 } else { b })
            .collect::<Vec<_>>();
        CHECK.flags(raw(latin1), "/description");
    }
}
