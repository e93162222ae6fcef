//! `z.object({})` is often meant as "any object", but becomes a schema that takes only `{}`.

use super::parameters::parameters;
use crate::{
    catalog::Tool,
    checks::{Findings, Rule, Severity},
    json::Node,
    messages::Arg,
    words::{WordList, prose_words},
};

pub const RULE: Rule = Rule::per_tool("quality/closed-empty-object", Severity::Warning, check);

static CONTENT_NAMES: WordList = WordList::new("content-names");
static EMPTINESS: WordList = WordList::new("emptiness");

fn check(tool: Tool, findings: &mut Findings) {
    for (name, schema) in parameters(tool) {
        let object = schema.node.get("items").unwrap_or(schema.node);
        let Some(closing) = object.get("additionalProperties").filter(|extra| extra.as_bool() == Some(false)) else {
            continue;
        };
        let is_empty = object.get("properties").is_none_or(|properties| properties.len() == 0)
            && ["patternProperties", "$ref", "anyOf", "oneOf", "allOf"].iter().all(|key| object.get(key).is_none());
        // Without a description, an empty object may be a marker: `"divider": {}`.
        let words =
            || schema.node.get("description").and_then(Node::as_str).map(|text| prose_words(text).collect::<Vec<_>>());
        let is_for_content = || {
            words().map_or_else(|| CONTENT_NAMES.has(&name.to_lowercase()), |words| !EMPTINESS.has_phrase_in(&words))
        };
        if is_empty && is_for_content() {
            findings.at(closing).arg("parameter", Arg::code(name));
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::checks::{
        quality::parameters::with_parameter,
        testing::{assert_flags, assert_quiet},
    };

    fn closed(description: &str) -> serde_json::Value {
        with_parameter(
            json!({"type": "object", "properties": {}, "additionalProperties": false, "description": description}),
        )
    }

    #[test]
    fn flags_it_unless_it_is_meant_to_be_empty() {
        assert_flags(RULE, closed("Fields to change"), "/p/additionalProperties");
        assert_quiet(RULE, closed("No parameters are needed."));
        assert_quiet(RULE, json!({"name": "t", "inputSchema": {"properties": {}, "additionalProperties": false}}));
    }
}
