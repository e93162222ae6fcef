//! Lupe forgives comments and trailing commas; the registry and its publishing tool do not.

use crate::{
    checks::{Findings, registry::Check},
    intake::Repair,
    registry::{Stage, Submission},
};

pub const CHECK: Check = Check::refusal("registry/not-json", Stage::Json, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some((file, root)) = submission.manifest_file().zip(submission.root()) else { return };
    for &(repair, offset) in &file.repairs {
        let kind = match repair {
            Repair::ByteOrderMark => "bom",
            Repair::Encoding => "encoding",
            Repair::Comment => "comment",
            Repair::TrailingComma => "comma",
            Repair::Quotes => "quotes",
            Repair::Surroundings => "surroundings",
            Repair::Syntax => "syntax",
        };
        let nearest = root.descendants().take_while(|node| node.key_offset() <= offset).last().unwrap_or(root);
        let at = file.document.line_column(offset);
        findings.at(nearest).arg("kind", kind).arg("line", at.line.to_string()).arg("column", at.column.to_string());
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
            format!("\u{FEFF}{plain}"),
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
        let latin1 = manifest(json!({"description": "Tid#n"}))
            .bytes()
            .map(|b| if b == b'#' { 0xE9 } else { b })
            .collect::<Vec<_>>();
        CHECK.ignores(raw(latin1));
    }
}
