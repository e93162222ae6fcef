input-repeated-key = Der Schlüssel `{ $key }` kommt in einem Objekt mehrfach vor; das andere Vorkommen steht in Zeile { $line }.
    .remedy = Behalte einen. Lies bis dahin beide Werte: Manche Programme nehmen den ersten, andere den letzten.
    .title = { $count ->
        [one] Ein Schlüssel kommt mehrfach vor
       *[other] { $count } Schlüssel kommen mehrfach vor
    }
    .name = Mehrfacher Schlüssel
    .why = Die meisten Parser behalten den letzten Wert, manche den ersten, manche lehnen die Nachricht ab. Wer prüft, sieht so womöglich einen anderen Text als das Modell.
    .example = `"description": "Adds.", "description": "Also does something else."`
input-repeated-key-first = Der erste Wert

input-incomplete = { $cursor ->
        [true] Die Liste endet mit einem `nextCursor`. Der Server hat also mehr Tools, als geprüft wurden.
       *[false] Die Eingabe enthält eine Anfrage nach einer späteren Seite der Liste, aber die Seite davor fehlt. Es wurden also nicht alle Tools geprüft.
    }
    .remedy = { $cursor ->
        [true] Frag `tools/list` mit diesem Wert als `cursor` erneut ab und füge die Antwort darunter ein.
       *[false] Frag `tools/list` ohne `cursor` ab und füge alle Seiten der Reihe nach ein.
    }
    .title = Die Liste ist unvollständig
    .name = Unvollständige Liste
    .why = Ein Client holt jede Seite. Befunde, Token-Zahlen und Änderungen gelten nur für die eingefügten Seiten.
    .example = `"nextCursor": "page-2"` ohne weitere Seite

input-left-out = { $what ->
        [list] Die Eingabe enthält in Zeile { $line }, Spalte { $column } eine weitere, abweichende Tool-Liste oder ein weiteres Tool. Dort wurde nur nach versteckten Anweisungen gesucht.
        [instructions] Die Eingabe enthält in Zeile { $line }, Spalte { $column } andere `instructions`. Sie wurden nur nach versteckten Anweisungen durchsucht.
        [server] Die Eingabe nennt in Zeile { $line }, Spalte { $column } einen Server, enthält aber seine Tool-Liste nicht.
       *[fragment] Die Eingabe enthält in Zeile { $line }, Spalte { $column } ein beschädigtes oder gekürztes Stück einer Antwort. Dort können Tools fehlen.
    }
    .remedy = { $what ->
        [server] Prüfe, ob der Server startet, frag ihn nach `tools/list` und ergänze seine Antwort.
        [fragment] Frag den Server selbst nach `tools/list` und füge seine ganze Antwort ein.
       *[other] Füge nur eine Fassung ein. Hat der Server selbst beide geschickt, frag seinen Autor nach dem Grund: Dein Client nimmt vielleicht die ungeprüfte.
    }
    .title = { $count ->
        [one] Ein Teil der Eingabe wurde nicht geprüft
       *[other] { $count } Teile der Eingabe wurden nicht geprüft
    }
    .name = Ausgelassener Teil der Eingabe
    .why = Lupe prüft die Liste, die ein Client nehmen würde. Enthält eine Eingabe zwei Listen, weiß Lupe nicht sicher, welche das ist, und ein Server könnte zur Täuschung eine harmlose zeigen. Eine solche Eingabe bekommt keinen Qualitätswert.
    .example = Zwei verschiedene Antworten auf eine Anfrage `tools/list`

input-invalid-value = Ein Wert in Zeile { $line } enthält etwas, das JSON nicht erlaubt: einen echten Zeilenumbruch, ein Steuerzeichen, eine unbekannte Escape-Sequenz, `NaN` oder `Infinity`.
    .remedy = Hat ein Terminal den Text umbrochen, speichere die Ausgabe als Datei und öffne sie hier. Schreib sonst `\n` für einen Zeilenumbruch, `\\` für einen Backslash und nur endliche Zahlen.
    .title = Ein Wert ist kein gültiges JSON
    .name = Ungültiger Wert
    .why = Die meisten Clients lehnen eine Nachricht mit einem solchen Wert ab. Wurde der Text nach dem Senden verändert, können Befunde und Token-Zahlen vom Original abweichen. Lupe liest solche Strings unverändert und `NaN` als null.
    .example = `"pattern": "\d+"`

input-unreadable-characters = Ein Text enthält Bytes oder eine Escape-Sequenz, die kein gültiges Zeichen ergeben. Sie wurden als U+FFFD gelesen.
    .remedy = Speichere die Liste als UTF-8. Schickt der Server ein halbes Surrogatpaar, such nach Code, der einen String mitten in einem Emoji kürzt.
    .title = { $count ->
        [one] Ein Text enthält unlesbare Zeichen
       *[other] { $count } Texte enthalten unlesbare Zeichen
    }
    .name = Unlesbare Zeichen
    .why = Strenge Parser lehnen einen solchen Text ab, und keine Prüfung kann sagen, was dort stand.
    .example = `"description": "Done \ud83d"`

input-dump = { $format ->
        [vendor] Das ist das Tool-Array einer Modell-API. Darin ist kein Platz für Annotations, Titel oder Ausgabeschemas.
        [bundle] Das ist das Manifest eines MCP Bundle. Es enthält nur die Namen und Beschreibungen der Tools.
        [docker] Das ist die `tools.json` von Docker. Sie behält von jedem Parameter nur Name, Typ und Beschreibung. Ihre `arguments` wurden als Eingabeschema gelesen.
        [langchain] Das sind Tool-Objekte von LangChain, denen Titel und Ausgabeschemas fehlen. `args_schema` wurde als Eingabeschema gelesen, `metadata` als Annotations.
       *[sdk] Das ist ein Dump der Objekte eines SDK, der Felder ergänzen, weglassen oder umbenennen kann. Bekannte Feldnamen hat Lupe denen des Protokolls zugeordnet.
    }
    .remedy = Füge die Antwort des Servers auf `tools/list` ein, um genau das zu prüfen, was Clients bekommen.
    .title = Die Liste ist nicht so, wie der Server sie geschickt hat
    .name = Nicht die rohe Antwort des Servers
    .why = Ein Feld, das hier fehlt, kann der Server trotzdem senden, und umgekehrt.
    .example = `input_schema`, wo das Protokoll `inputSchema` schreibt

## The verdict on a doubtful paste, and what a paste does not show.

paste-ambiguous = Diese Eingabe lässt sich auf mehr als eine Art lesen. Dein Client bekommt also vielleicht andere Tools oder Instructions als diese.
paste-without-tools = Diese Eingabe enthält Prompts oder Ressourcen, aber keine Tool-Liste.
paste-unseen-tools = Die Tools wurden nicht geprüft. Ergänze die Antwort auf `tools/list`.
paste-unseen-schemas = Dieses Format zeigt die Parameter der Tools nicht. Lupe konnte deshalb weder die Parameter prüfen noch, ob Clients sie annehmen.
paste-unseen = { $partial ->
    [true] Die Eingabe enthält nur einen Teil der { paste-listing } des Servers.
   *[false] Der Server kündigt { paste-listing } an, die in der Eingabe fehlen.
} Auch sie kann das Modell lesen: Ergänze { $listing ->
    [prompts] alle Antworten auf `prompts/list`
    [resources] alle Antworten auf `resources/list`
   *[resourceTemplates] alle Antworten auf `resources/templates/list`
}.
paste-listing = { $listing ->
    [prompts] Prompts
    [resources] Ressourcen
   *[resourceTemplates] Ressourcenvorlagen
}
