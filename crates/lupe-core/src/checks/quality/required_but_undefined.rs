//! A required name without a property is mostly a parameter that was renamed in one place only.

use super::parameters::{branches, defines};
use crate::{
    catalog::{Position, Subschema, Tool},
    checks::{Findings, Rule, Severity},
    json::Node,
    messages::Arg,
};

pub const RULE: Rule = Rule::per_tool("quality/required-but-undefined", Severity::Warning, check);

/// An object with more branches than this may define a name anywhere.
const MOST_BRANCHES: usize = 16;

fn check(tool: Tool, findings: &mut Findings) {
    for schema in tool.input_subschemas() {
        let Some(required) = schema.node.get("required").filter(|list| list.len() > 0) else { continue };
        let Some(parts) = parts_of_object(schema) else { continue };
        for entry in required.items() {
            if let Some(name) = entry.as_str().filter(|name| !parts.iter().any(|&part| defines(part, name))) {
                findings.at(entry).arg("parameter", Arg::code(name));
            }
        }
    }
}

/// All schemas that describe the same object, unless its properties may come from elsewhere.
fn parts_of_object(schema: Subschema<'_>) -> Option<Vec<Node<'_>>> {
    let owner = if schema.position == Position::Branch { schema.parent()? } else { schema };
    let is_mixin = owner.position == Position::Definition && owner.node.get("properties").is_none();
    if matches!(owner.position, Position::Branch | Position::Condition) || is_mixin || owner.node.len() > 64 {
        return None;
    }
    let parts: Vec<_> = std::iter::once(owner.node).chain(branches(owner.node)).take(MOST_BRANCHES + 1).collect();
    let is_open = |part: &Node| {
        ["$ref", "patternProperties", "if"].iter().any(|key| part.get(key).is_some())
            || part.get("additionalProperties").is_some_and(|extra| extra.len() > 0)
            || part.get("properties").is_some_and(|properties| !properties.is_object())
            || (*part != owner.node && ["allOf", "anyOf", "oneOf"].iter().any(|key| part.get(key).is_some()))
    };
    (parts.len() <= MOST_BRANCHES && !parts.iter().any(is_open)).then_some(parts)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::quality::parameters::with_parameter;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_the_stray_name() {
        assert_flags(
            RULE,
            with_parameter(json!({"properties": {"id": {}}, "required": ["id", "user_id"]})),
            "/required/1",
        );
    }

    #[test]
    fn looks_across_branches() {
        assert_quiet(RULE, with_parameter(json!({"properties": {"id": {}}, "anyOf": [{"required": ["id"]}]})));
        assert_quiet(RULE, with_parameter(json!({"allOf": [{"$ref": "#"}], "required": ["id"]})));
    }
}
