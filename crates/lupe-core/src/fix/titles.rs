//! Finds the `title` keys that a generator made of a name which stands right beside them.

use super::{Fix, FixKind, has_substance};
use crate::{
    catalog::{Position, Subschema, Tool},
    json::edit::Edit,
};

/// What the Python SDK appends to a function's name to title its schemas.
const ROOT_SUFFIXES: [&str; 4] = ["", "Arguments", "Output", "DictOutput"];

pub fn find(tool: Tool, fixes: &mut Vec<Fix>) {
    for schema in tool.input_subschemas().chain(tool.output_subschemas()) {
        if let Some(node) = schema.node.get("title")
            && node.as_str().is_some_and(|title| repeats_name(title, schema, tool))
            && has_substance(schema.node)
        {
            fixes.push(Fix::new(FixKind::GeneratedTitles, Edit::drop(node)));
        }
    }
}

fn repeats_name(title: &str, schema: Subschema, tool: Tool) -> bool {
    match schema.position {
        Position::Property | Position::Definition => schema.node.key().is_some_and(|name| same_words(title, name)),
        Position::Root => {
            let mut stems = ROOT_SUFFIXES.iter().filter_map(|suffix| title.strip_suffix(suffix));
            // The function need not be named like its tool.
            stems.any(|stem| same_words(stem, tool.name())) || title.ends_with("Arguments") && !title.contains(' ')
        }
        _ => false,
    }
}

fn same_words(a: &str, b: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| !matches!(c, ' ' | '_' | '-')).flat_map(char::to_lowercase)
    }
    letters(a).eq(letters(b))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::fix::tests::fixed_schema;

    #[test]
    fn keeps_a_parameter_named_title() {
        let schema = json!({"title": "addArguments", "properties": {"title": {"title": "Title", "type": "string"}}});
        assert_eq!(fixed_schema(schema), json!({"properties": {"title": {"type": "string"}}}));
    }

    #[test]
    fn keeps_titles_that_say_more_and_those_that_are_data() {
        let schema = json!({"title": "A new entry", "properties": {
            "price": {"title": "Price ($)", "type": "number"},
            "page": {"default": {"title": "page"}, "oneOf": [{"const": 1, "title": "Page"}]},
            "any": {"title": "Any"},
        }});
        assert_eq!(fixed_schema(schema.clone()), schema);
    }
}
