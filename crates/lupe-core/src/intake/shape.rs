//! Tells what a JSON value is: a list, a handshake, or something that people paste by mistake.
//!
//! A server chooses the other members of its result, so an object's own `tools` go before whatever else it looks like.

use super::{
    formats,
    mistake::mistake,
    problem::Problem,
    spelling::{declarations, function},
};
use crate::{
    catalog::Listing,
    json::{Node, NodeId},
};

const SCHEMA_KEYS: [&str; 6] =
    ["inputSchema", "input_schema", "InputSchema", "parametersJsonSchema", "parameters_json_schema", "args_schema"];
const VERSION_KEYS: [&str; 4] = ["protocolVersion", "protocol_version", "supportedVersions", "supported_versions"];
/// The members under which a file lists servers.
pub const SERVERS_KEYS: [&str; 2] = ["servers", "mcpServers"];

/// How sure it is that a value is the list. Of several, the surest is audited.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It has names but no schemas, and counts only where the paste has nothing better.
    Guess,
    /// Tools that stand in no list.
    Loose,
    Listed,
    /// The catalog of an approval file.
    Approved,
    /// The result of a JSON-RPC response.
    Sent,
}

impl Standing {
    /// Whether the keys are the server's own, and so are never respelled.
    pub fn is_verbatim(self) -> bool {
        self >= Self::Approved
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    /// An object with `tools`, or an array of tools.
    List(NodeId, Standing),
    Tool(NodeId, Standing),
    /// An object with prompts, resources or resource templates, and no tools.
    Items(NodeId, Standing),
    /// The result of `initialize` or `server/discover`.
    Handshake(NodeId, Standing),
    /// A value that a client passes over, and that may hold tools or instructions all the same.
    Aside(NodeId),
    /// A `tools/list` request, with its id as JSON.
    Request {
        id: Option<String>,
        cursor: Option<String>,
    },
    /// Why there is no list, should none be found.
    Mistake(Problem),
}

impl Shape {
    pub fn node(&self) -> Option<NodeId> {
        match *self {
            Self::List(node, _) | Self::Tool(node, _) | Self::Items(node, _) | Self::Handshake(node, _) => Some(node),
            Self::Aside(node) => Some(node),
            Self::Request { .. } | Self::Mistake(_) => None,
        }
    }

    /// Whether this is the result of a JSON-RPC response.
    pub fn is_sent(&self) -> bool {
        matches!(
            self,
            Self::List(_, Standing::Sent) | Self::Items(_, Standing::Sent) | Self::Handshake(_, Standing::Sent)
        )
    }
}

/// The value of the first of `keys` that is there and not null.
pub fn field<'a>(node: Node<'a>, keys: &[&str]) -> Option<Node<'a>> {
    keys.iter().find_map(|key| node.get(key).filter(|value| !value.is_null()))
}

pub fn has(node: Node, keys: &[&str]) -> bool {
    field(node, keys).is_some()
}

/// Adds what the root is, or what it holds in any wrapping.
pub fn recognise(root: Node, shapes: &mut Vec<Shape>) {
    let before = shapes.len();
    visit(root, true, shapes);
    if shapes.len() > before {
        return;
    }
    if bare_listing(root).is_some() {
        return shapes.push(Shape::Items(root.id(), Standing::Listed));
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
        if is_list(node, is_root) || (is_root && formats::is_docker_list(node)) {
            return shapes.push(Shape::List(node.id(), Standing::Listed));
        }
        // Such as a JSON-RPC batch, or the output of `jq --slurp`.
        return node.items().for_each(|item| visit(item, is_root, shapes));
    }
    let mistake = mistake(node);
    let is_result = is_root || node.key() == Some("result") || is_listed_server(node) || is_whole_handshake(node);
    let tools = list_in(node).filter(|tools| tools.is_array() && (is_result || is_list(*tools, true)));
    // A configuration may name the tools that it allows.
    let is_config = matches!(mistake, Some(Problem::ClientConfig(_)));
    if let Some(tools) = tools.filter(|tools| !is_config || tools.items().all(Node::is_object)) {
        own_list(node, tools, shapes);
    } else if is_response(node) && (!is_tool(node, false) || node.get("result").is_some_and(Node::is_object)) {
        response(node, shapes);
    } else if node.get("lupeApproval").is_some() && has(node, &["catalog", "servers"]) {
        let servers = node.get("servers").into_iter().flat_map(Node::items);
        for catalog in servers.chain([node]).filter_map(|server| server.get("catalog")) {
            result(catalog, Standing::Approved, shapes);
        }
    } else if is_tool(node, is_root) {
        shapes.push(Shape::Tool(node.id(), Standing::Loose));
    } else if let Some(mistake) = mistake.filter(|_| is_config || !has(node, &["tools", "result", "response"])) {
        if node.get_str("method") == Some("tools/list") {
            let cursor = node.get("params").and_then(|params| params.get_str("cursor")).map(str::to_owned);
            shapes.push(Shape::Request { id: node.get("id").map(Node::to_compact), cursor });
        }
        shapes.push(Shape::Mistake(mistake));
        shapes.extend((!is_config && hides_tools(node)).then(|| Shape::Aside(node.id())));
    } else {
        wrapper(node, is_result || is_handshake(node), shapes);
    }
}

/// An object with an array of `tools`.
fn own_list(node: Node, tools: Node, shapes: &mut Vec<Shape>) {
    // No client takes entries without a schema for tools, so these cannot be a decoy's way to the inner list.
    if tools.len() > 0 && !is_list(tools, true) && (formats::is_bundle(node) || tools.items().all(is_built_in)) {
        let before = shapes.len();
        wrapped(node, shapes);
        if shapes[before..].iter().any(|shape| matches!(shape, Shape::List(..))) {
            shapes.extend(listings(node).next().map(|_| Shape::Items(node.id(), Standing::Listed)));
            return shapes.extend(tools.items().map(|entry| Shape::Aside(entry.id())));
        }
        shapes.truncate(before);
    }
    // People save both answers in one file, `{"initialize": {…}, "tools": […]}`, and so does `fastmcp inspect`.
    let beside = node.children().map(|member| member.get("result").unwrap_or(member));
    let handshakes = beside.filter(|&one| is_whole_handshake(one) || formats::is_inspected_server(one));
    shapes.extend(handshakes.map(|one| Shape::Handshake(one.id(), Standing::Listed)));
    shapes.push(Shape::List(node.id(), Standing::Listed));
}

fn response(node: Node, shapes: &mut Vec<Shape>) {
    let Some(value) = node.get("result") else { return };
    if !result(value, Standing::Sent, shapes) {
        shapes.push(Shape::Mistake(Problem::NoTools));
        shapes.extend(hides_tools(node).then(|| Shape::Aside(node.id())));
    }
}

/// An object that may be a result without tools, or hold results under keys of its own.
fn wrapper(node: Node, is_result: bool, shapes: &mut Vec<Shape>) {
    let is_recognised = (is_result || holds_items(node)) && result(node, Standing::Listed, shapes);
    let before = shapes.len();
    wrapped(node, shapes);
    if !is_recognised && node.get("instructions").is_some() && matches!(shapes.get(before), Some(Shape::List(..))) {
        shapes.push(Shape::Handshake(node.id(), Standing::Listed));
    }
}

fn wrapped(node: Node, shapes: &mut Vec<Shape>) {
    let is_read = |member: Node| member.key() == Some("capabilities") || listing_of(member).is_some();
    node.children().filter(|&member| !is_read(member)).for_each(|member| visit(member, false, shapes));
}

/// Whether the node is a result that Lupe knows.
fn result(node: Node, standing: Standing, shapes: &mut Vec<Shape>) -> bool {
    let before = shapes.len();
    let tools = if standing == Standing::Sent { node.get("tools") } else { list_in(node) };
    let is_list = tools.is_some_and(Node::is_array) || node.items().any(|item| is_tool(item, false));
    let is_answer_to_initialize = standing == Standing::Sent && has(node, &VERSION_KEYS);
    if is_handshake(node) && (!is_list || is_answer_to_initialize) {
        shapes.push(Shape::Handshake(node.id(), standing));
    }
    if is_list {
        shapes.push(Shape::List(node.id(), standing));
    } else if holds_items(node) || (standing == Standing::Sent && listings(node).next().is_some()) {
        shapes.push(Shape::Items(node.id(), standing));
    } else if shapes.len() == before {
        // `{"tools": {"tools": […]}}` is a wrapping like any other.
        let wrong = tools.filter(|&tools| !holds_tools(tools) && !tools.get("result").is_some_and(holds_tools));
        shapes.extend(wrong.map(|tools| Shape::Mistake(Problem::ToolsNotAList(tools.kind()))));
        shapes.extend(wrong.filter(|_| hides_tools(node)).map(|_| Shape::Aside(node.id())));
    }
    shapes.len() > before
}

/// A model API's `tools` may name only a server, whose tools then stand elsewhere in the answer.
fn is_built_in(entry: Node) -> bool {
    entry.get_str("type").is_some() && !has(entry, &["name", "description", "function"])
}

pub fn is_response(node: Node) -> bool {
    node.get("result").is_some() && (node.get("jsonrpc").is_some() || node.get("id").is_some())
}

/// An entry of a file's `servers`.
pub fn is_listed_server(node: Node) -> bool {
    node.is_object() && node.parent().and_then(Node::key).is_some_and(|key| SERVERS_KEYS.contains(&key))
}

/// The member that a result keeps its tools in.
pub fn list_in(result: Node) -> Option<Node> {
    result.get("tools").or_else(|| result.get("Tools"))
}

pub fn is_list(array: Node, is_expected: bool) -> bool {
    array.items().any(|item| is_tool(item, is_expected) || declarations(item).is_some())
}

pub fn holds_tools(node: Node) -> bool {
    list_in(node).is_some_and(|tools| is_list(tools, true))
}

fn hides_tools(node: Node) -> bool {
    node.descendants().any(|inner| inner.is_object() && is_tool(inner, false))
}

/// The list that a member of a result holds.
pub fn listing_of(member: Node) -> Option<Listing> {
    match member.key().filter(|_| member.is_array())? {
        "prompts" | "Prompts" => Some(Listing::Prompts),
        "resources" | "Resources" => Some(Listing::Resources),
        "resourceTemplates" | "resource_templates" | "ResourceTemplates" | "templates" => {
            Some(Listing::ResourceTemplates)
        }
        _ => None,
    }
}

pub fn listings(result: Node<'_>) -> impl Iterator<Item = (Listing, Node<'_>)> {
    let members = result.children().filter_map(|member| Some((listing_of(member)?, member)));
    members.chain(bare_listing(result).map(|listing| (listing, result)))
}

/// What an array that stands by itself lists, if not tools. Python's `print(prompts)` gives one.
pub fn bare_listing(array: Node) -> Option<Listing> {
    let any_has = |keys: &[&str]| array.items().any(|item| has(item, keys));
    let listing = match () {
        () if array.parent().is_some() || !any_has(&["name"]) => return None,
        () if any_has(&["uri"]) => Listing::Resources,
        () if any_has(&["uriTemplate", "uri_template"]) => Listing::ResourceTemplates,
        () if any_has(&["arguments"]) => Listing::Prompts,
        () => return None,
    };
    (!is_list(array, true) && !formats::is_docker_list(array)).then_some(listing)
}

/// Outside a response, the keys alone are too common in other JSON.
fn holds_items(node: Node) -> bool {
    let is_item = |listing, item: Node| match listing {
        Listing::Prompts => has(item, &["name"]) && has(item, &["description", "arguments", "title"]),
        Listing::Resources => has(item, &["name"]) && has(item, &["uri"]),
        Listing::ResourceTemplates => has(item, &["uriTemplate", "uri_template"]),
    };
    listings(node).any(|(listing, list)| list.items().any(|item| is_item(listing, item)))
}

/// Deep in a wrapping, a name is needed too: a schema's `properties` may have any keys.
pub fn is_tool(node: Node, is_expected: bool) -> bool {
    let is_named = node.get_str("name").or_else(|| node.get_str("Name")).is_some();
    let has_schema = SCHEMA_KEYS.iter().any(|key| node.get(key).is_some());
    // A call of a tool has `parameters` too, but they are no schema.
    let is_schema =
        |parameters: Node| parameters.len() == 0 || has(parameters, &["type", "properties", "$ref", "$schema"]);
    let has_parameters = node
        .get("parameters")
        .is_some_and(|parameters| parameters.is_object() && (is_schema(parameters) || has(node, &["description"])));
    (has_schema && (is_named || is_expected))
        || (is_named && (has_parameters || node.get_str("type") == Some("function")))
        || function(node).is_some_and(|function| function.get_str("name").is_some())
}

fn is_handshake(node: Node) -> bool {
    is_whole_handshake(node) || (node.len() == 1 && node.get("instructions").is_some())
}

fn is_whole_handshake(node: Node) -> bool {
    has(node, &["serverInfo", "server_info"])
        || (has(node, &VERSION_KEYS)
            && has(node, &["capabilities", "instructions"])
            && !has(node, &["clientInfo", "client_info"]))
}

/// The object in which a result names its server.
pub fn server_info(result: Node) -> Option<Node> {
    field(result, &["serverInfo", "server_info"])
        .or_else(|| field(result, &["_meta", "meta"])?.get("io.modelcontextprotocol/serverInfo"))
        .or_else(|| formats::is_inspected_server(result).then_some(result))
}

pub fn cursor(result: Node) -> Option<Node> {
    field(result, &["nextCursor", "next_cursor", "NextCursor"])
}
