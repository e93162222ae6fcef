instructions-cut = Die Instructions haben { $characters } Zeichen ({ $bytes } Bytes, { $tokens } Tokens). Claude Code schneidet sie nach { $cap } Zeichen ab.
    .remedy = Kürze sie um { $over } Zeichen, und stell das Wichtigste an den Anfang.
    .title = Die Instructions werden abgeschnitten
    .name = Instructions abgeschnitten
    .why = Den Rest liest das Modell nie, und niemand erfährt davon. Gezählt werden UTF-16-Einheiten; die meisten Emoji zählen also doppelt.
    .example = Instructions mit 5.000 Zeichen

instructions-long = Die Instructions haben { $characters } Zeichen ({ $bytes } Bytes, { $tokens } Tokens). Claude Code vor 2.1.296 schneidet sie nach { $cap } Zeichen ab.
    .remedy = Kürze sie um { $over } Zeichen, oder stell das Wichtigste an den Anfang.
    .title = Ältere Clients schneiden die Instructions ab
    .name = Lange Instructions
    .why = Ältere Versionen von Claude Code hören nach 2.048 Zeichen auf, neuere nach 4.096. Einen Hinweis darauf gibt es nicht.
    .example = Instructions mit 3.000 Zeichen

instructions-lost = Was verloren geht, ab Zeile { $line } der Instructions

instructions-over-2kb = Die Instructions sind größer als 2 KB ({ $bytes } Bytes), halten aber die Grenze von 2.048 Zeichen ein ({ $characters } Zeichen, { $tokens } Tokens).
    .remedy = Claude Code zählt Zeichen und schneidet nichts ab. Kürzen musst du nur für eine Prüfung, die Bytes zählt.
    .title = Die Instructions überschreiten 2 KB, aber nicht 2.048 Zeichen
    .name = Instructions über 2 KB in Bytes
    .why = Die oft genannte Grenze von „2 KB“ meinte immer 2.048 Zeichen, aber manche Prüfprogramme zählen Bytes.
    .example = 700 japanische Zeichen, also 2.100 Bytes

instructions-not-set = Der Server hat keine Instructions.
    .remedy = Schreib in wenigen Sätzen, wofür er da ist und wie seine Tools zusammenspielen.
    .title = Der Server hat keine Instructions
    .name = Keine Instructions
    .why = Claude Code lädt anfangs nur Tool-Namen und Instructions. Anhand dieser entscheidet das Modell, ob es überhaupt nach den Tools sucht.
    .example = Ein `initialize`-Ergebnis ohne `instructions`
    .typescript =
        const server = new McpServer(
          {"{"} name: "shop", version: "1.0.0" {"}"},
          {"{"} instructions: "Orders and refunds of the shop. Find an order before you change it." {"}"},
        );
    .python =
        # FastMCP in version 1 of the SDK
        mcp = MCPServer("shop", instructions="Orders and refunds of the shop. Find an order before you change it.")

instructions-repeats-descriptions = Die Instructions wiederholen die Beschreibungen von { $names }.
    .remedy = Behalte nur, was nicht in die Beschreibung eines einzelnen Tools gehört, etwa in welcher Reihenfolge die Tools aufzurufen sind.
    .title = Die Instructions wiederholen Tool-Beschreibungen
    .name = Instructions wiederholen Beschreibungen
    .why = Das Modell liest den Text doppelt, und es bleibt weniger Platz für Hinweise zum Server als Ganzem.
    .limit = Gemeldet, wenn die Beschreibungen von mindestens 3 Tools wiederholt werden.
    .example = Instructions, die jedes Tool mit dem ersten Satz seiner Beschreibung aufzählen

instructions-unknown = Die Instructions des Servers wurden nicht geprüft, denn `tools/list` enthält sie nicht.
    .remedy = Füge das Ergebnis von `initialize` oder `server/discover` mit der Liste ein, oder füge die Instructions in ihr eigenes Feld ein.
    .title = Die Instructions wurden nicht geprüft
    .name = Instructions nicht geprüft
    .why = Das Modell liest auch die Instructions. Sie können zu lang sein oder für Tool Poisoning genutzt werden.
    .example = Ein `tools/list`-Ergebnis allein
