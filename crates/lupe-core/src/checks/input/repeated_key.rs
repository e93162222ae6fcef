//! Parsers disagree on which value of a repeated key counts, so a reviewer may read one and a model the other.

use crate::{
    checks::{Exhibit, Findings, Place, Rule, Severity},
    json::Node,
    messages::Message,
    sort::Sort,
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("input/repeated-key", Severity::Error, check);

fn check(subject: &Subject, findings: &mut Findings) {
    let catalog = &subject.catalog;
    let line = |offset| catalog.document().line_column(offset).line;
    for (key, offset) in &catalog.origin.repeated_outside {
        findings.at(catalog.list()).arg("key", key.as_str()).arg("line", line(*offset));
    }
    let mut members: Vec<(&str, Node)> = Vec::new();
    for object in catalog.root().descendants().filter(|node| node.may_repeat_a_key()) {
        members.clear();
        members.extend(object.members());
        members.order_by_key(|&(key, member)| (key.len(), key, member.id()));
        for same in members.chunk_by(|a, b| a.0 == b.0) {
            if let [(key, first), .., (_, last)] = *same {
                findings
                    .at(Place::key(last))
                    .arg("key", key)
                    .arg("line", line(first.key_offset()))
                    .exhibit(Message::new("input-repeated-key-first"), Exhibit::Place(first.into()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::RULE;
    use crate::checks::testing::{assert_flags, assert_quiet, catalog};

    #[test]
    fn flags_a_second_description_and_keeps_both() {
        let paste = r#"[{"name": "a", "description": "one", "descr\u0069ption": "two"}]"#;
        assert_flags(RULE, paste, "/tools/0/description");
        let texts = catalog(paste).tool(0).node().to_compact();
        assert!(texts.contains("one") && texts.contains("two"));
    }

    #[test]
    fn flags_a_second_tools_and_audits_the_last_as_a_client_does() {
        let paste = r#"{"tools": [{"name": "a"}], "tools": [{"name": "b"}]}"#;
        assert_flags(RULE, paste, "/tools");
        assert_eq!(catalog(paste).list().to_compact(), r#"[{"name":"b"}]"#);
        assert!(catalog(paste).origin.ambiguous);
    }

    #[test]
    fn flags_a_second_result_or_instructions() {
        let paste = r#"{"id": 1, "result": {"tools": [{"name": "a"}]}, "result": {"tools": [{"name": "b"}]}}"#;
        assert_flags(RULE, paste, "/tools");
        assert_eq!(catalog(paste).list().to_compact(), r#"[{"name":"b"}]"#);
        assert!(catalog(paste).origin.ambiguous);
        assert_flags(RULE, r#"{"tools": [], "instructions": "a", "instructions": "b"}"#, "/instructions");
    }

    #[test]
    fn leaves_one_key_in_two_objects_and_two_spellings_alone() {
        assert_quiet(RULE, r#"[{"name": "a", "inputSchema": {"name": 1}, "input_schema": {}}, {"name": "b"}]"#);
        assert_quiet(RULE, r#"[{"name": "a", "input_schema": {}, "parameters": {}}]"#);
    }
}
