//! Unlike an icon in the protocol, an icon in the registry cannot be inline.

use crate::{
    checks::{Findings, registry::Check},
    registry::{Stage, Submission, address::Address},
};

pub const CHECK: Check = Check::refusal("registry/icon-not-https", Stage::Meaning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    for source in submission.entries("icons").filter_map(|icon| icon.text("src")) {
        if Address::parse(source.text).is_some_and(|address| !address.has_scheme("https")) {
            findings.at(source);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn wants_https() {
        let icon = |source| server(json!({"icons": [{"src": source}]}));
        CHECK.flags(icon("data:image/png;base64,AAAA"), "/icons/0/src");
        CHECK.flags(icon("http://example.com/i.png"), "/icons/0/src");
        CHECK.ignores(icon("https://example.com/i.png"));
    }
}
