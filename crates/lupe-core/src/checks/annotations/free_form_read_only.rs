//! A tool that runs whatever it is given is read-only only if the server enforces that.

use crate::{
    catalog::{Hint, Tool},
    checks::{Findings, Place, Rule, Severity},
    effects::{Conduct, Effect},
    messages::Arg,
};

pub const RULE: Rule = Rule::per_catalog("annotations/free-form-read-only", Severity::Info, |subject, findings| {
    super::each_tool(subject, findings, check);
});

fn check(tool: Tool, conduct: &Conduct, findings: &mut Findings) {
    // A command that nothing restricts is reported as a contradiction.
    let is_contradiction = conduct.sign(Effect::RunsCode).is_some_and(|sign| sign.sure);
    if let Some(program) = conduct.program.filter(|_| tool.effective(Hint::ReadOnly) && !is_contradiction) {
        let schema = tool.catalog.node(program.parameter);
        findings.at(Place::key(schema)).arg("parameter", Arg::code(schema.key().unwrap_or_default()));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn read_only(description: &str, parameter: &str) -> serde_json::Value {
        let schema = json!({"properties": {parameter: {"type": "string"}}});
        json!({"name": "t", "description": description, "inputSchema": schema, "annotations": {"readOnlyHint": true}})
    }

    #[test]
    fn flags_sql_and_restricted_commands() {
        assert_flags(RULE, read_only("Runs SQL.", "query"), "/query");
        assert_flags(RULE, read_only("Runs a read-only shell command.", "command"), "/command");
    }

    #[test]
    fn leaves_search_terms_and_country_codes_alone() {
        assert_quiet(RULE, read_only("Searches the Python docs.", "query"));
        assert_quiet(RULE, read_only("Gets a country.", "code"));
    }
}
