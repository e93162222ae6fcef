list =
    .title = How to get a tool list
    .say = Choose how clients connect to your server.
    .route = Way to reach the server
    .stdio = Command
    .http = URL
    .sse = SSE
    .configuration = Client configuration
    .inspector = Inspector
    .server = Your server’s command or URL
    .path = Path of the configuration file
    .stdio-note = For a server that your client starts itself (stdio). The script starts it, asks for its tools, prompts and resources, and stops it again. It waits up to three minutes.
    .http-note = For a server that runs at a URL (Streamable HTTP). The script asks for its tools, prompts and resources.
    .sse-note = For a server on the older HTTP transport, whose URL usually ends in `/sse`.
    .token = If it needs a token, run `export MCP_TOKEN=…` first.
    .token-powershell = If it needs a token, run `$env:MCP_TOKEN = '…'` first.
    .configuration-note = For all servers of a client at once. The script needs Node 20 or later. It starts each server with the secrets in your file, and saves only the servers’ names and answers. Usual files are `.mcp.json`, `.vscode/mcp.json`, `~/.cursor/mcp.json`, `~/.gemini/settings.json`, `~/.codex/config.toml` and `claude_desktop_config.json`.
    .inspector-note = The official MCP Inspector. It needs Node 22.19 or later, and prints only the tools: no `instructions`, prompts or resources. It can also refuse a malformed list or drop unknown fields, so the other ways show more.
    .run = Copy this script and run it in a terminal.
    .shell = Shell
    .script = Script to copy
    .paste = Paste everything that it prints into the box for the tool list.
    .choose-file = Drop the file that it saves, `lupe-servers.json`, on this page.
    .logs = A client’s log works too: VS Code’s output for the server at the level Trace, or Claude Desktop’s `mcp*.log`.
