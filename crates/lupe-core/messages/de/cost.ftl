## Die Ansicht „Kontextkosten“

cost-name = { $name }
cost-unnamed-server = Weiterer Server { $number }
cost-smaller = zu den kleinsten { $percent } %
cost-larger = zu den größten { $percent } %
cost-catalog-standing = Dieser Katalog gehört { $standing } der öffentlichen Kataloge; deren Median liegt bei { $median } Tokens. Ein typisches Tool braucht hier { $tool } Tokens, ein typisches öffentliches { $medianTool }.
cost-tool-standing = Dieses Tool gehört { $standing } der öffentlichen Tools; deren Median liegt bei { $median } Tokens.
cost-method = Lupe zählt Name, Beschreibung und Eingabeschema jedes Tools als kompaktes JSON, mit dem Tokenizer o200k_base. Für diesen Tokenizer ist die Zahl exakt. Was dir berechnet wird, lässt sich damit nur schätzen: Claude und Gemini zählen anders. Verglichen wird mit { $tools } Tools von { $catalogs } öffentlichen Servern, Stand { $date }.
cost-piece = { $kind ->
    [description] Beschreibung
    [definition] Definition `{ $name }`
   *[parameter] `{ $name }`
}
cost-remainder = { $more ->
    [true] Alles Übrige
   *[false] Name und JSON-Syntax
}
cost-longest-piece = Längster Teil: { $piece }, { cost-tokens }
cost-tokens = { $tokens ->
    [one] 1 Token
   *[other] { $tokens } Tokens
}
cost-saved = { $saved ->
    [one] 1 Token
   *[other] { $saved } Tokens
}
cost-tool-count = { $count ->
    [one] 1 Tool hat
   *[other] { $count } Tools haben
}

## Regeln

cost-unused-definitions = `{ $tool }` hat { $places ->
        [one] eine Definition
       *[other] { $places } Definitionen
    }, auf die nichts im Schema verweist.
    .remedy = Sende nur die Definitionen, die das Tool verwendet. Das spart { cost-saved }.
    .saving = Definitionen entfernen, auf die nichts verweist
    .title = { cost-tool-count } Definitionen, auf die nichts verweist
    .name = Ungenutzte Definitionen
    .why = Generatoren kopieren oft alle Definitionen einer API in jedes Tool. Das Modell liest sie bei jeder Anfrage, obwohl kein Argument sie nutzen kann.
    .example = Ein Schema hat `$defs.Invoice`, und kein `$ref` führt dorthin.

cost-generated-titles = `{ $tool }` hat { $places ->
        [one] einen `title`, der nur einen Namen wiederholt
       *[other] { $places } `title`-Schlüssel, die nur einen Namen wiederholen
    }.
    .remedy = Lass { $places ->
        [one] ihn
       *[other] sie
    } im Schema weg. Das spart { cost-saved }.
    .saving = `title`-Schlüssel entfernen, die nur einen Namen wiederholen
    .title = { cost-tool-count } `title`-Schlüssel, die nur einen Namen wiederholen
    .name = Generierte Titel
    .why = Version 1 des Python-SDK nutzt Pydantic, und das erzeugt aus jedem Parameternamen einen `title`. Diese Titel kosten Tokens und sagen dem Modell nichts.
    .example = Der Parameter `user_id` hat `"title": "User Id"`.
    .python =
        # mcp 2.4 erzeugt diese Titel nicht mehr. Mit mcp 1.x:
        class LeanServer(FastMCP):
            async def list_tools(self):
                tools = await super().list_tools()
                for tool in tools:
                    tool.inputSchema.pop("title", None)
                    for parameter in tool.inputSchema["properties"].values():
                        parameter.pop("title", None)
                return tools

cost-docstring-indentation = `{ $tool }` hat { $places ->
        [one] eine Beschreibung, die noch wie im Quelltext eingerückt ist
       *[other] { $places } Beschreibungen, die noch wie im Quelltext eingerückt sind
    }.
    .remedy = Entferne die Einrückung, bevor der Text gesendet wird. Das spart { cost-saved }.
    .saving = Die Einrückung des Quelltexts aus Beschreibungen entfernen
    .title = { cost-tool-count } eine Beschreibung, die wie im Quelltext eingerückt ist
    .name = Eingerückter Docstring
    .why = Die Einrückung kostet etwa ein Token pro Zeile, und Markdown zeigt solche Zeilen als Code.
    .example = Jede Zeile einer Beschreibung außer der ersten beginnt mit vier Leerzeichen.
    .python = mcp.add_tool(add, description=inspect.getdoc(add))
    .typescript =
        server.registerTool("add", {"{"}
          description: ["Adds two numbers.", "Returns their sum."].join("\n"),
          inputSchema: {"{"} a: z.number(), b: z.number() {"}"},
        {"}"}, handler);

cost-huge-enum = `{ $tool }` zählt in einem `enum` { $values } Werte auf.
    .remedy = Wenn das Modell die Werte kennen oder nachschlagen kann, nenne ihr Format, gib ein Beispiel und prüfe sie auf dem Server. Der Verzicht auf die Liste spart { cost-saved }.
    .saving = Das `enum` mit { $values } Werten in `{ $tool }` ersetzen
    .title = { $count ->
        [one] 1 `enum` ist
       *[other] { $count } `enum`-Listen sind
    } sehr lang
    .name = Sehr langes Enum
    .why = Das Modell liest bei jeder Anfrage die ganze Liste, obwohl ein Aufruf nur einen Wert braucht.
    .limit = Gemeldet bei mehr als 50 Werten und 200 Tokens.
    .example = Der Parameter `timezone` zählt alle 400 Zeitzonen auf.

cost-large-tool = `{ $tool }` braucht { $tokens } Tokens, mehr als 99 % der öffentlichen Tools; deren Median liegt bei { $median }.
    .remedy = Verschiebe Nachschlagetexte in eine Ressource und streiche seltene Optionen. Neun von zehn Tools kommen mit { $target } Tokens aus; darauf zu kürzen spart { cost-saved }.
    .saving = `{ $tool }` auf { $target } Tokens kürzen, mit denen neun von zehn Tools auskommen
    .title = { $count ->
        [one] 1 Tool ist
       *[other] { $count } Tools sind
    } größer als 99 % der öffentlichen Tools
    .name = Großes Tool
    .why = Die meisten Clients senden jede Definition bei jeder Anfrage mit, ob das Tool aufgerufen wird oder nicht.
    .limit = Gemeldet bei mehr als 1.366 Tokens.
    .example = Eine Beschreibung enthält das ganze Handbuch einer Abfragesprache.

cost-large-catalog = Die Tools brauchen { $tokens } Tokens, mehr als 90 % der öffentlichen Kataloge; deren Median liegt bei { $median }.
    .remedy = Kürze die größten Tools oder mach Gruppen von Tools zuschaltbar. Ohne { $largest ->
        [one] das größte
       *[other] die { $largest } größten
    } spart der Katalog { cost-saved } und kommt mit { $limit } Tokens aus.
    .title = Der Katalog ist größer als 90 % der öffentlichen Kataloge
    .name = Großer Katalog
    .why = Die meisten Clients senden jede Definition bei jeder Anfrage mit. Das kostet Geld und Zeit und lässt weniger Platz für das Gespräch.
    .limit = Gemeldet bei mehr als 9.299 Tokens.
    .example = 30 Tools brauchen zusammen 15.000 Tokens.

cost-too-many-tools = Der Katalog hat { $number } Tools.
    .remedy = Fasse verwandte Tools zusammen oder mach Gruppen zuschaltbar. Auf { $limit } Tools zu kürzen spart mindestens { cost-saved }.
    .title = Der Katalog hat zu viele Tools für eine verlässliche Auswahl
    .name = Zu viele Tools
    .why = Bei mehr als etwa 40 Tools greifen Modelle öfter zum falschen, und meist laufen daneben noch weitere Server.
    .limit = Gemeldet bei mehr als 40 Tools.
    .example = Ein Server hat für jeden der 90 Endpunkte einer API ein Tool.

cost-large-combination = Die { $servers } Server brauchen zusammen { $tokens } Tokens, bei { $number ->
        [one] 1 Tool
       *[other] { $number } Tools
    }.
    .remedy = Schalte nur die Server ein, die eine Aufgabe braucht. Der Verzicht auf den größten spart { cost-saved }.
    .title = Zusammen belegen die Server viel Kontext
    .name = Große Kombination von Servern
    .why = Das Modell wählt unter den Tools aller Server zugleich, und sie teilen sich ein Kontextfenster.
    .limit = Gemeldet bei mehr als 40 Tools oder 9.299 Tokens in allen eingefügten Servern zusammen.
    .example = Drei Server mit je 20 Tools laufen zusammen.

cost-repeated-schema = Dasselbe lange Schema, hier `{ $name }` genannt, steht in { $number } Tools.
    .remedy = Kürze es und erkläre es einmal in `instructions`, oder fasse die Tools zusammen. Der Verzicht auf die zusätzlichen Kopien spart { cost-saved }.
    .saving = Das Schema von `{ $name }` kürzen, das { $number } Tools wiederholen (die Zahl gilt für alle zusätzlichen Kopien)
    .title = { $count ->
        [one] 1 langes Schema wiederholt
       *[other] { $count } lange Schemas wiederholen
    } sich in mehreren Tools
    .name = Wiederholtes Schema
    .why = Tools können sich kein Schema teilen, also liest das Modell jede Kopie.
    .limit = Gemeldet bei einem Schema ab 250 Bytes, das mindestens dreimal vorkommt, wenn die zusätzlichen Kopien zusammen 1.000 Bytes erreichen.
    .example = Zwanzig Diagramm-Tools haben dasselbe `style`-Objekt mit zwölf Optionen.

cost-repeated-sentence = Der Satz „{ $sentence }“ steht in { $number } Tools.
    .remedy = Kürze ihn oder schreib ihn nur einmal in `instructions`, sofern die verwendeten Clients diese an das Modell weitergeben. Der Verzicht auf die zusätzlichen Kopien spart { cost-saved }.
    .saving = Nur einmal sagen, was { $number } Tools wiederholen: „{ $sentence }“
    .title = { $count ->
        [one] 1 Satz wiederholt
       *[other] { $count } Sätze wiederholen
    } sich in vielen Tools
    .name = Wiederholter Satz
    .why = Das Modell liest jede Kopie, und Text, den alle Tools teilen, macht sie schwerer zu unterscheiden.
    .limit = Gemeldet bei einem Satz ab 60 Bytes in mindestens 3 Tools, wenn die zusätzlichen Kopien zusammen 1.000 Bytes erreichen.
    .example = Dreißig Beschreibungen enden mit demselben Hinweis zur Anmeldung.
