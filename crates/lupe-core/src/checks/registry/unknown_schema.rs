//! The registry reads a version out of `$schema`, and takes only those that it carries.

use crate::{
    checks::{Findings, registry::Check},
    json::Node,
    registry::{
        Stage, Submission, TextEdit,
        address::{Address, consists_of},
        facts,
    },
};

pub const CHECK: Check = Check::refusal("registry/unknown-schema", Stage::Meaning, check).corrected_by(correct);

/// The version in a schema's URL. The host plays no part.
pub fn version_in(url: &str) -> Option<&str> {
    url.match_indices("/schemas").find_map(|(at, start)| {
        let (version, rest) = url[at + start.len()..].strip_prefix('/')?.split_once('/')?;
        (!version.is_empty() && consists_of(version, "_~.-") && rest.starts_with("server.schema.json"))
            .then_some(version)
    })
}

fn is_newer(version: &str) -> bool {
    let is_date = version.split('-').map(|part| part.parse::<u16>().map(|_| part.len()).ok()).eq([4, 2, 2].map(Some));
    is_date && version > facts::SCHEMA_VERSION
}

fn check(submission: &Submission, findings: &mut Findings) {
    let Some(url) = submission.text("$schema").filter(|url| Address::parse(url.text).is_some()) else { return };
    let (kind, version) = match version_in(url.text) {
        Some(known) if known == facts::SCHEMA_VERSION || facts::DEPRECATED_SCHEMAS.contains(&known) => return,
        Some(version) => (if is_newer(version) { "newer" } else { "unknown" }, version),
        None => ("none", ""),
    };
    findings.at(url).arg("kind", kind).arg("version", version).arg("schema", facts::SCHEMA_URL);
}

fn correct(_: &Submission, node: Node) -> Option<Vec<TextEdit>> {
    (!version_in(node.as_str()?).is_some_and(is_newer)).then(|| vec![TextEdit::set(node, facts::SCHEMA_URL)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::registry::testing::*;

    #[test]
    fn reads_the_version_on_any_host() {
        let schema =
            |version| server(json!({"$schema": format!("https://example.com/schemas/{version}/server.schema.json#")}));
        CHECK.ignores(schema("2025-12-11"));
        CHECK.ignores(schema("2025-07-09"));
        for version in ["draft", "latest", "2025-12-10", "a/b"] {
            CHECK.corrects(schema(version), "/$schema", facts::SCHEMA_URL);
        }
        CHECK.flags(schema("2025-12-12"), "/$schema");
        assert_eq!(schema("2025-12-12").corrected(), None, "it may be a real release");
    }
}
