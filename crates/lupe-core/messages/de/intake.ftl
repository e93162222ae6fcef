## Refusals: the cause, then the remedy. The place is shown apart.

refusal-empty = Die Eingabe ist leer. Füge den Text ein oder wähle eine Datei.
refusal-too-large = Die Eingabe überschreitet die Grenze von { $limit } MB. Füge nur den Teil ein, der das JSON enthält.
refusal-too-large-together = Mit dieser Eingabe überschreiten alle Eingaben zusammen die Grenze von { $limit } MB oder { $values } JSON-Werten, darum wurde sie nicht gelesen. Leere ein anderes Feld oder prüfe die Server in kleineren Gruppen.
refusal-too-many-servers = Die Eingabe überschreitet die Grenze von { $limit } Servern. Teile sie auf und prüfe die Teile einzeln.
refusal-too-deep = Das JSON ist tiefer verschachtelt als die Grenze von { $limit } Ebenen. Mach den Wert an dieser Stelle flacher.
refusal-too-many-tools = Die Liste überschreitet die Grenze von { $limit } Tools. Teile sie auf und prüfe die Teile einzeln.
refusal-too-many-values = Das JSON überschreitet die Grenze von { $limit } Werten. Kürze das Array oder Objekt an dieser Stelle.
refusal-binary = Das ist eine Binärdatei, kein Text. Entpacke sie oder speichere das JSON als reine Textdatei.
refusal-truncated = Der Text ist abgeschnitten: Er endet mitten im JSON. Kopiere ihn noch einmal bis zum Ende oder speichere ihn als Datei und öffne sie hier.
refusal-open-string = Die Zeile endet mitten in einem String: Sie wurde abgeschnitten oder umbrochen, oder es fehlt ein Anführungszeichen. Speichere die Ausgabe als Datei und öffne sie hier.
refusal-shortened = Das Log hat einen Teil dieser Nachricht ausgelassen, es können also Tools fehlen. Frag den Server selbst nach `tools/list` und füge seine Antwort ein.
refusal-start-missing = Der Anfang fehlt: Das ist ein Stück aus dem Inneren des JSON. Kopiere es noch einmal ab der ersten Klammer oder speichere es als Datei und öffne sie hier.
refusal-elided = Ein Platzhalter wie `[Object]` oder `...` steht für ausgelassene Werte. Gib das vollständige Ergebnis aus: mit `JSON.stringify(result)` in Node, `result.model_dump_json()` in Python oder `ConvertTo-Json -Depth 100` in PowerShell.
refusal-syntax = Das JSON ist hier fehlerhaft: Erwartet wird { $expected }. Korrigiere die Stelle oder kopiere den Text noch einmal.
refusal-error-response = Der Server hat mit einem Fehler geantwortet: „{ $said }“. Behebe die Ursache und sende die Anfrage erneut.
refusal-http-error = Der Server hat statt einer Tool-Liste den HTTP-Status { $status } geschickt. { $status ->
    [401] Sende dein Token im Header `Authorization`.
    [403] Prüfe, ob dein Token diesen Server nutzen darf.
    [406] Sende den Header `Accept: application/json, text/event-stream`.
   *[other] Prüfe die Adresse und sende erst `initialize`, dann `tools/list` per POST.
}
refusal-web-page = Das ist eine Webseite, kein JSON. Prüfe die Adresse und kopiere die rohe Antwort oder Datei.
refusal-client-config = Das ist die Konfiguration eines Clients: Sie sagt, wie { $count ->
    [0] Server gestartet werden
    [one] der Server { $names } gestartet wird
   *[other] die Server { $names } gestartet werden
}, enthält aber keine Tools. Frag jeden Server nach `tools/list` und füge die Antworten ein.
refusal-bundle-without-tools = Dieses Manifest eines MCP Bundle nennt keine Tools. Starte den Server, frag ihn nach `tools/list` und füge seine Antwort ein.
refusal-server-json = Das ist eine `server.json`, keine Tool-Liste. Verschiebe sie in das Feld für `server.json`.
refusal-package-json = Das ist eine `package.json`, keine Tool-Liste. Verschiebe sie in das Feld für die Paketdatei.
refusal-initialize-only = Das ist die Antwort auf `initialize` oder `server/discover`; sie enthält keine Tools. Füge die Antwort auf `tools/list` darunter ein.
refusal-tools-only = Das ist eine Tool-Liste ohne `instructions`. Füge hier den Text der Instructions ein oder die Antwort auf `initialize`.
refusal-request-only = Das ist die Anfrage, nicht die Antwort. Sende sie an den Server und füge ein, was zurückkommt.
refusal-tools-not-a-list = `tools` ist { $found }, eine Tool-Liste ist aber ein Array. Füge die Antwort auf `tools/list` so ein, wie der Server sie geschickt hat.
refusal-no-tools = Dieses JSON enthält keine Tools. Füge die Antwort auf `tools/list` ein: ein Objekt mit `tools`, ein Array von Tools oder ein einzelnes Tool.
refusal-no-json = Dieser Text enthält kein JSON. Füge das JSON selbst ein, von der ersten bis zur letzten Klammer.
refusal-other-notation = Diese Tools liegen nicht als JSON vor, sondern als formatierter Text oder als Ausgabe von Go, Java oder PowerShell. Wandle das Ergebnis in JSON um und füge es als reinen Text ein.
refusal-yaml = Diese Tools liegen als YAML vor, Lupe liest aber JSON. Wandle sie um, etwa mit `yq -o json`, oder füge die Antwort des Servers auf `tools/list` ein.
refusal-table = Das ist eine Tabelle für Menschen, die jede Tool-Definition kürzt oder nur zum Teil zeigt. Lass das Programm JSON ausgeben, oft mit `--json` oder `--format json`.
refusal-text-listing = Das ist überwiegend Text, und das JSON darin sieht nach einem Beispiel aus, nicht nach der Tool-Liste. Füge die Antwort des Servers auf `tools/list` ein, oder nur das JSON, falls es die Liste ist.
refusal-address = Das ist die Adresse eines Servers oder der Befehl, der ihn startet. Lupe verbindet sich mit nichts und führt nichts aus. Frag den Server darum selbst nach `tools/list` und füge seine Antwort ein.
refusal-several-values = Hier beginnt ein zweites JSON-Objekt, diese Eingabe nimmt aber nur eines. Entferne das andere.

expected-value = ein Wert
expected-key = ein Schlüssel in Anführungszeichen
expected-colon = `:` nach dem Schlüssel
expected-comma = `,` oder `{ $closer }`
expected-end = nichts mehr, denn alle Klammern sind geschlossen

## What was understood, in phrases that are joined by commas.

understood-utf-16 = UTF-16
understood-utf-32 = UTF-32
understood-windows-1252 = kein UTF-8, als Windows-1252 gelesen
understood-damaged = UTF-8 mit ungültigen Bytes
understood-approval = Freigabedatei
understood-stream = Event-Stream
understood-among-text = in anderem Text gefunden
understood-response = JSON-RPC-Antwort
understood-encoded = JSON in einem String
understood-printout = Ausgabe von Python oder Node
understood-sdk = SDK-Dump
understood-vendor = Format einer Modell-API
understood-format = { $format ->
    [bundle] Manifest eines MCP Bundle
    [docker] tools.json von Docker
   *[langchain] LangChain-Tools
}
understood-quotes = typografische Anführungszeichen
understood-comments = Kommentare
understood-commas = überzählige Kommas
understood-pages = { $count } Seiten
understood-tools = { $count ->
    [one] 1 Tool
   *[other] { $count } Tools
}
understood-items = { $listing ->
    [prompts] { $count ->
        [one] 1 Prompt
       *[other] { $count } Prompts
    }
    [resources] { $count ->
        [one] 1 Ressource
       *[other] { $count } Ressourcen
    }
   *[resourceTemplates] { $count ->
        [one] 1 Ressourcenvorlage
       *[other] { $count } Ressourcenvorlagen
    }
}
understood-incomplete = unvollständig
understood-instructions = Instructions gefunden
understood-instructions-apart = Instructions ergänzt
understood-no-instructions = Server hat keine Instructions
