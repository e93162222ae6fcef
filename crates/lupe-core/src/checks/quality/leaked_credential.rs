//! Every client, every model provider and every log gets a credential that stands in the catalog.

use crate::{
    checks::{Findings, Place, Rule, Severity},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("quality/leaked-credential", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    for node in subject.catalog.root().descendants() {
        if let Some(bytes) = node.credentials().first().cloned() {
            findings.at(Place::from(node).mark(bytes));
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet, findings};

    #[test]
    fn flags_one_in_any_text() {
        let text = "Reads from amqp://baker:Tr4madeUp8Hn2@queue.example/orders.";
        assert_flags(RULE, json!({"name": "t", "description": text}), "/description");
        assert_flags(RULE, json!({"tools": [{"name": "t"}], "instructions": text}), "/instructions");
    }

    #[test]
    fn finds_a_known_one_where_nothing_else_gives_it_away() {
        let password = json!({"description": "Usually madeUp4now.", "default": "madeUp4now"});
        let tool = json!({"name": "t", "inputSchema": {"properties": {"password": password}}});
        let found = findings(RULE, tool);
        assert_eq!(found.len(), 2);
        assert!(!format!("{found:?}").contains("madeUp4now"));
    }

    #[test]
    fn goes_by_the_name_of_a_parameter_for_its_default() {
        let with = |name: &str, default: &str| json!({"name": "t", "inputSchema": {"properties": {name: {"default": default}}}});
        assert_flags(RULE, with("db_password", "madeUp4now"), "/default");
        assert_quiet(RULE, with("api_key", "YOUR_API_KEY"));
        assert_quiet(RULE, with("sort_key", "created_at_descending_2024"));
    }
}
