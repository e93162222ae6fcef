//! Two tools with one description leave the choice between them to their names.

use foldhash::HashMap;

use super::{
    deprecated_tool::deprecation,
    description::{Fault, fault},
};
use crate::{
    catalog::Tool,
    checks::{Exhibit, Findings, Rule, Severity},
    messages::{Arg, Message},
    subject::Subject,
};

pub const RULE: Rule = Rule::per_catalog("quality/duplicate-description", Severity::Warning, check);

fn check(subject: &Subject, findings: &mut Findings) {
    let mut first_with = HashMap::default();
    for tool in subject.catalog.tools() {
        let Some(text) = tool.description() else { continue };
        let first: Tool = *first_with.entry(text.trim().trim_end_matches('.').to_ascii_lowercase()).or_insert(tool);
        if first.name() != tool.name()
            && !matches!(fault(tool), Some(Fault::Missing | Fault::Placeholder))
            && deprecation(tool).is_none()
        {
            report_pair(tool, first, findings);
        }
    }
}

pub fn report_pair(tool: Tool, other: Tool, findings: &mut Findings) {
    if let (Some(own), Some(others)) = (tool.field("description"), other.field("description")) {
        let label = Message::new("quality-other-description").arg("other", Arg::code(other.name()));
        findings.at(own).arg("other", Arg::code(other.name())).exhibit(label, Exhibit::Place(others.into()));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_the_later_tool() {
        let tools = json!([{"name": "a", "description": "Lists open orders."}, {"name": "b", "description": "lists open orders"}]);
        assert_flags(RULE, tools, "/1/description");
    }

    #[test]
    fn leaves_other_causes_to_their_rules() {
        assert_quiet(RULE, json!([{"name": "a", "description": "TODO"}, {"name": "b", "description": "TODO"}]));
        assert_quiet(
            RULE,
            json!([{"name": "a", "description": "Lists orders."}, {"name": "a", "description": "Lists orders."}]),
        );
    }
}
