//! Outside a JSON-RPC response, null for an unset field is usually the work of whatever printed the list.

use crate::{
    checks::{Findings, Rule, Severity},
    clients::{Cause, Survey},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("spec/null-fields", Severity::Info, check);

fn check(subject: &Subject, findings: &mut Findings) {
    let survey = subject.analysis::<Survey>();
    let mut nulls = survey.seen(subject).filter(|seen| seen.cause == Cause::NullField);
    if let Some(first) = nulls.next() {
        first.report(findings).arg("nulls", 1 + nulls.count());
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::RULE;
    use crate::{checks::testing::*, clients::samples::*};

    #[test]
    fn is_one_note_for_the_catalog() {
        let tool = with_fields(json!({"title": null, "annotations": {"readOnlyHint": null}}));
        assert_eq!(findings(RULE, json!([tool, tool])).len(), 1);
    }

    #[test]
    fn leaves_null_in_a_schema_alone() {
        assert_quiet(RULE, with_parameter(json!({"default": null})));
    }
}
