//! POSIX shell commands that print a server's `instructions` and tool list.

use std::borrow::Cow;

#[derive(Clone, Copy)]
pub enum Era {
    /// Protocol versions up to 2025-11-25, which open with `initialize`.
    Handshake,
    /// From 2026-07-28.
    Stateless,
}

const INITIALIZE: &str = r#"{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"lupe","version":"1"}}}"#;
const INITIALIZED: &str = r#"{"jsonrpc":"2.0","method":"notifications/initialized"}"#;
const LIST: &str = r#"{"jsonrpc":"2.0","id":2,"method":"tools/list"}"#;
const META: &str = r#"META='{"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}}'"#;
const STATELESS_REQUEST: &str = r#"'{"jsonrpc":"2.0","id":"'"$M"'","method":"'"$M"'","params":'"$META"'}'"#;
const POST: &str = r#"post() { curl -sSg "$URL" -H 'Content-Type: application/json' \
  -H 'Accept: application/json, text/event-stream' "$@"; echo; }"#;

pub fn is_url(server: &str) -> bool {
    server.starts_with("https://") || server.starts_with("http://")
}

pub fn stdio(server: &str, era: Era) -> String {
    let command = command_line(server);
    let command = if is_compound(&command) { format!("(\n  {command}\n)").into() } else { command };
    match era {
        Era::Handshake => format!(
            "{{ echo '{INITIALIZE}'\n  sleep 2\n  echo '{INITIALIZED}'\n  echo '{LIST}'\n  sleep 3\n}} | {command}"
        ),
        Era::Stateless => format!(
            "{META}\n{{ for M in server/discover tools/list; do\n    echo {STATELESS_REQUEST}\n  done\n  sleep 3\n}} | {command}"
        ),
    }
}

pub fn http(server: &str, era: Era) -> String {
    let url = quote(if is_url(server) { server } else { "https://example.com/mcp" });
    match era {
        Era::Handshake => format!(
            r#"URL={url}
{POST}
HELLO=$(post -i -d '{INITIALIZE}')
SESSION=$(printf '%s\n' "$HELLO" | grep -i '^mcp-session-id:' | cut -d: -f2- | tr -d ' \r')
VERSION=$(printf '%s\n' "$HELLO" | sed -n 's/.*"protocolVersion": *"\([0-9-]*\)".*/\1/p')
printf '%s\n' "$HELLO"
for BODY in '{INITIALIZED}' '{LIST}'; do
  post -H "Mcp-Session-Id:$SESSION" -H "MCP-Protocol-Version:$VERSION" -d "$BODY"
done"#
        ),
        Era::Stateless => format!(
            r#"URL={url}
{POST}
{META}
for M in server/discover tools/list; do
  post -H 'MCP-Protocol-Version: 2026-07-28' -H "Mcp-Method: $M" \
    -d {STATELESS_REQUEST}
done"#
        ),
    }
}

pub fn inspector(server: &str) -> String {
    const START: &str = "npx @modelcontextprotocol/inspector --cli";
    if is_url(server) {
        return format!("{START} {} --transport http --method tools/list", quote(server));
    }
    let command = command_line(server);
    let sets_variable = command.split(' ').next().is_some_and(|word| word.contains('='));
    let command =
        if is_compound(&command) || sets_variable { format!("sh -c {}", quote(&command)).into() } else { command };
    // Without `--`, the Inspector would take the server's flags for its own.
    let separator = if command.contains(" -") { " --" } else { "" };
    format!("{START} {command}{separator} --method tools/list")
}

/// A command is typed as in a shell, and kept so. Only one that no shell could read is quoted, word by word.
fn command_line(server: &str) -> Cow<'_, str> {
    match shlex::split(server) {
        _ if server.is_empty() || is_url(server) => "node server.js".into(),
        Some(_) => server.into(),
        None => server.split_whitespace().map(quote).collect::<Vec<_>>().join(" ").into(),
    }
}

fn is_compound(command: &str) -> bool {
    command.contains(['&', ';', '|', '#', '<', '>'])
}

fn quote(word: &str) -> Cow<'_, str> {
    shlex::try_quote(word).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_stays_one_word() {
        let url = "https://example.com/mcp?a=1&b=$(id) 'x'";
        assert_eq!(shlex::split(&inspector(url)).unwrap()[3], url);
        assert_eq!(shlex::split(http(url, Era::Handshake).lines().next().unwrap()).unwrap(), [format!("URL={url}")]);
    }

    #[test]
    fn a_lone_apostrophe_is_quoted_and_proper_quoting_is_kept() {
        assert_eq!(shlex::split(&command_line("node o'brien.js")).unwrap(), ["node", "o'brien.js"]);
        assert_eq!(command_line(r#"node "my server.js" ~/data"#), r#"node "my server.js" ~/data"#);
    }

    #[test]
    fn a_compound_command_gets_the_whole_input() {
        assert!(stdio("cd srv && node s.js", Era::Handshake).ends_with("| (\n  cd srv && node s.js\n)"));
        assert_eq!(shlex::split(&inspector("cd srv && node s.js")).unwrap()[3..6], ["sh", "-c", "cd srv && node s.js"]);
    }
}
