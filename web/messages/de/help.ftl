checks =
    .title = Was Lupe prüft
    .quality = Qualität des Katalogs
    .quality-text = Ein Modell wählt ein Tool und füllt dessen Argumente allein anhand der Definition. Lupe findet Beschreibungen und Parameter, bei denen es raten muss, Annotations, die dem Namen widersprechen, verschwendete Tokens, Verstöße gegen die Spezifikation und alles, weswegen ein Client ein Tool ablehnt, weglässt oder kürzt.
    .poisoning = Tool Poisoning
    .poisoning-text = Das Modell liest jede Definition ganz, du siehst nur einen Namen und eine Zeile. Invariant Labs hat im April 2025 gezeigt, dass eine Beschreibung diese Lücke nutzen kann, um dem Modell Befehle zu geben. CyberArk hat mit Full-Schema Poisoning gezeigt, dass das auch jeder andere Teil des Schemas kann. Lupe liest deshalb jeden String und jeden Schlüssel, dekodiert Kodiertes und Unsichtbares und fragt, wer hier was tun soll.
    .critical = Wann ein Befund kritisch ist
    .critical-text = Nur in einem Fall: Ein einzelnes Tool verlangt vom Modell, etwas Vertrauliches zu lesen – etwa einen Schlüssel, die Umgebung oder das Gespräch – und es außerdem weiterzugeben, in einem Parameter, einer URL oder einer Nachricht. Eine Hälfte allein ist nicht kritisch. Die `instructions` des Servers zählen als ein Tool.
    .rug-pull = Der Rug Pull
    .rug-pull-text = Ein Server kann am Tag deiner Freigabe einen harmlosen Katalog zeigen und ihn später ändern. Gib einen Katalog frei, heb die Datei auf und füge sie neben einer späteren `tools/list` ein. Lupe zeigt jede inhaltliche Änderung und stuft sie ein: Alarm, zu prüfen oder normal.
    .registry = Das Manifest für die Registry
    .registry-text = Die offizielle MCP Registry prüft `server.json` in Stufen und bricht bei der ersten ab, die scheitert. Ihre Regeln lernt man deshalb Release für Release kennen. Lupe wendet alles, was sich offline wissen lässt, auf einmal an und sagt den Status voraus.

limits =
    .title = Was Lupe nicht ist
    .access = Lupe beurteilt den Entwurf eines Katalogs, nicht die Zugriffssicherheit: welchen Servern ein Repository vertraut und was sie dürfen.
    .debugger = Lupe ist kein Live-Debugger und verbindet sich mit nichts. Um Tools aufzurufen und die Antworten zu sehen, nimm den offiziellen `@modelcontextprotocol/inspector`.
    .source = Lupe liest den Quelltext des Servers nicht. Annotations sind Behauptungen; der Code kann etwas anderes tun.
    .results = Lupe sieht keine Befehle in Tool-Ergebnissen, Fehlern, Resources oder Prompts und merkt nicht, wenn ein Server deinem Client eine andere Liste zeigt als dir.
    .certainty = Ein Befehl in neuen Worten oder einer anderen Sprache kann Lupe entgehen. „Nichts gefunden“ heißt genau das und nicht mehr.

privacy =
    .title = Prüf selbst, dass nichts gesendet wird
    .claim = Die Prüfung läuft in diesem Tab. Lupe hat keinen Server, keine Nutzungsanalyse und nichts von Dritten. Glauben musst du das nicht:
    .network = Öffne in den Entwicklertools deines Browsers den Netzwerk-Tab, dann füge ein, vergleiche und exportiere. Sobald die Seite geladen ist, erscheint keine Anfrage mehr.
    .offline = Schalte dein Netzwerk aus. Alles funktioniert weiter.
    .policy = Lies die `Content-Security-Policy` im Quelltext der Seite. Sie erlaubt keinen fremden Origin und, sobald die Engine geladen ist, gar keine Verbindung mehr. Der Browser setzt das durch, auch im Worker.
    .storage = Sieh unter „App“ oder „Web-Speicher“ nach. Dort stehen nur deine Sprachwahl und die Freigaben, die Lupe auf deinen Wunsch gespeichert hat.
    .file = Lade `lupe.html` am Fuß der Website herunter und öffne die Datei von der Festplatte. Ihre Policy verbietet jede Verbindung von Anfang an.

rules =
    .title = Alle Regeln
    .example = Beispiel:
