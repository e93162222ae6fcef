//! `fileSha256` is 64 hexadecimal digits in lower case.

use crate::{
    checks::{Findings, registry::Check},
    json::Node,
    registry::{Stage, Submission, TextEdit, image, layout::Form},
};

pub const CHECK: Check = Check::refusal("registry/malformed-hash", Stage::Shape, check).corrected_by(correct);

fn check(submission: &Submission, findings: &mut Findings) {
    submission.walk_texts(|value, field| {
        if field.form == Form::Sha256 && !value.text.is_empty() && !image::is_sha256(value.text) && value.is_final() {
            findings.at(value);
        }
    });
}

fn correct(_: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let lower = node.as_str()?.trim().to_ascii_lowercase();
    let hash = lower.trim_start_matches("sha256:");
    image::is_sha256(hash).then(|| vec![TextEdit::set(node, hash)])
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn takes_exactly_64_lower_case_digits() {
        let hashed = |hash: String| package(json!({"registryType": "mcpb", "fileSha256": hash}));
        CHECK.ignores(hashed("a".repeat(64)));
        CHECK.flags(hashed("a".repeat(63)), "/fileSha256");
        CHECK.flags(hashed("a".repeat(65)), "/fileSha256");
        CHECK.flags(hashed("g".repeat(64)), "/fileSha256");
        CHECK.corrects(hashed("A".repeat(64)), "/packages/0/fileSha256", "a".repeat(64));
    }
}
