//! No schema with parameters suits both OpenAI's strict mode and Gemini, so this is one note and nobody's fault.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::Survey,
    messages::Arg,
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("clients/needs-conversion", Severity::Info, check);

fn check(subject: &Subject, findings: &mut Findings) {
    let clients = subject.analysis::<Survey>().needing_conversion(subject);
    if !clients.is_empty() {
        findings.at(subject.catalog.list()).arg("clients", Arg::list(clients));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn is_one_note_for_the_catalog() {
        let tool = with_parameter(json!({"const": 1}));
        let found = findings(RULE, json!([tool, tool]));
        assert_eq!(found.len(), 1);
        assert!(found[0].message.contains("OpenAI strict mode and Gemini API"), "{found:?}");
    }

    #[test]
    fn is_quiet_without_tools() {
        assert_quiet(RULE, json!({"tools": []}));
    }
}
