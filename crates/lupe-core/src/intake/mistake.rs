//! Tells what people paste in place of a tool list.

use memchr::memmem;

use super::{
    decode::decode,
    formats,
    problem::{Failure, Problem},
    shape::{SERVERS_KEYS, field, has, holds_tools},
};
use crate::json::Node;

const CONFIG_KEYS: [&str; 3] = ["mcpServers", "mcp_servers", "context_servers"];
const PACKAGE_KEYS: [&str; 8] =
    ["mcpName", "dependencies", "devDependencies", "scripts", "bin", "main", "license", "type"];

pub fn mistake(node: Node) -> Option<Problem> {
    let is_released = has(node, &["name"]) && has(node, &["version"]);
    let is_namespaced = node.get_str("name").is_some_and(|name| name.contains('/') && !name.starts_with('@'));
    let is_message = has(node, &["jsonrpc", "params", "id"]);
    if is_configuration(node) {
        Some(configuration(node))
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
    } else if formats::is_bundle(node) {
        (!has(node, &["_meta"])).then_some(Problem::BundleWithoutTools)
    } else if node.parent().is_none() && (is_released || has(node, &PACKAGE_KEYS[..4])) {
        Some(Problem::PackageManifest)
    } else {
        None
    }
}

/// Whether the object says how to start or reach a server.
pub fn launches(server: Node) -> bool {
    has(server, &["command", "url", "serverUrl", "httpUrl"])
}

/// The object in which a client's configuration lists its servers.
fn configured_servers(node: Node) -> Option<Node> {
    let launching = |servers: &Node| servers.is_object() && servers.children().any(launches);
    field(node, &CONFIG_KEYS).or_else(|| field(node, &["servers", "mcp"]).filter(launching))
}

pub fn configuration(node: Node) -> Problem {
    let servers = configured_servers(node).map(|servers| configured_servers(servers).unwrap_or(servers));
    let named = servers.into_iter().flat_map(Node::members).filter(|(_, server)| server.is_object());
    Problem::ClientConfig(named.map(|(name, _)| name.to_owned()).collect())
}

/// Codex's configuration, where each server has a table such as `[mcp_servers.notes]`.
pub fn toml_configuration(text: &str) -> Option<Failure> {
    let at = text.find("[mcp_servers")?;
    let name = |line: &str| {
        let path = line.trim().strip_prefix("[mcp_servers.")?;
        let name = path.strip_prefix('"').map_or(path.split(['.', ']']).next(), |quoted| quoted.split('"').next());
        name.map(str::to_owned)
    };
    let mut names: Vec<_> = text.lines().filter_map(name).collect();
    names.dedup();
    Some(Problem::ClientConfig(names).at(at))
}

pub fn is_configuration(node: Node) -> bool {
    let lists_tools = || field(node, &SERVERS_KEYS).is_some_and(|servers| servers.children().any(holds_tools));
    (configured_servers(node).is_some() && !lists_tools()) || (has(node, &["command"]) && has(node, &["args", "env"]))
}

/// Whether the text may be a client's configuration or a piece of one, which can hold secrets and must not be stored.
///
/// It goes by keys alone, so that a cut-off or half-edited file counts too. It errs towards yes.
pub fn is_client_configuration(bytes: &[u8]) -> bool {
    let Ok(decoded) = decode(bytes) else { return false };
    let text = decoded.text.as_str();
    // What follows each use of the key, in JSON, TOML or YAML. In a description its quote would be escaped.
    let values = |key: &'static str| {
        memmem::find_iter(text.as_bytes(), key).filter_map(move |at| {
            let is_whole = !text[..at].ends_with(|c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '$'));
            let after = &text[at + key.len()..];
            let is_quoted = after.starts_with(['"', '\'', '”']);
            let starts_line = text[..at].trim_end_matches([' ', '\t']).ends_with('\n') || at == 0;
            let value = after.trim_start_matches(['"', '\'', '”']).trim_start().strip_prefix([':', '='])?;
            (is_whole && (is_quoted || starts_line)).then(|| value.trim_start())
        })
    };
    let has_key = |keys: &[&'static str]| keys.iter().any(|key| values(key).next().is_some());
    let has_text =
        |keys: &[&'static str]| keys.iter().any(|key| values(key).any(|value| !value.starts_with(['{', '['])));
    let is_table = text.lines().any(|line| line.trim_start().starts_with("[mcp_servers"));
    // Schemas name their parameters `command` or `env` too, and a `server.json` has `url` and `headers`.
    let is_other_file = has_key(&["inputSchema", "input_schema", "args_schema", "registryType", "remotes"]);
    let starts_server = has_text(&["command"]) || (has_text(&["url", "serverUrl", "httpUrl"]) && has_key(&["servers"]));
    is_table
        || (has_key(&CONFIG_KEYS) && (!is_other_file || has_text(&["command", "url", "serverUrl", "httpUrl"])))
        || (!is_other_file && (starts_server || has_key(&["env", "headers"])))
}

#[cfg(test)]
mod tests {
    use super::is_client_configuration;

    #[test]
    fn knows_a_configuration_even_when_it_is_cut_off() {
        for text in [
            r#"{"mcpServers": {"a": {"env": {"KEY": "secr"#,
            r#"{"servers": {"a": {"url": "https://example.com/?key=secret"}}}"#,
            r#""a": {"command": "npx", "args": ["secret"]}"#,
            r#"  "headers": {"Authorization": "secret"}}}"#,
            "[mcp_servers.a]\nbearer_token = \"secret\"",
            "command = \"npx\"",
            r#"{"mcpServers": {"a": {"command": "a"}}} {"tools": [{"name": "a", "inputSchema": {}}]}"#,
        ] {
            assert!(is_client_configuration(text.as_bytes()), "{text}");
            let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert!(is_client_configuration(&wide), "{text}");
        }
    }

    #[test]
    fn leaves_lists_manifests_and_prose_alone() {
        for text in [
            r#"[{"name": "run", "inputSchema": {"properties": {"command": {}, "env": {}, "mcpServers": {}}}}]"#,
            r#"[{"name": "a", "description": "Edits {\"mcpServers\": {\"command\": \"a\"}}"}]"#,
            r#"{"remotes": [{"url": "https://example.com", "headers": []}]}"#,
            "Use this command: search first.",
        ] {
            assert!(!is_client_configuration(text.as_bytes()), "{text}");
        }
    }
}
