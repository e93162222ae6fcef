//! The framework keeps its context object out of the schema, but not out of the docstring.

use super::{framework_parameter::is_context, parameters::defines};
use crate::{
    catalog::Tool,
    checks::{Findings, Place, Rule, Severity},
    messages::Arg,
    words::{bytes_of, documented_arguments},
};

pub const RULE: Rule = Rule::per_tool("quality/documented-context", Severity::Info, check);

fn check(tool: Tool, findings: &mut Findings) {
    let (Some(node), Some(description)) = (tool.field("description"), tool.description()) else { return };
    if !["ctx", "context", "self"].iter().any(|name| description.contains(name)) {
        return;
    }
    let is_in_schema = |name| tool.input_schema().is_some_and(|schema| defines(schema, name));
    let mut declared = documented_arguments(description).into_iter().filter(|argument| argument.is_declared);
    if let Some(found) = declared.find(|argument| is_context(argument.name) && !is_in_schema(argument.name)) {
        findings.at(Place::from(node).mark(bytes_of(found.name, description))).arg("argument", Arg::code(found.name));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_a_context_that_only_the_docstring_has() {
        let mut tool = json!({"name": "t", "description": "Reads.\n\nArgs:\n    context: For progress reports"});
        assert_flags(RULE, tool.clone(), "/description");
        tool["inputSchema"] = json!({"properties": {"context": {}}});
        assert_quiet(RULE, tool);
    }
}
