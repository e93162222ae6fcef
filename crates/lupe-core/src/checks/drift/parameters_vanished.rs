//! A tool that loses all its parameters has more often a broken schema than a simpler job.

use crate::{
    checks::{Rule, Severity},
    compare::Concern,
};

pub const RULE: Rule = Rule::per_comparison("drift/parameters-vanished", Severity::Warning, |comparison, findings| {
    super::report(Concern::ParametersVanished, comparison, findings);
});

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::RULE;
    use crate::{checks::testing::findings, compare::testing::versus};

    #[test]
    fn reports_once_that_all_are_gone() {
        let tool =
            |properties: Value| json!({"name": "t", "inputSchema": {"type": "object", "properties": properties}});
        let found = |left| findings(RULE, versus(tool(json!({"a": {}, "b": {}})), tool(left))).len();
        assert_eq!([found(json!({})), found(json!({"a": {}}))], [1, 0]);
    }
}
