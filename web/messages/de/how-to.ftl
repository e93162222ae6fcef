list =
    .title = So kommst du an die Tool-Liste
    .say = Wähle, wie sich Clients mit deinem Server verbinden.
    .route = Weg zum Server
    .stdio = Befehl
    .http = URL
    .sse = SSE
    .configuration = Client-Konfiguration
    .inspector = Inspector
    .server = Befehl oder URL deines Servers
    .path = Pfad der Konfigurationsdatei
    .stdio-note = Für einen Server, den dein Client selbst startet (stdio). Das Skript startet ihn, fragt seine Tools, Prompts und Ressourcen ab und beendet ihn wieder. Es wartet bis zu drei Minuten.
    .http-note = Für einen Server, der unter einer URL läuft (Streamable HTTP). Das Skript fragt seine Tools, Prompts und Ressourcen ab.
    .sse-note = Für einen Server mit dem älteren HTTP-Transport, dessen URL meist auf `/sse` endet.
    .token = Braucht er ein Token, führe vorher `export MCP_TOKEN=…` aus.
    .token-powershell = Braucht er ein Token, führe vorher `$env:MCP_TOKEN = '…'` aus.
    .configuration-note = Für alle Server eines Clients auf einmal. Das Skript braucht Node 20 oder neuer. Es startet jeden Server mit den Secrets aus deiner Datei und speichert nur die Namen und Antworten der Server. Übliche Dateien sind `.mcp.json`, `.vscode/mcp.json`, `~/.cursor/mcp.json`, `~/.gemini/settings.json`, `~/.codex/config.toml` und `claude_desktop_config.json`.
    .inspector-note = Der offizielle MCP Inspector. Er braucht Node 22.19 oder neuer und gibt nur die Tools aus: keine `instructions`, Prompts oder Ressourcen. Er kann außerdem eine fehlerhafte Liste ablehnen oder unbekannte Felder weglassen; die anderen Wege zeigen also mehr.
    .run = Kopiere dieses Skript und führe es in einem Terminal aus.
    .shell = Shell
    .script = Skript zum Kopieren
    .paste = Füge die ganze Ausgabe in das Feld für die Tool-Liste ein.
    .choose-file = Zieh die gespeicherte Datei `lupe-servers.json` auf diese Seite.
    .logs = Auch das Log eines Clients geht: in VS Code die Ausgabe des Servers auf der Stufe Trace, bei Claude Desktop `mcp*.log`.
