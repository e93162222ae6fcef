input-repeated-key = Der Schlüssel `{ $key }` kommt in einem Objekt mehrfach vor; der andere steht in Zeile { $line }.
    .remedy = Behalte einen. Lies bis dahin beide Werte: Nicht jedes Programm nimmt denselben.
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
       *[false] Die Eingabe fragt eine spätere Seite ab, aber die Seite davor fehlt. Es wurden also nicht alle Tools geprüft.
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
        [list] Die Eingabe enthält in Zeile { $line }, Spalte { $column } eine weitere, abweichende Tool-Liste. Sie wurde nicht geprüft.
        [instructions] Die Eingabe enthält in Zeile { $line }, Spalte { $column } andere Instructions. Sie wurden nur nach versteckten Anweisungen durchsucht.
       *[fragment] Die Eingabe enthält in Zeile { $line }, Spalte { $column } ein Bruchstück eines Tools oder einer Antwort auf `initialize`. Es wurde nicht geprüft.
    }
    .remedy = Füge jeweils nur die Antworten eines Servers ein, und jede davon vollständig.
    .title = { $count ->
        [one] Ein Teil der Eingabe wurde nicht geprüft
       *[other] { $count } Teile der Eingabe wurden nicht geprüft
    }
    .name = Ausgelassener Teil der Eingabe
    .why = Eine Eingabe ergibt einen Katalog: die letzte Liste darin, mit dem Handshake davor. Im Rest kann stehen, was du prüfen wolltest.
    .example = Ein Log mit den Antworten zweier Server auf `tools/list`

input-invalid-value = Ein Wert in Zeile { $line } enthält etwas, das JSON nicht erlaubt: einen echten Zeilenumbruch, ein Steuerzeichen, eine unbekannte Escape-Sequenz, `NaN` oder `Infinity`.
    .remedy = Hat ein Terminal den Text umbrochen, speichere die Ausgabe als Datei und wähle diese. Schreib sonst `\n` für einen Zeilenumbruch, `\\` für einen Backslash und nur endliche Zahlen.
    .title = Ein Wert ist kein gültiges JSON
    .name = Ungültiger Wert
    .why = Die meisten Clients lehnen eine Nachricht mit einem solchen Wert ab. Wurde der Text nach dem Senden verändert, können Befunde und Token-Zahlen vom Original abweichen. Strings werden unverändert gelesen, `NaN` als null.
    .example = `"pattern": "\d+"`

input-unreadable-characters = Ein Text enthält Bytes oder eine Escape-Sequenz, die für kein Zeichen stehen. Sie wurden als U+FFFD gelesen.
    .remedy = Speichere die Liste als UTF-8. Schickt der Server ein halbes Surrogatpaar, such nach Code, der einen String mitten in einem Emoji kürzt.
    .title = { $count ->
        [one] Ein Text enthält unlesbare Zeichen
       *[other] { $count } Texte enthalten unlesbare Zeichen
    }
    .name = Unlesbare Zeichen
    .why = Strenge Parser lehnen einen solchen Text ab, und keine Prüfung kann sagen, was dort stand.
    .example = `"description": "Done \ud83d"`

input-dump = { $vendor ->
        [true] Das ist das Tool-Array einer Modell-API. Darin ist kein Platz für Annotations, Titel oder Ausgabeschemas.
       *[false] Das ist ein Dump der Objekte eines SDK, der Felder ergänzen, weglassen oder umbenennen kann. Bekannte Namen wurden so gelesen, wie das Protokoll sie schreibt.
    }
    .remedy = Füge die Antwort des Servers auf `tools/list` ein, um genau das zu prüfen, was Clients bekommen.
    .title = Die Liste ist nicht so, wie der Server sie geschickt hat
    .name = Dump einer Liste
    .why = Ein Feld, das hier fehlt, kann der Server trotzdem senden, und umgekehrt.
    .example = `input_schema`, wo das Protokoll `inputSchema` schreibt
