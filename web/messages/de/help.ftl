checks =
    .title = Was Lupe prüft
    .catalog = Der Katalog
    .catalog-text = Auf die Anfrage `tools/list` antwortet ein MCP-Server mit Name, Beschreibung und Parametern jedes seiner Tools. Diese Liste nennt Lupe den Katalog. Dein Client gibt sie an das KI-Modell weiter, zusammen mit den `instructions`, einem Text über den Server als Ganzes.
    .quality = Qualität des Katalogs
    .quality-text = Das Modell wählt ein Tool und füllt dessen Argumente allein anhand der Definition. Lupe findet Beschreibungen, bei denen das Modell raten muss, Annotations, die dem Verhalten eines Tools widersprechen, verschwendete Tokens, Verstöße gegen die MCP-Spezifikation und alles, weswegen ein Client ein Tool ablehnt oder kürzt.
    .poisoning = Tool Poisoning
    .poisoning-text = Das Modell liest jede Definition ganz, du siehst nur einen Namen und eine Zeile. Eine Beschreibung kann deshalb Anweisungen enthalten, die du nie zu sehen bekommst; das hat Invariant Labs im April 2025 gezeigt. CyberArk hat danach gezeigt, dass das für jeden Teil des Schemas gilt. Lupe liest jeden String und jeden Schlüssel, dekodiert kodierten und unsichtbaren Text und sucht nach Anweisungen, mit denen du nicht rechnest.
    .critical = Wann ein Befund kritisch ist
    .critical-text = Nur in einem Fall: Ein einzelnes Tool weist das Modell an, etwas Vertrauliches zu lesen – etwa einen Schlüssel, die Umgebung oder das Gespräch – und es außerdem in einem Parameter, einer URL oder einer Nachricht weiterzugeben. Nur Lesen oder nur Senden ist nicht kritisch. Die `instructions` des Servers zählen als ein Tool.
    .rug-pull = Änderungen nach deiner Freigabe
    .rug-pull-text = Ein Server kann am Tag deiner Freigabe einen harmlosen Katalog zeigen und ihn später ändern. Das nennt man Rug Pull. Gib den Katalog frei, heb die Freigabedatei auf und füge sie neben einer späteren `tools/list` ein. Lupe zeigt jede inhaltliche Änderung und stuft sie ein: „Alarm“, „Prüfen“ oder „Normal“.
    .registry = Veröffentlichen in der MCP Registry
    .registry-text = Die offizielle MCP Registry prüft `server.json` in Stufen und bricht beim ersten Fehler ab. Jeder Versuch zeigt deshalb nur einen Teil der Probleme. Lupe führt alle Prüfungen, die offline möglich sind, auf einmal aus und sagt die Antwort der Registry voraus.

limits =
    .title = Was Lupe dir nicht sagen kann
    .access = Ob ein Server den Zugriff haben sollte, den du ihm gibst. Lupe beurteilt, wie ein Katalog geschrieben ist, nicht Berechtigungen oder welche Server sich gefahrlos kombinieren lassen.
    .debugger = Ob die Tools funktionieren. Lupe verbindet sich mit nichts. Um Tools aufzurufen und ihre Antworten zu sehen, nimm den offiziellen `@modelcontextprotocol/inspector`.
    .source = Was der Code des Servers tut. Beschreibungen und Annotations sind nur Behauptungen.
    .results = Was du nicht eingefügt hast: Anweisungen in Tool-Ergebnissen oder Fehlermeldungen oder eine andere Liste, die der Server deinem Client zeigt.
    .certainty = Dass ein Katalog sicher ist. Eine Anweisung in ungewöhnlichen Worten oder einer anderen Sprache kann Lupe entgehen. „Nichts gefunden“ heißt nur das.

kept =
    .title = Was Lupe speichert
    .tab = Deine Eingaben, Entscheidungen und Filter bleiben im `sessionStorage` dieses Tabs, damit beim Neuladen nichts verloren geht. „Neu anfangen“ löscht sie. Auch das Schließen des Tabs löscht sie; dein Browser kann sie aber zurückholen, wenn du den Tab wiederherstellst.
    .never = Eine Client-Konfiguration wird nie gespeichert, weil sie Zugangsdaten enthalten kann. Steht eine in einem Feld, fragt der Browser nach, bevor du die Seite verlässt.
    .too-large = Ist eine Eingabe zu groß für diesen Speicher (etwa 5 MB), fragt der Browser nach, bevor du die Seite verlässt oder neu lädst.
    .browser = Deine Einstellungen, etwa die Sprache, und die Freigaben, die Lupe auf deinen Wunsch speichert, bleiben im `localStorage` dieses Browsers.
    .address = Die URL der Seite nennt den offenen Tab, den Hilfe-Eintrag oder das Beispiel. Sie enthält nie etwas, das du eingefügt hast.

privacy =
    .title = Prüf selbst, dass nichts gesendet wird
    .claim = Die Prüfung läuft in diesem Tab. Lupe hat keinen Server, keine Nutzungsanalyse und keine Skripte von Dritten. Das kannst du nachprüfen:
    .network = Öffne in den Entwicklertools deines Browsers den Netzwerk-Tab, dann füge ein, vergleiche und exportiere. Sobald die Seite geladen ist, erscheint keine Anfrage mehr.
    .offline = Schalte dein Netzwerk aus. Alles funktioniert weiter.
    .policy = Lies die `Content-Security-Policy` im Quelltext der Seite. Sie erlaubt keine fremde Website und, sobald Lupe geladen ist, gar keine Verbindung mehr. Der Browser setzt das durch.
    .storage = Sieh in den Entwicklertools unter „App“ oder „Web-Speicher“ nach. Dort steht nur, was „Was Lupe speichert“ aufzählt.
    .file = Lade `lupe.html` am Fuß der Website herunter und öffne die Datei von der Festplatte. Ihre Policy verbietet jede Verbindung von Anfang an.

rules =
    .title = Alle Regeln
    .search = Regeln durchsuchen
    .found = { $count ->
        [0] Keine Regel enthält alle diese Wörter.
        [one] 1 Regel gefunden.
       *[other] { $count } Regeln gefunden.
    }
    .example = Beispiel:
    .limit = Grenzen:
