//! Older schema versions are accepted today, and have been refused before.

use crate::{
    Severity,
    checks::{Findings, registry::Check},
    registry::{Submission, TextEdit, facts},
};

pub const CHECK: Check = Check::advice("registry/deprecated-schema", Severity::Info, check)
    .corrected_by(|_, node| Some(vec![TextEdit::set(node, facts::SCHEMA_URL)]));

fn check(submission: &Submission, findings: &mut Findings) {
    if let Some(url) = submission.text("$schema")
        && let Some(version) = super::unknown_schema::version_in(url.text)
        && facts::DEPRECATED_SCHEMAS.contains(&version)
    {
        findings.at(url).arg("version", version).arg("schema", facts::SCHEMA_URL);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::registry::testing::*;

    #[test]
    fn moves_each_to_the_current_one() {
        for version in facts::DEPRECATED_SCHEMAS {
            let case = server(json!({"$schema": facts::SCHEMA_URL.replace(facts::SCHEMA_VERSION, version)}));
            CHECK.flags(case.clone(), "/$schema");
            CHECK.corrects(case, "/$schema", facts::SCHEMA_URL);
        }
    }
}
