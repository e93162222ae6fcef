//! Tells what a JSON value is: a tool list, a handshake, or something that people paste by mistake.

use super::{
    problem::Problem,
    spelling::{declarations, function},
};
use crate::json::{Node, NodeId};

const SCHEMA_KEYS: [&str; 5] =
    ["inputSchema", "input_schema", "InputSchema", "parametersJsonSchema", "parameters_json_schema"];
const CONFIG_KEYS: [&str; 3] = ["mcpServers", "mcp_servers", "context_servers"];
const PACKAGE_KEYS: [&str; 8] =
    ["mcpName", "dependencies", "devDependencies", "scripts", "bin", "main", "license", "type"];

/// How sure it is that a value is the list. Of several, the surest is audited.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It has names but no schemas, and counts only where the paste has nothing better.
    Guess,
    /// Tools that stand in no list.
    Loose,
    Listed,
    /// The result of a JSON-RPC response.
    Sent,
    /// The catalog of an approval file.
    Approved,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    /// An object with `tools`, or an array of tools.
    List(NodeId, Standing),
    Tool(NodeId, Standing),
    /// The result of `initialize` or `server/discover`.
    Handshake(NodeId),
    /// A `tools/list` request for a later page.
    PageRequest(String),
    /// Why there is no list, should none be found.
    Mistake(Problem),
}

impl Shape {
    pub fn has_node(&self) -> bool {
        matches!(self, Self::List(..) | Self::Tool(..) | Self::Handshake(_))
    }
}

/// The value of the first of `keys` that is there and not null.
pub fn field<'a>(node: Node<'a>, keys: &[&str]) -> Option<Node<'a>> {
    keys.iter().find_map(|key| node.get(key).filter(|value| !value.is_null()))
}

fn has(node: Node, keys: &[&str]) -> bool {
    field(node, keys).is_some()
}

/// Adds what the root is, or what it holds in any wrapping.
pub fn recognise(root: Node, shapes: &mut Vec<Shape>) {
    let before = shapes.len();
    visit(root, true, shapes);
    if shapes.len() > before {
        return;
    }
    // Prompts and resources have names too.
    let is_named = |node: Node| has(node, &["name", "description", "function"]) && !has(node, &["uri", "arguments"]);
    let is_described = root.len() == 1 || has(root, &["description", "title", "annotations"]);
    if root.is_array() && (root.len() == 0 || root.items().any(is_named)) {
        shapes.push(Shape::List(root.id(), Standing::Guess));
    } else if root.get("name").is_some() && is_described {
        shapes.push(Shape::Tool(root.id(), Standing::Guess));
    }
}

fn visit(node: Node, is_root: bool, shapes: &mut Vec<Shape>) {
    if node.len() == 0 {
        return;
    }
    if node.is_array() {
        if node.items().any(|item| is_tool(item, is_root) || declarations(item).is_some()) {
            return shapes.push(Shape::List(node.id(), Standing::Listed));
        }
        // Such as a JSON-RPC batch, or the output of `jq --slurp`.
        return node.items().for_each(|item| visit(item, is_root, shapes));
    }
    if let Some(catalog) = node.get("lupeApproval").and(node.get("catalog")) {
        result(catalog, Standing::Approved, shapes);
    } else if is_tool(node, is_root) {
        shapes.push(Shape::Tool(node.id(), Standing::Loose));
    } else if node.get("result").is_some() && (node.get("jsonrpc").is_some() || node.get("id").is_some()) {
        for (_, value) in node.members().filter(|&(key, _)| key == "result") {
            if !result(value, Standing::Sent, shapes) {
                shapes.push(Shape::Mistake(Problem::NoTools));
            }
        }
    } else if let Some(mistake) = mistake(node).filter(|_| !has(node, &["tools", "result", "response"])) {
        let cursor = node.get("params").and_then(|params| params.get_str("cursor"));
        let cursor = cursor.filter(|_| node.get_str("method") == Some("tools/list"));
        shapes.extend(cursor.map(|cursor| Shape::PageRequest(cursor.to_owned())));
        shapes.push(Shape::Mistake(mistake));
    } else {
        wrapper(node, is_root, shapes);
    }
}

/// An object that may be a result, or hold results under keys of its own.
fn wrapper(node: Node, is_root: bool, shapes: &mut Vec<Shape>) {
    let is_result = is_root || node.key() == Some("result") || is_handshake(node) || holds_tools(node);
    let is_recognised = is_result && result(node, Standing::Listed, shapes);
    let is_list = is_recognised && !matches!(shapes.last(), Some(Shape::Handshake(_)));
    if is_list && !lists_built_ins(node) {
        // People save both answers in one file: `{"initialize": {…}, "tools": […]}`.
        let beside = node.children().map(|member| member.get("result").unwrap_or(member));
        return shapes.extend(beside.filter(|&one| is_whole_handshake(one)).map(|one| Shape::Handshake(one.id())));
    }
    let before = shapes.len();
    let is_unread = |key: &str| key != "capabilities" && !(is_list && key == "tools");
    node.members().filter(|&(key, _)| is_unread(key)).for_each(|(_, child)| visit(child, false, shapes));
    if !is_recognised && node.get("instructions").is_some() && matches!(shapes.get(before), Some(Shape::List(..))) {
        shapes.push(Shape::Handshake(node.id()));
    }
}

/// A model API's `tools` may name only a server, whose tools then stand elsewhere in the answer.
pub fn lists_built_ins(node: Node) -> bool {
    let is_built_in = |item: Node| item.get_str("type").is_some() && !has(item, &["name", "description", "function"]);
    node.get("tools").is_some_and(|tools| tools.is_array() && tools.len() > 0 && tools.items().all(is_built_in))
}

/// Whether the node is a list result or a handshake.
fn result(node: Node, standing: Standing, shapes: &mut Vec<Shape>) -> bool {
    let tools = if standing == Standing::Sent { node.get("tools") } else { list_in(node) };
    if tools.is_some_and(Node::is_array) || node.items().any(|item| is_tool(item, false)) {
        shapes.push(Shape::List(node.id(), standing));
    } else if is_handshake(node) {
        shapes.push(Shape::Handshake(node.id()));
    } else {
        // `{"tools": {"tools": […]}}` is a wrapping like any other.
        let wrong = tools.filter(|&tools| !holds_tools(tools) && !tools.get("result").is_some_and(holds_tools));
        shapes.extend(wrong.map(|tools| Shape::Mistake(Problem::ToolsNotAList(tools.kind()))));
        return wrong.is_some();
    }
    true
}

/// The member that a result keeps its tools in.
pub fn list_in(result: Node) -> Option<Node> {
    result.get("tools").or_else(|| result.get("Tools"))
}

fn holds_tools(node: Node) -> bool {
    list_in(node).is_some_and(|tools| tools.items().any(|item| is_tool(item, true) || declarations(item).is_some()))
}

/// Deep in a wrapping, a name is needed too: a schema's `properties` may have any keys.
fn is_tool(node: Node, is_expected: bool) -> bool {
    let is_named = node.get_str("name").or_else(|| node.get_str("Name")).is_some();
    let has_schema = SCHEMA_KEYS.iter().any(|key| node.get(key).is_some());
    let has_parameters = node.get("parameters").is_some_and(Node::is_object);
    (has_schema && (is_named || is_expected))
        || (is_named && (has_parameters || node.get_str("type") == Some("function")))
        || function(node).is_some_and(|function| function.get_str("name").is_some())
}

fn is_handshake(node: Node) -> bool {
    is_whole_handshake(node) || (node.len() == 1 && node.get("instructions").is_some())
}

fn is_whole_handshake(node: Node) -> bool {
    let has_version = has(node, &["protocolVersion", "protocol_version", "supportedVersions", "supported_versions"]);
    has(node, &["serverInfo", "server_info"])
        || (has_version && has(node, &["capabilities", "instructions"]) && !has(node, &["clientInfo", "client_info"]))
}

fn mistake(node: Node) -> Option<Problem> {
    let launches = |server: Node| has(server, &["command", "url"]);
    let is_released = has(node, &["name"]) && has(node, &["version"]);
    let is_namespaced = node.get_str("name").is_some_and(|name| name.contains('/') && !name.starts_with('@'));
    let is_message = has(node, &["jsonrpc", "params", "id"]);
    if has(node, &CONFIG_KEYS)
        || field(node, &["servers", "mcp"])
            .is_some_and(|servers| servers.is_object() && servers.children().any(launches))
        || (has(node, &["command"]) && has(node, &["args", "env"]))
    {
        Some(Problem::ClientConfig)
    } else if let Some(error) = field(node, &["error"]).filter(|error| error.is_object() || error.as_str().is_some()) {
        let said = error.get_str("message").or(node.get_str("error_description")).or(error.as_str());
        Some(Problem::ErrorResponse(said.map_or_else(|| error.to_compact(), str::to_owned)))
    } else if node.get_str("method").is_some() && (is_message || node.len() == 1) {
        Some(Problem::RequestOnly)
    } else if node.get_str("$schema").is_some_and(|schema| schema.contains("server.schema.json"))
        || (has(node, &["name"]) && field(node, &["packages", "remotes"]).is_some_and(Node::is_array))
        || (is_released && is_namespaced && has(node, &["description"]) && !has(node, &PACKAGE_KEYS))
    {
        Some(Problem::ServerManifest)
    } else if node.parent().is_none() && (is_released || has(node, &PACKAGE_KEYS[..4])) {
        Some(Problem::PackageManifest)
    } else {
        None
    }
}
