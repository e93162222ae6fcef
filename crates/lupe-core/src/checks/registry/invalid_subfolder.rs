//! `repository.subfolder` is a clean relative path.

use crate::{
    checks::{Findings, registry::Check},
    json::Node,
    registry::{Stage, Submission, TextEdit, address::consists_of},
};

pub const CHECK: Check = Check::refusal("registry/invalid-subfolder", Stage::Meaning, check).corrected_by(correct);

fn is_clean(path: &str) -> bool {
    path.split('/').all(|segment| !matches!(segment, "" | "." | "..") && consists_of(segment, "-_."))
}

fn check(submission: &Submission, findings: &mut Findings) {
    let subfolder = submission.repository().and_then(|repository| repository.text("subfolder"));
    if let Some(subfolder) = subfolder.filter(|subfolder| !is_clean(subfolder.text)) {
        findings.at(subfolder);
    }
}

fn correct(_: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    let segments: Vec<_> = node.as_str()?.split(['/', '\\']).filter(|segment| !matches!(*segment, "" | ".")).collect();
    let path = segments.join("/");
    Some(vec![if path.is_empty() {
        TextEdit::remove(node)?
    } else {
        is_clean(&path).then(|| TextEdit::set(node, &path))?
    }])
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn wants_a_clean_relative_path() {
        let within = |path| {
            server(json!({"repository": {"url": "https://github.com/a/b", "source": "github", "subfolder": path}}))
        };
        CHECK.ignores(within(".config/a_b-c..d"));
        for path in ["./a/b", "/a/b", "a/b/", "a//b", "a\\b"] {
            CHECK.corrects(within(path), "/repository/subfolder", "a/b");
        }
        for path in ["../a", "a b", "@a/b", "."] {
            CHECK.flags(within(path), "/subfolder");
        }
    }
}
