//! The publisher's block in `_meta` is measured as the registry encodes it.

use crate::{
    checks::{Findings, registry::Check},
    registry::{Stage, Submission, facts},
};

pub const CHECK: Check = Check::refusal("registry/meta-too-large", Stage::Meta, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let limit = facts::LARGEST_PUBLISHER_BLOCK;
    if let Some((block, size)) = submission.publisher_block().filter(|(_, size)| *size > limit) {
        findings.at(block).arg("size", size).arg("limit", limit).arg("excess", size - limit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::registry::testing::*;

    #[test]
    fn measures_the_encoded_block_to_the_byte() {
        for (written, bytes) in [
            (r#""a""#, 3),
            (r#""\u00e9\/""#, 5),
            (r#""<&>\u2028""#, 26),
            (r#""\n\u0001""#, 10),
            ("[ 1.50, 1e3, 1e21, 1e-7 ]", 21),
            (r#"{"a": true, "a": false, "b": [], "c": null}"#, 27),
        ] {
            let padded = |total: usize| {
                let block = json!({"p": "p".repeat(total - bytes - r#"{"p":"","v":}"#.len()), "v": "VALUE"});
                raw(manifest(json!({"_meta": {facts::PUBLISHER_BLOCK: block}})).replace("\"VALUE\"", written))
            };
            CHECK.ignores(padded(4096));
            CHECK.flags(padded(4097), "publisher-provided");
        }
    }
}
