//! `websiteUrl` is `https`, and holds nothing that could break out of a link.

use crate::{
    checks::{Findings, registry::Check},
    registry::{Stage, Submission, address::Address},
};

pub const CHECK: Check = Check::refusal("registry/invalid-website", Stage::Meaning, check);

fn check(submission: &Submission, findings: &mut Findings) {
    let Some(url) = submission.text("websiteUrl") else { return };
    let Some(address) = Address::parse(url.text) else { return };
    if !address.has_scheme("https") {
        findings.at(url).arg("kind", "scheme");
    }
    if let Some((place, _)) = url.first(|c| "\"'<> \t\r\n".contains(c)) {
        findings.at(place).arg("kind", "character");
    }
}

#[cfg(test)]
mod tests {
    use super::CHECK;
    use crate::registry::testing::*;

    #[test]
    fn wants_https_without_quotes_or_spaces() {
        CHECK.ignores(server(json!({"websiteUrl": "https://localhost/a%20b?c=d#e"})));
        for url in ["http://example.com", "mailto:a@example.com", "https://example.com/a b", "https://example.com/it's"]
        {
            CHECK.flags(server(json!({"websiteUrl": url})), "/websiteUrl");
        }
    }
}
