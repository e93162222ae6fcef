inputs = Eingaben

box =
    .tools = `tools/list`
    .instructions = `instructions`
    .other = `tools/list` eines anderen Servers
    .approved = Freigegebener Stand
    .server = `server.json`
    .package = Paketdatei
    .readme = README
    .pick = Datei öffnen
    .clear = Leeren
    .to-result = Zum Ergebnis
    .move = Verschieben nach
    .source = Der eingefügte Text, nur zum Lesen
    .not-read = Die Datei ließ sich nicht öffnen. Prüfe, ob es kein Ordner ist, oder füge den Text ein.
    .one-file = Dieses Feld nimmt nur eine Datei, deshalb wurde keine geöffnet.

placeholder =
    .tools = Füge die Tool-Liste hier ein oder zieh sie hierher. JSON, Event-Stream, Log oder Python-Ausgabe: einfach so, wie sie ist.
    .instructions = Der Text selbst oder das Ergebnis von initialize oder server/discover.
    .other = Seine Tool-Liste einfügen oder hierher ziehen.
    .approved = Eine frühere Tool-Liste oder eine Freigabedatei, um Änderungen zu sehen.
    .server = Das Manifest, um die Antwort der Registry zu erfahren.
    .package = package.json, pyproject.toml oder Cargo.toml: prüft Name, Version und Inhaber.
    .readme = Für Pakete von PyPI, NuGet und Cargo, um die mcp-name-Zeile zu prüfen, die den Inhaber nachweist.
    .apart = Zu groß zum Bearbeiten. Einfügen ersetzt den Text.

extra =
    .instructions = `instructions` ergänzen
    .others = Deine anderen Server ergänzen
    .others-why = Jeder wird vollständig geprüft, und eine Übersicht zeigt alle. Du kannst auch mehrere Dateien auf einmal ablegen.
    .login = Login und README ergänzen
