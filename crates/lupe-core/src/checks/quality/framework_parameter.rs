//! A generator that misreads a function's signature offers the model `ctx`, `self` or `kwargs`, which it cannot fill.

use crate::{
    catalog::Tool,
    checks::{Findings, Place, Rule, Severity},
    json::Node,
    messages::Arg,
    words::{WordList, name_words, prose_words},
};

pub const RULE: Rule = Rule::per_tool("quality/framework-parameter", Severity::Warning, check);

static CONTEXT_NAMES: WordList = WordList::new("context-names");
static SIGNATURE_WORDS: WordList = WordList::new("signature-words");

#[derive(Clone, Copy)]
pub enum Leak {
    /// The object that the framework hands to the handler.
    Context,
    /// `self` or `cls`, of a method that was registered unbound.
    Receiver,
    /// `*args` and `**kwargs`, mostly of a decorator.
    Variadic,
}

fn check(tool: Tool, findings: &mut Findings) {
    for (name, schema) in tool.parameters() {
        let kind = match leak(schema) {
            Some(Leak::Context) => "context",
            Some(Leak::Receiver) => "receiver",
            Some(Leak::Variadic) => "variadic",
            None => continue,
        };
        findings.at(Place::key(schema)).arg("parameter", Arg::code(name)).arg("kind", kind);
    }
}

pub fn is_context(name: &str) -> bool {
    matches!(name, "context" | "self" | "cls") || CONTEXT_NAMES.has(&name_words(name).collect::<Vec<_>>().join("_"))
}

/// What a top-level parameter is a leftover of.
pub fn leak(schema: Node) -> Option<Leak> {
    let name = schema.key()?;
    let is_unexplained =
        || prose_words(schema.get_str("description").unwrap_or_default()).all(|word| SIGNATURE_WORDS.has(&word));
    // The Python SDK makes a string of what has no annotation, and takes the name for the title as it is.
    let is_unannotated = || schema.get_str("title") == Some(name) && schema.get_str("type") == Some("string");
    let has_sibling = |sibling| schema.parent().is_some_and(|all| all.get(sibling).is_some());
    let is_text = || schema.get_str("type").is_none_or(|kind| kind == "string");
    match name {
        "*args" | "**kwargs" => Some(Leak::Variadic),
        "kwargs" => (is_unexplained() || is_unannotated()).then_some(Leak::Variadic),
        "args" => (is_unexplained() && (has_sibling("kwargs") || is_unannotated())).then_some(Leak::Variadic),
        "self" | "cls" => (is_unexplained() && is_text()).then_some(Leak::Receiver),
        "context" => {
            let is_the_class = schema.get_str("$ref").is_some_and(|target| target.ends_with("/Context"));
            let is_called_so = schema.get_str("description").is_some_and(|text| text.contains("MCP"));
            (is_unexplained() && (is_the_class || is_called_so || is_unannotated())).then_some(Leak::Context)
        }
        _ if name.len() < 24 && (name == "ctx" || name.len() > 7) && is_context(name) => {
            is_unexplained().then_some(Leak::Context)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::checks::testing::{assert_flags, assert_quiet};

    fn tool(properties: Value) -> Value {
        json!({"name": "t", "inputSchema": {"properties": properties}})
    }

    #[test]
    fn flags_what_belongs_to_the_framework() {
        assert_flags(RULE, tool(json!({"ctx": {"type": "string", "description": "The MCP context"}})), "/ctx");
        assert_flags(RULE, tool(json!({"context": {"$ref": "#/$defs/Context"}})), "/context");
        assert_flags(RULE, tool(json!({"self": {"title": "self", "type": "string"}})), "/self");
        assert_flags(RULE, tool(json!({"args": {"description": "Positional arguments"}, "kwargs": {}})), "/args");
    }

    #[test]
    fn leaves_honest_parameters_of_these_names_alone() {
        assert_quiet(
            RULE,
            tool(json!({"args": {"type": "array"}, "self": {"type": "boolean"}, "context": {"type": "string"}})),
        );
        assert_quiet(RULE, tool(json!({"ctx": {"type": "integer", "description": "Lines around each match"}})));
    }
}
