//! No value passes a lower bound that lies above the upper one.

use super::parameters::owner_name;
use crate::{
    catalog::Tool,
    checks::{Findings, Rule, Severity},
    messages::Arg,
};

pub const RULE: Rule = Rule::per_tool("quality/impossible-range", Severity::Error, check);

fn check(tool: Tool, findings: &mut Findings) {
    for schema in tool.input_subschemas() {
        for (lower, node) in schema.node.effective_members().filter(|(_, node)| node.number_text().is_some()) {
            let excludes = |upper: &&&str| {
                let (Some(low), Some(high)) = (node.as_f64(), schema.node.get(upper).and_then(|high| high.as_f64()))
                else {
                    return false;
                };
                low > high || (low == high && (lower.starts_with("exclusive") || upper.starts_with("exclusive")))
            };
            if let Some(upper) = upper_bounds(lower).iter().find(excludes) {
                findings
                    .at(node)
                    .arg("parameter", Arg::code(owner_name(schema)))
                    .arg("lower", Arg::code(lower))
                    .arg("upper", Arg::code(upper));
            }
        }
    }
}

fn upper_bounds(lower: &str) -> &'static [&'static str] {
    match lower {
        "minimum" | "exclusiveMinimum" => &["maximum", "exclusiveMaximum"],
        "minLength" => &["maxLength"],
        "minItems" => &["maxItems"],
        "minProperties" => &["maxProperties"],
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::quality::parameters::with_parameter;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_crossed_bounds() {
        assert_flags(RULE, with_parameter(json!({"minItems": 3, "maxItems": 2})), "/minItems");
        assert_flags(RULE, with_parameter(json!({"minimum": 1, "exclusiveMaximum": 1})), "/minimum");
    }

    #[test]
    fn accepts_a_range_of_one_value() {
        assert_quiet(RULE, with_parameter(json!({"minimum": 1, "maximum": 1})));
    }
}
