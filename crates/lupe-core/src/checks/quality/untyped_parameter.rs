//! Without a type, models send numbers and objects as strings.

use super::{framework_parameter::leak, parameters::parameters, raw_zod::zod_object};
use crate::{
    catalog::Tool,
    checks::{Findings, Place, Rule, Severity},
    messages::Arg,
    words::{WordList, name_words, prose_words},
};

pub const RULE: Rule = Rule::per_tool("quality/untyped-parameter", Severity::Warning, check);

static ANY_VALUE: WordList = WordList::new("any-value");

const SHAPING: [&str; 10] =
    ["type", "$ref", "$dynamicRef", "enum", "const", "anyOf", "oneOf", "allOf", "properties", "not"];

fn check(tool: Tool, findings: &mut Findings) {
    for (name, schema) in parameters(tool) {
        if schema.node.members().any(|(key, _)| SHAPING.contains(&key)) {
            continue;
        }
        let prose = schema.node.get_str("description").unwrap_or_default();
        let takes_anything = name_words(name).last().is_some_and(|word| ANY_VALUE.has(&word))
            || prose_words(prose).any(|word| matches!(&*word, "any" | "arbitrary" | "anything"));
        if !takes_anything && leak(schema.node).is_none() && zod_object(tool).is_none() {
            findings.at(Place::missing(schema.node, "type")).arg("parameter", Arg::code(name));
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::quality::parameters::with_parameter;
    use crate::checks::testing::{assert_flags, assert_quiet};

    #[test]
    fn flags_a_bare_schema() {
        assert_flags(RULE, with_parameter(json!({"description": "The page"})), "/p/type");
    }

    #[test]
    fn accepts_other_ways_to_give_a_shape() {
        for schema in [json!({"enum": [1]}), json!({"anyOf": [{}]}), json!({"description": "Any JSON value"})] {
            assert_quiet(RULE, with_parameter(schema));
        }
    }
}
