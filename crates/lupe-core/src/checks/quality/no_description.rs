//! Without a description the model has only the name to choose by.

use super::description::{Fault, fault};
use crate::{
    catalog::Tool,
    checks::{Findings, Place, Rule, Sdk, Severity},
};

pub const RULE: Rule = Rule::per_tool("quality/no-description", Severity::Warning, check).with_snippets(&Sdk::ALL);

fn check(tool: Tool, findings: &mut Findings) {
    if fault(tool) == Some(Fault::Missing) {
        findings.at(tool.node().get("description").map_or(Place::missing(tool.node(), "description"), Place::from));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_absent_null_and_blank() {
        for tool in [
            json!({"name": "a"}),
            json!({"name": "a", "description": null}),
            json!({"name": "a", "description": " \n"}),
        ] {
            assert_flags(RULE, tool, "/0/description");
        }
    }

    #[test]
    fn leaves_a_wrong_type_to_the_spec() {
        assert_quiet(RULE, json!({"name": "a", "description": 7}));
    }
}
