//! What the user typed to name a server: a URL or a command.

/// Programs that start servers. A paste that begins with one is a command, not a broken tool list.
const LAUNCHERS: [&str; 14] =
    ["npx", "node", "uvx", "uv", "python", "python3", "docker", "bunx", "bun", "deno", "pipx", "java", "dotnet", "go"];
const CONFIGURATION_KEYS: [&str; 5] =
    ["\"mcpServers\"", "[mcp_servers", "\"servers\"", "\"context_servers\"", "\"mcp\":"];

/// The URL that the text is, with the scheme that people leave out: `localhost:3000/mcp`, `example.com/mcp`.
pub fn url(text: &str) -> Option<String> {
    if ["http://", "https://"]
        .iter()
        .any(|scheme| text.get(..scheme.len()).is_some_and(|own| own.eq_ignore_ascii_case(scheme)))
    {
        return Some(text.to_owned());
    }
    let (authority, path) = text.split_once('/').map_or((text, None), |(authority, path)| (authority, Some(path)));
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (host, has_port) = authority
        .rsplit_once(':')
        .filter(|(_, port)| is_number(port))
        .map_or((authority, false), |(host, _)| (host, true));
    let is_name = |label: &str| !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || c == '-');
    let is_local =
        host == "localhost" || host.starts_with('[') || host.split('.').all(is_number) || !host.contains('.');
    // `server.js` and `bin/server` are commands.
    let is_host = match host {
        "localhost" => true,
        _ if host.starts_with('[') => host.ends_with(']'),
        _ => host.split('.').all(is_name) && (has_port || (host.contains('.') && path.is_some())),
    };
    (is_host && !text.contains(' ')).then(|| format!("{}://{text}", if is_local { "http" } else { "https" }))
}

/// Whether the URL is that of the older transport, by its usual path.
pub fn is_sse(url: &str) -> bool {
    url.split(['?', '#']).next().is_some_and(|path| path.trim_end_matches('/').ends_with("/sse"))
}

/// What a paste that holds no tool list says about where to get one.
#[derive(Debug, Clone, PartialEq)]
pub enum Clue {
    /// A URL or a command.
    Server(String),
    Configuration,
}

impl Clue {
    pub fn in_paste(paste: &str) -> Option<Self> {
        let is_configuration =
            CONFIGURATION_KEYS.iter().any(|key| paste.contains(key)) && !paste.contains("inputSchema");
        server_in(paste).map(Self::Server).or(is_configuration.then_some(Self::Configuration))
    }
}

fn server_in(paste: &str) -> Option<String> {
    let line = paste.trim().trim_start_matches("$ ").replace("\\\r\n", " ").replace("\\\n", " ");
    let program = line.split(' ').find(|word| !word.contains('=')).unwrap_or_default();
    let is_command =
        LAUNCHERS.contains(&program) || ["./", "~/", "/", ".\\"].iter().any(|start| program.starts_with(start));
    let is_comment = program.starts_with("//") || program.starts_with("/*");
    (!line.contains(['\n', '\r']) && !is_comment && (is_command || url(&line).is_some())).then_some(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_a_url_from_a_command() {
        for (text, expected) in [
            ("localhost:3000/mcp", Some("http://localhost:3000/mcp")),
            ("127.0.0.1:8000", Some("http://127.0.0.1:8000")),
            ("[::1]:80/mcp", Some("http://[::1]:80/mcp")),
            ("mcp.example.com/sse", Some("https://mcp.example.com/sse")),
            ("HTTPS://example.com", Some("HTTPS://example.com")),
            ("server.js", None),
            ("bin/server", None),
            ("./server", None),
            ("node a.js http://example.com", None),
            ("", None),
        ] {
            assert_eq!(url(text).as_deref(), expected, "{text}");
        }
    }

    #[test]
    fn takes_only_a_url_or_a_command_from_a_paste() {
        assert_eq!(server_in("$ KEY=1 npx -y notes\n").as_deref(), Some("KEY=1 npx -y notes"));
        assert_eq!(server_in(" example.com/mcp ").as_deref(), Some("example.com/mcp"));
        for paste in ["hello there", "{\"tools\": []}", "// mine", "node a.js\nnode b.js"] {
            assert_eq!(server_in(paste), None, "{paste}");
        }
    }
}
