//! Copies tools into the catalog, in the wire's spelling where a dump changed it.

use crate::{
    catalog::Dump,
    json::{Builder, Kind, Label, Node, NodeId},
};

/// Each dump spelling with the wire's. Schemas and `_meta` are never entered.
type Spellings = &'static [(&'static str, &'static str)];

pub const RESULT: Spellings = &[
    ("meta", "_meta"),
    ("next_cursor", "nextCursor"),
    ("result_type", "resultType"),
    ("ttl_ms", "ttlMs"),
    ("cache_scope", "cacheScope"),
    ("server_info", "serverInfo"),
    ("Meta", "_meta"),
    ("NextCursor", "nextCursor"),
];
const TOOL: Spellings = &[
    ("input_schema", "inputSchema"),
    ("parameters", "inputSchema"),
    ("parametersJsonSchema", "inputSchema"),
    ("parameters_json_schema", "inputSchema"),
    ("output_schema", "outputSchema"),
    ("meta", "_meta"),
    ("Name", "name"),
    ("Title", "title"),
    ("Description", "description"),
    ("InputSchema", "inputSchema"),
    ("OutputSchema", "outputSchema"),
    ("Annotations", "annotations"),
    ("Execution", "execution"),
    ("Icons", "icons"),
    ("Meta", "_meta"),
];
const INSIDE_TOOL: Spellings = &[
    ("read_only_hint", "readOnlyHint"),
    ("destructive_hint", "destructiveHint"),
    ("idempotent_hint", "idempotentHint"),
    ("open_world_hint", "openWorldHint"),
    ("task_support", "taskSupport"),
    ("mime_type", "mimeType"),
    ("Title", "title"),
    ("ReadOnlyHint", "readOnlyHint"),
    ("DestructiveHint", "destructiveHint"),
    ("IdempotentHint", "idempotentHint"),
    ("OpenWorldHint", "openWorldHint"),
    ("TaskSupport", "taskSupport"),
    ("Source", "src"),
    ("MimeType", "mimeType"),
    ("Sizes", "sizes"),
    ("Theme", "theme"),
];
/// The members of a tool whose own keys the protocol names.
const STRUCTURED: [&str; 6] = ["annotations", "execution", "icons", "Annotations", "Execution", "Icons"];
/// Members that no model vendor's tool has.
const ONLY_MCP: [&str; 7] = ["annotations", "title", "meta", "_meta", "icons", "execution", "InputSchema"];

/// The wire's key for a member, unless the object has that key too.
pub fn wire_key(member: Node, spellings: Spellings) -> Option<&'static str> {
    let (key, object) = (member.key()?, member.parent()?);
    let &(_, wire) = spellings.iter().find(|&&(dumped, _)| dumped == key)?;
    let first = spellings.iter().find(|&&(dumped, same)| same == wire && object.get(dumped).is_some())?;
    (first.0 == key && object.get(wire).is_none()).then_some(wire)
}

/// The spellings to undo in a tool, and in its structured members. A dump that leaves `inputSchema` as it is changes
/// only `_meta`, so any other odd key in such a tool is the server's own, and no client reads it.
fn spellings_in(tool: Node) -> [Spellings; 2] {
    if tool.get("inputSchema").is_some() { [&[("meta", "_meta")], &[]] } else { [TOOL, INSIDE_TOOL] }
}

/// The label of a member, under another key if one is given.
pub fn label(builder: &mut Builder, member: NodeId, key: Option<&str>) -> Label {
    let label = builder.label_of(member);
    key.map_or(label, |key| Label { key: builder.intern(key), ..label })
}

/// What rewrote this tool, if anything did.
pub fn dump_of(tool: Node) -> Option<Dump> {
    if tool.get("inputSchema").is_none() && (tool.get_str("type") == Some("function") || function(tool).is_some()) {
        return Some(Dump::Vendor);
    }
    let [outer, inside] = spellings_in(tool);
    let is_respelled = tool.members().any(|(key, member)| {
        let is_respelled_inside = || member.descendants().any(|inner| wire_key(inner, inside).is_some());
        wire_key(member, outer).is_some() || (STRUCTURED.contains(&key) && is_respelled_inside())
    });
    let is_mcp = || tool.get("inputSchema").is_some() || ONLY_MCP.iter().any(|key| tool.get(key).is_some());
    is_respelled.then(|| if is_mcp() { Dump::Sdk } else { Dump::Vendor })
}

/// OpenAI's Chat Completions and Bedrock keep the tool one level down.
pub fn function(tool: Node) -> Option<Node> {
    let function = tool.get("function").or_else(|| tool.get("toolSpec"));
    function.filter(|function| function.is_object() && tool.get("name").is_none())
}

/// Gemini keeps several tools in one entry of its list. An entry with anything more stays whole, so nothing is lost.
pub fn declarations(entry: Node) -> Option<Node> {
    let list = entry.get("functionDeclarations").or_else(|| entry.get("function_declarations"))?;
    (list.is_array() && entry.children().all(|member| member == list || member.is_null())).then_some(list)
}

/// The value of a tool's member. Bedrock keeps the schema one level further down.
fn content(member: Node) -> Node {
    let is_bedrock = member.key() == Some("inputSchema") && member.parent().and_then(Node::key) == Some("toolSpec");
    member.get("json").filter(|_| is_bedrock && member.len() == 1).unwrap_or(member)
}

pub fn copy_respelled(builder: &mut Builder, tool: NodeId) {
    let node = builder.document().node(tool);
    let (span, function) = (node.span(), function(node));
    let outer = node.children().filter(|&member| {
        Some(member) != function && !(member.key() == Some("type") && member.as_str() == Some("function"))
    });
    let members = function.into_iter().flat_map(Node::children).chain(outer);
    let [own, inside] = spellings_in(node);
    let is_structured = |member: Node| !inside.is_empty() && member.key().is_some_and(|key| STRUCTURED.contains(&key));
    let plan = |member: Node| (member.id(), content(member).id(), wire_key(member, own), is_structured(member));
    let members: Vec<_> = members.map(plan).collect();
    builder.open(Label::default(), Kind::Object, span.start);
    for (member, content, key, is_structured) in members {
        let label = label(builder, member, key);
        if is_structured {
            copy_structured(builder, label, member);
        } else {
            builder.copy(label, content);
        }
    }
    builder.close(span.end);
}

fn copy_structured(builder: &mut Builder, own: Label, source: NodeId) {
    let node = builder.document().node(source);
    let (kind, span) = (node.kind(), node.span());
    if node.len() == 0 {
        builder.copy(own, source);
        return;
    }
    let children: Vec<_> = node.children().map(|child| (child.id(), wire_key(child, INSIDE_TOOL))).collect();
    builder.open(own, kind, span.start);
    for (child, key) in children {
        if kind == Kind::Array {
            copy_structured(builder, Label::default(), child);
        } else {
            let label = label(builder, child, key);
            builder.copy(label, child);
        }
    }
    builder.close(span.end);
}
