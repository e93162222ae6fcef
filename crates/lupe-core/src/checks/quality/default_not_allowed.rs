//! A default outside the `enum` or the bounds contradicts the schema that it stands in.

use super::parameters::{owner_name, type_admits, without_null};
use crate::{
    catalog::Tool,
    checks::{Findings, Rule, Severity},
    json::Node,
    messages::Arg,
};

pub const RULE: Rule = Rule::per_tool("quality/default-not-allowed", Severity::Warning, check);

fn check(tool: Tool, findings: &mut Findings) {
    for schema in tool.input_subschemas() {
        if let Some(default) = schema.node.get("default")
            && !default.is_null()
            && type_admits(schema.node, default) != Some(false)
            && let Some(keyword) = refusing_keyword(without_null(schema.node), default)
        {
            findings.at(default).arg("parameter", Arg::code(owner_name(schema))).arg("keyword", Arg::code(keyword));
        }
    }
}

fn refusing_keyword(schema: Node, default: Node) -> Option<&'static str> {
    let scalar = |node: Node<'_>| (node.as_str().map(str::to_owned), node.as_f64(), node.as_bool());
    if let Some(values) =
        schema.get("enum").filter(|values| values.is_array() && !default.is_array() && !default.is_object())
    {
        let wanted = scalar(default);
        return values.items().all(|value| scalar(value) != wanted).then_some("enum");
    }
    let number = default.as_f64()?;
    let bounds = [
        ("minimum", f64::lt as fn(&f64, &f64) -> bool),
        ("maximum", f64::gt),
        ("exclusiveMinimum", f64::le),
        ("exclusiveMaximum", f64::ge),
    ];
    bounds.into_iter().find_map(|(keyword, breaks)| breaks(&number, &schema.get(keyword)?.as_f64()?).then_some(keyword))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::quality::parameters::with_parameter;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_a_default_outside_the_enum_or_the_bounds() {
        for schema in [
            json!({"enum": ["asc", "desc"], "default": "ASC"}),
            json!({"anyOf": [{"enum": ["a"]}, {"type": "null"}], "default": "b"}),
            json!({"maximum": 50, "default": 100}),
        ] {
            assert_flags(RULE, with_parameter(schema), "/default");
        }
    }

    #[test]
    fn compares_numbers_by_value() {
        assert_quiet(RULE, with_parameter(json!({"enum": [1, 2], "default": 1.0})));
        assert_quiet(RULE, with_parameter(json!({"minimum": 1, "default": 1})));
    }
}
