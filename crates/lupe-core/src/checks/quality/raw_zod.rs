//! A Zod object that is serialised, and not converted, shows the library's insides in place of a JSON Schema.

use crate::{
    catalog::Tool,
    checks::{Place, Rule, Severity},
    json::Node,
};

pub const RULE: Rule = Rule::per_tool("quality/raw-zod", Severity::Error, |tool, findings| {
    if let Some(member) = zod_object(tool) {
        findings.at(Place::key(member));
    }
});

/// More parameters than this are not searched: the first shows the fault.
const MOST_SEARCHED: usize = 32;

/// A member that only Zod has: in the schema, in a parameter, or in a shape that stands in the schema's place.
pub fn zod_object(tool: Tool<'_>) -> Option<Node<'_>> {
    let root = tool.input_schema()?;
    let parameters = root.get("properties").into_iter().flat_map(Node::children).take(MOST_SEARCHED);
    let mut holders = [root].into_iter().chain(root.children().take(MOST_SEARCHED)).chain(parameters);
    holders.find_map(|holder| {
        // Zod 4 has `def`, which could also be the name of a parameter.
        let definition =
            || holder.get("def").filter(|def| def.get_str("type").is_some() && holder.key() != Some("properties"));
        holder.get("_def").or_else(|| holder.get("_zod")).or_else(|| holder.get("~standard")).or_else(definition)
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::{
        quality::{parameters::with_parameter, undescribed_parameter, untyped_parameter},
        testing::{assert_flags, assert_quiet},
    };

    #[test]
    fn flags_zod_3_and_4_at_any_level() {
        let three = json!({"_def": {"typeName": "ZodString"}});
        assert_flags(RULE, with_parameter(three.clone()), "/p/_def");
        assert_flags(RULE, json!({"name": "t", "inputSchema": {"city": three}}), "/city/_def");
        assert_flags(RULE, json!({"name": "t", "inputSchema": {"def": {"type": "object", "shape": {}}}}), "/def");
    }

    #[test]
    fn is_not_also_reported_as_a_lack_of_words() {
        for rule in [undescribed_parameter::RULE, untyped_parameter::RULE] {
            assert_quiet(rule, with_parameter(json!({"_def": {"typeName": "ZodString"}})));
        }
    }

    #[test]
    fn leaves_a_parameter_named_def_alone() {
        assert_quiet(RULE, json!({"name": "t", "inputSchema": {"properties": {"def": {"type": "string"}}}}));
    }
}
