//! The formats of programs that describe tools in their own way, and how each becomes a tool as the protocol has it.

use super::shape::{field, has};
use crate::{
    catalog::Format,
    json::{Builder, Kind, Label, Node, NodeId},
};

/// The members of a LangChain tool that say how it is run.
const LANGCHAIN_RUNTIME: [&str; 8] = [
    "coroutine",
    "func",
    "response_format",
    "handle_tool_error",
    "handle_validation_error",
    "return_direct",
    "verbose",
    "callbacks",
];

/// The `manifest.json` of an MCP Bundle, formerly a Desktop Extension.
pub fn is_bundle(node: Node) -> bool {
    has(node, &["manifest_version", "mcpb_version", "dxt_version"]) && has(node, &["server"])
}

/// The `server` in the output of `fastmcp inspect`, which stands for the handshake.
pub fn is_inspected_server(node: Node) -> bool {
    node.key() == Some("server") && node.get_str("name").is_some() && node.get("instructions").is_some()
}

/// The arguments of a prompt have no `type` and no `desc`.
pub fn is_docker_list(array: Node) -> bool {
    let arguments =
        |tool: Node| tool.get("arguments").is_some_and(|list| list.items().any(|one| has(one, &["type", "desc"])));
    array.items().any(|tool| has(tool, &["name"]) && arguments(tool))
}

/// The format of a list that is not as a server sent it. No such format has `inputSchema`.
pub fn format_of<'a>(
    result: Option<Node>,
    array: Option<Node>,
    mut tools: impl Iterator<Item = Node<'a>> + Clone,
) -> Option<Format> {
    if tools.clone().any(|tool| tool.get("inputSchema").is_some()) {
        None
    } else if tools.any(|tool| ["args_schema", "func", "coroutine"].iter().any(|key| tool.get(key).is_some())) {
        Some(Format::LangChain)
    } else if array.is_some_and(is_docker_list) {
        Some(Format::Docker)
    } else {
        result.is_some_and(is_bundle).then_some(Format::Bundle)
    }
}

pub fn shows_schema(format: Format, tool: Node) -> bool {
    match format {
        Format::Bundle => false,
        Format::Docker => true,
        // A tool that was written in Python prints only the name of its schema's class.
        Format::LangChain => has(tool, &["args_schema"]),
    }
}

pub fn shows_annotations(tool: Node) -> bool {
    has(tool, &["annotations", "metadata"])
}

pub fn copy(builder: &mut Builder, format: Format, tool: NodeId) {
    let node = builder.document().node(tool);
    if format == Format::Bundle || !node.is_object() {
        builder.copy(Label::default(), tool);
        return;
    }
    let span = node.span();
    let arguments = node.get("arguments").filter(|list| list.is_array() || list.is_null()).map(Node::id);
    let is_dropped = |key, member: Node| match format {
        Format::LangChain => {
            member.is_null()
                || (LANGCHAIN_RUNTIME.contains(&key) && !member.as_str().is_some_and(|text| text.contains(' ')))
        }
        _ => Some(member.id()) == arguments,
    };
    let members = node.members().filter(|&(key, member)| !is_dropped(key, member));
    let wire = |key, member: Node| match key {
        "args_schema" => Some("inputSchema"),
        "metadata" if format == Format::LangChain && member.is_object() => Some("annotations"),
        _ => None,
    };
    let members: Vec<_> = members.map(|(key, member)| (member.id(), wire(key, member))).collect();
    builder.open(Label::default(), Kind::Object, span.start);
    for (member, key) in members {
        match key {
            Some("annotations") => copy_langchain_metadata(builder, member),
            _ => copy_as(builder, member, key),
        }
    }
    if format == Format::Docker {
        add_docker_schema(builder, arguments.unwrap_or(tool));
    }
    builder.close(span.end);
}

fn copy_as(builder: &mut Builder, member: NodeId, key: Option<&str>) {
    let label = super::spelling::label(builder, member, key);
    builder.copy(label, member);
}

/// Opens a new member that has the place of `source`.
fn open_at(builder: &mut Builder, key: &str, kind: Kind, source: NodeId) -> usize {
    let node = builder.document().node(source);
    let (at, span) = (node.key_offset(), node.span());
    let key = builder.intern(key);
    builder.open(Label { key, at }, kind, span.start);
    span.end
}

/// LangChain's MCP adapter puts the annotations and `_meta` together into `metadata`.
fn copy_langchain_metadata(builder: &mut Builder, metadata: NodeId) {
    let members = builder.document().node(metadata).members().filter(|(_, member)| !member.is_null());
    let (meta, hints): (Vec<_>, Vec<_>) =
        members.map(|(key, member)| (key == "_meta", member.id())).partition(|member| member.0);
    if !hints.is_empty() {
        let end = open_at(builder, "annotations", Kind::Object, metadata);
        hints.into_iter().for_each(|(_, hint)| copy_as(builder, hint, None));
        builder.close(end);
    }
    meta.into_iter().for_each(|(_, member)| copy_as(builder, member, None));
}

/// `source` is the array of `arguments` or, where the tool has none, the tool.
fn add_docker_schema(builder: &mut Builder, source: NodeId) {
    let node = builder.document().node(source);
    let at = node.span().start;
    let plan = |argument: Node| {
        let name = field(argument, &["name"]).filter(|name| name.as_str().is_some());
        let keywords = argument.members().filter(|&(key, member)| Some(member) != name && key != "optional");
        let keywords: Vec<_> =
            keywords.map(|(key, member)| (member.id(), (key == "desc").then_some("description"))).collect();
        let is_required = argument.get("optional").and_then(Node::as_bool) != Some(true);
        let key = name.and_then(Node::as_str).unwrap_or_default().to_owned();
        (argument.id(), argument.is_object(), key, name.filter(|_| is_required).map(Node::id), keywords)
    };
    let arguments: Vec<_> = node.items().map(plan).collect();

    let end = open_at(builder, "inputSchema", Kind::Object, source);
    let (key, object) = (builder.intern("type"), builder.intern("object"));
    builder.leaf(Label { key, at }, Kind::String, object, at..at);
    open_at(builder, "properties", Kind::Object, source);
    for (argument, is_object, name, _, keywords) in &arguments {
        if *is_object {
            let end = open_at(builder, name, Kind::Object, *argument);
            keywords.iter().for_each(|&(member, key)| copy_as(builder, member, key));
            builder.close(end);
        } else {
            copy_as(builder, *argument, Some(name));
        }
    }
    builder.close(end);
    let required: Vec<_> = arguments.iter().filter_map(|argument| argument.3).collect();
    if !required.is_empty() {
        open_at(builder, "required", Kind::Array, source);
        required.into_iter().for_each(|name| _ = builder.copy(Label::default(), name));
        builder.close(end);
    }
    builder.close(end);
}
