//! Publishing does not check an icon's `sizes`, but `mcp-publisher validate` does.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    json::Node,
    registry::Submission,
};

pub const CHECK: Check = Check::advice("registry/icon-size", Severity::Info, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_size = |size: &str| size == "any" || size.split_once('x').is_some_and(|(a, b)| is_number(a) && is_number(b));
    let sizes = submission.entries("icons").filter_map(|icon| icon.member("sizes")).flat_map(Node::items);
    for size in sizes.filter(|size| size.as_str().is_some_and(|size| !is_size(size))) {
        findings.at(size);
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn advises_without_refusing() {
        let sized = |sizes| server(json!({"icons": [{"src": "https://example.com/i.png", "sizes": sizes}]}));
        CHECK.flags(sized(["any", "48"]), "/sizes/1");
        CHECK.ignores(sized(["any", "48x48"]));
    }
}
