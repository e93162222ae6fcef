//! Finds the tools that take no arguments and do not say so with an empty `properties`.

use super::{Fix, FixKind};
use crate::{
    catalog::Tool,
    json::{
        Node,
        edit::{Change, Edit},
    },
};

/// What a description opens a list of arguments with, in lower case.
const ARGUMENT_HEADINGS: [&str; 6] = ["args:", "arguments:", "parameters:", "params:", ":param ", "@param "];

pub fn find(tool: Tool, fixes: &mut Vec<Fix>) {
    if let Some(schema) = tool.input_schema()
        && schema.get_str("type") == Some("object")
        && schema.members().all(names_no_argument)
        && ![tool.description(), schema.get_str("description")].into_iter().flatten().any(lists_arguments)
    {
        fixes.push(Fix::new(FixKind::EmptyProperties, Edit { node: schema.id(), change: Change::AddProperties }));
    }
}

fn names_no_argument((key, value): (&str, Node)) -> bool {
    match key {
        "type" | "$schema" | "title" | "description" | "$defs" | "definitions" => true,
        "additionalProperties" => value.as_bool() == Some(false),
        "required" => value.len() == 0,
        _ => false,
    }
}

fn lists_arguments(description: &str) -> bool {
    let text = description.to_ascii_lowercase();
    let mut lists = ARGUMENT_HEADINGS.iter().filter_map(|heading| text.split_once(heading));
    lists.any(|(_, list)| !list.trim_start().starts_with("none"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::fix::tests::{fixed_schema, fixed_tool};

    #[test]
    fn completes_a_schema_without_parameters() {
        assert_eq!(fixed_schema(json!({"type": "object"})), json!({"type": "object", "properties": {}}));
    }

    #[test]
    fn leaves_a_tool_that_may_take_some() {
        for schema in [
            json!({"$schema": "http://json-schema.org/draft-07/schema#"}),
            json!({"$schema": "http://json-schema.org/draft-07/schema#", "title": "add", "$defs": {"a": {}}}),
            json!({"type": "object", "additionalProperties": true}),
            json!({"type": "object", "required": ["a"]}),
            json!({"type": "object", "anyOf": [{"properties": {"a": {}}}]}),
        ] {
            assert_eq!(fixed_schema(schema.clone()), schema);
        }
        let tool = json!({"name": "add", "description": "Adds. Args: a, b", "inputSchema": {"type": "object"}});
        assert_eq!(fixed_tool(tool.clone()), tool);
    }
}
