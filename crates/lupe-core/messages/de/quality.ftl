quality-impossible-range = In `{ $tool }` kann kein Wert von { $parameter } zugleich { $lower } und { $upper } erfüllen.
    .remedy = Vertausche oder korrigiere die Grenzen.
    .title = { $count ->
        [one] { $count } Wertebereich lässt keinen Wert zu
       *[other] { $count } Wertebereiche lassen keinen Wert zu
    }
    .name = Unmöglicher Wertebereich
    .why = Jeder Aufruf, der den Parameter setzt, scheitert an der Validierung.
    .example = `"minimum": 10, "maximum": 1`

quality-no-description = `{ $tool }` hat keine Beschreibung.
    .remedy = Schreib, was es tut, was es zurückgibt und wann man es einsetzt.
    .title = { $tools ->
        [one] { $tools } Tool hat keine Beschreibung
       *[other] { $tools } Tools haben keine Beschreibung
    }
    .name = Keine Beschreibung
    .why = Das Modell wählt Tools nach ihrer Beschreibung. Fehlt sie, bleibt nur der Name.
    .example = `"description": ""`
    .typescript =
        server.registerTool("get_order", {"{"}
          description: "Returns one order with its lines and total.",
          inputSchema: {"{"} id: z.string() {"}"},
        {"}"}, getOrder);
    .python =
        @mcp.tool()
        def get_order(id: str) -> str:
            """Returns one order with its lines and total."""

quality-placeholder-description = Die Beschreibung von `{ $tool }` ist ein Platzhalter.
    .remedy = Schreib, was es tut, was es zurückgibt und wann man es einsetzt.
    .title = { $tools ->
        [one] { $tools } Tool hat einen Platzhalter als Beschreibung
       *[other] { $tools } Tools haben einen Platzhalter als Beschreibung
    }
    .name = Platzhalter als Beschreibung
    .why = Das Modell wählt Tools nach ihrer Beschreibung, und ein Platzhalter sagt ihm nichts.
    .example = `"description": "TODO"`
    .typescript = { quality-no-description.typescript }
    .python = { quality-no-description.python }

quality-restates-name = Die Beschreibung von `{ $tool }` wiederholt nur den Namen.
    .remedy = Ergänze, was der Name nicht sagt: was zurückkommt und wann dieses Tool das richtige ist.
    .title = { $tools ->
        [one] { $tools } Beschreibung wiederholt nur den Namen
       *[other] { $tools } Beschreibungen wiederholen nur den Namen
    }
    .name = Beschreibung wiederholt den Namen
    .why = Den Namen hat das Modell schon gelesen; es erfährt also nichts Neues.
    .limit = Nicht gemeldet, wenn der Name selbsterklärend ist, etwa `delete_pool`.
    .example = `get_user`: "Gets the user."
    .typescript = { quality-no-description.typescript }
    .python = { quality-no-description.python }

quality-short-description = Die Beschreibung von `{ $tool }` hat nur wenige Wörter.
    .remedy = Ergänze, was zurückkommt und wann dieses Tool das richtige ist.
    .title = { $tools ->
        [one] { $tools } Beschreibung hat nur wenige Wörter
       *[other] { $tools } Beschreibungen haben nur wenige Wörter
    }
    .name = Knappe Beschreibung
    .why = Drei Wörter reichen selten, um ein Tool von ähnlichen zu unterscheiden.
    .limit = Gemeldet bei weniger als vier Wörtern, außer der Name ist selbsterklärend.
    .example = `get_user`: "Fetch profile"
    .typescript = { quality-no-description.typescript }
    .python = { quality-no-description.python }

quality-duplicate-description = `{ $tool }` hat dieselbe Beschreibung wie { $other }.
    .remedy = Schreib in beide, was sie unterscheidet.
    .title = { $tools ->
        [one] { $tools } Tool hat die Beschreibung eines anderen
       *[other] { $tools } Tools haben die Beschreibung eines anderen
    }
    .name = Doppelte Beschreibung
    .why = Das Modell erkennt nicht, welches der beiden es aufrufen soll. Oft wurde der Text kopiert und stimmt für eines nicht.
    .example = `get_order`, `get_refund`: "Returns one order."

quality-similar-description = Die Beschreibung von `{ $tool }` gleicht fast der von { $other }.
    .remedy = Beginne beide Beschreibungen mit dem, was sie unterscheidet, oder leg die Tools zusammen.
    .title = { $tools ->
        [one] { $tools } Beschreibung gleicht fast der eines anderen Tools
       *[other] { $tools } Beschreibungen gleichen fast denen anderer Tools
    }
    .name = Fast gleiche Beschreibungen
    .why = Wenn die wenigen abweichenden Wörter den Unterschied nicht benennen, wählt das Modell zufällig.
    .limit = Gemeldet, wenn sich höchstens jedes zehnte Wort unterscheidet.
    .example = `orders`: "Returns all orders with…", `sales`: "Lists all orders with…"

quality-other-description = Die Beschreibung von { $other }

quality-stale-tool-reference = `{ $tool }` verweist das Modell auf { $missing }, das in diesem Katalog fehlt.
    .remedy = Nenne den aktuellen Namen des Tools, oder lass den Hinweis weg, wenn es nicht angeboten wird.
    .title = { $count ->
        [one] { $count } Verweis nennt ein Tool, das es nicht gibt
       *[other] { $count } Verweise nennen ein Tool, das es nicht gibt
    }
    .name = Verweis auf ein fehlendes Tool
    .why = Das Modell versucht den Aufruf, scheitert und rät dann oder gibt auf.
    .example = "Call `list_orders` first", obwohl es jetzt `search_orders` heißt

quality-deprecated-tool = `{ $tool }` ist veraltet, steht aber noch in der Liste.
    .remedy = Nimm es aus `tools/list`. Aufrufe kann der Server weiterhin beantworten.
    .title = { $tools ->
        [one] { $tools } veraltetes Tool steht noch in der Liste
       *[other] { $tools } veraltete Tools stehen noch in der Liste
    }
    .name = Veraltetes Tool
    .why = Es kostet Tokens, und das Modell zieht es womöglich dem Nachfolger vor.
    .example = "Deprecated: use `read_text`."

quality-undescribed-parameter = Der Parameter { $parameter } von `{ $tool }` hat keine Beschreibung.
    .remedy = Gib ihm eine `description` mit Bedeutung und Format.
    .title = { $count ->
        [one] { $count } Parameter hat keine Beschreibung
       *[other] { $count } Parameter haben keine Beschreibung
    }
    .name = Parameter ohne Beschreibung
    .why = Das Modell muss Einheiten, Formate und die Herkunft einer ID raten. Eine Erklärung in der Tool-Beschreibung oder hinter einem `$ref` zählt.
    .limit = Nicht gemeldet, wenn der Name selbsterklärend ist, etwa `limit` oder `project_id`, oder wenn der Parameter `enum` oder `format` hat.
    .example = `"since": {"{"}"type": "string"{"}"}`
    .typescript =
        server.registerTool("get_order", {"{"}
          inputSchema: {"{"}
            id: z.string().describe("Order number, such as A-1042"),
          {"}"},
        {"}"}, getOrder);
    .python =
        from typing import Annotated
        from pydantic import Field

        @mcp.tool()
        def get_order(
            id: Annotated[str, Field(description="Order number, such as A-1042")],
        ) -> str: ...

quality-undescribed-nested-parameter = Das verschachtelte Feld { $parameter } von `{ $tool }` hat keine Beschreibung.
    .remedy = Gib ihm eine `description`, wenn der Name nicht selbsterklärend ist.
    .title = { $count ->
        [one] { $count } verschachteltes Feld hat keine Beschreibung
       *[other] { $count } verschachtelte Felder haben keine Beschreibung
    }
    .name = Verschachteltes Feld ohne Beschreibung
    .why = Das Modell füllt verschachtelte Felder wie alle anderen und muss ihr Format raten.
    .example = `"filter": {"{"}"properties": {"{"}"since": {"{"}"type": "string"{"}"}{"}"}{"}"}`
    .typescript =
        server.registerTool("get_order", {"{"}
          inputSchema: {"{"}
            filter: z.object({"{"} since: z.string().describe("First day, as YYYY-MM-DD") {"}"}),
          {"}"},
        {"}"}, getOrder);
    .python =
        from pydantic import BaseModel, Field

        class Filter(BaseModel):
            since: str = Field(description="First day, as YYYY-MM-DD")

        @mcp.tool()
        def get_order(filter: Filter) -> str: ...

quality-untyped-parameter = Der Parameter { $parameter } von `{ $tool }` hat keinen Typ.
    .remedy = Ergänze `type`, oder schreib in die Beschreibung, dass jeder Wert erlaubt ist („any“).
    .title = { $count ->
        [one] { $count } Parameter hat keinen Typ
       *[other] { $count } Parameter haben keinen Typ
    }
    .name = Parameter ohne Typ
    .why = Ohne Typ schicken Modelle Zahlen, Listen und Objekte gern als Strings.
    .example = `"page": {"{"}"description": "The page"{"}"}`

quality-values-only-in-prose = Die erlaubten Werte von { $parameter } in `{ $tool }` stehen nur im Text.
    .remedy = Wenn die Liste vollständig ist, schreib sie in ein `enum`.
    .title = { $count ->
        [one] { $count } Parameter nennt seine Werte nur im Text
       *[other] { $count } Parameter nennen ihre Werte nur im Text
    }
    .name = Erlaubte Werte nur im Text
    .why = Ein `enum` können Clients durchsetzen, einen Satz in der Beschreibung nicht.
    .example = `"description": "One of: asc, desc"`
    .typescript =
        server.registerTool("get_order", {"{"}
          inputSchema: {"{"} detail: z.enum(["brief", "full"]) {"}"},
        {"}"}, getOrder);
    .python =
        from typing import Literal

        @mcp.tool()
        def get_order(detail: Literal["brief", "full"]) -> str: ...

quality-suggested-enum = Die Werte aus der Beschreibung

quality-default-wrong-type = In `{ $tool }` passt der Standardwert von { $parameter } nicht zum Typ des Parameters.
    .remedy = Korrigiere den Standardwert oder den Typ.
    .title = { $count ->
        [one] { $count } Standardwert hat den falschen Typ
       *[other] { $count } Standardwerte haben den falschen Typ
    }
    .name = Standardwert mit falschem Typ
    .why = Modelle übernehmen Standardwerte in ihre Aufrufe, die dann an der Validierung scheitern.
    .example = `"type": "integer", "default": "10"`

quality-null-default = In `{ $tool }` hat { $parameter } den Standardwert null, den der Typ nicht erlaubt.
    .remedy = Erlaube null, oder lass den Standardwert weg.
    .title = { $count ->
        [one] { $count } Standardwert ist null, obwohl der Typ das verbietet
       *[other] { $count } Standardwerte sind null, obwohl der Typ das verbietet
    }
    .name = Unerlaubtes null als Standardwert
    .why = Schickt das Modell den Standardwert, bekommt es einen Validierungsfehler.
    .example = `"type": "string", "default": null`
    .typescript =
        server.registerTool("get_order", {"{"}
          inputSchema: {"{"} note: z.string().optional() {"}"},
        {"}"}, getOrder);
    .python =
        @mcp.tool()
        def get_order(note: str | None = None) -> str: ...

quality-default-not-allowed = In `{ $tool }` verstößt der Standardwert von { $parameter } gegen das eigene { $keyword }.
    .remedy = Wähle einen erlaubten Standardwert, oder erlaube diesen.
    .title = { $count ->
        [one] { $count } Standardwert ist kein erlaubter Wert
       *[other] { $count } Standardwerte sind keine erlaubten Werte
    }
    .name = Standardwert außerhalb der erlaubten Werte
    .why = Modelle übernehmen Standardwerte in ihre Aufrufe, die dann an der Validierung scheitern.
    .example = `"enum": ["asc", "desc"], "default": "ASC"`

quality-required-but-undefined = `{ $tool }` verlangt { $parameter }, definiert aber keine solche Property.
    .remedy = Nimm sie in `properties` auf, oder streich sie aus `required`.
    .title = { $count ->
        [one] { $count } Pflichtfeld ist nicht definiert
       *[other] { $count } Pflichtfelder sind nicht definiert
    }
    .name = Pflichtfeld ohne Definition
    .why = Das Modell muss einen Wert schicken, dessen Typ und Bedeutung es nicht kennt. Meist wurde ein Parameter nur an einer Stelle umbenannt.
    .example = `"properties": {"{"}"id": {"{"}{"}"}{"}"}, "required": ["user_id"]`

quality-no-paging = `{ $tool }` listet oder sucht, hat aber keinen Parameter, der das Ergebnis begrenzt.
    .remedy = Wenn das Ergebnis wachsen kann, ergänze ein `limit` mit kleinem Standardwert und einen Cursor.
    .title = { $tools ->
        [one] { $tools } Liste oder Suche hat kein Limit
       *[other] { $tools } Listen oder Suchen haben kein Limit
    }
    .name = Kein Limit, keine Paginierung
    .why = Eine einzige lange Antwort kann das Kontextfenster füllen oder vom Client gekürzt werden.
    .example = `list_orders` mit `customer` als einzigem Parameter
    .typescript =
        server.registerTool("list_orders", {"{"}
          inputSchema: {"{"}
            limit: z.number().int().min(1).max(100).default(20).describe("Most orders to return"),
          {"}"},
        {"}"}, listOrders);
    .python =
        from typing import Annotated
        from pydantic import Field

        @mcp.tool()
        def list_orders(
            limit: Annotated[int, Field(ge=1, le=100, description="Most orders to return")] = 20,
        ) -> str: ...

quality-inconsistent-parameter = `{ $tool }` hat den Parameter { $parameter }, { $other } dagegen { $usual }.
    .remedy = Wenn dasselbe gemeint ist, nimm in allen Tools eine Schreibweise.
    .title = { $count ->
        [one] { $count } Parameter wird in anderen Tools anders geschrieben
       *[other] { $count } Parameter werden in anderen Tools anders geschrieben
    }
    .name = Ein Begriff, zwei Schreibweisen
    .why = Das Modell übernimmt einen Parameternamen von einem Aufruf in den nächsten, wo er dann falsch geschrieben ist.
    .example = `user_id`, `userId`

quality-other-spelling = Die andere Schreibweise

quality-deep-schema = Die Argumente von `{ $tool }` sind { $levels } Objekte tief verschachtelt.
    .remedy = Beschränke sie auf höchstens { $most } Ebenen, oder teile das Tool auf.
    .title = { $tools ->
        [one] { $tools } Tool hat tief verschachtelte Argumente
       *[other] { $tools } Tools haben tief verschachtelte Argumente
    }
    .name = Sehr tiefes Schema
    .why = Je tiefer ein Feld liegt, desto öfter setzt das Modell es auf die falsche Ebene.
    .limit = Gemeldet bei mehr als 4 Ebenen von Objekten.
    .example = `chart.axis.label.font.size`

quality-wide-schema = `{ $tool }` hat { $parameters } Parameter.
    .remedy = Behalte höchstens die { $most }, die ein Modell braucht, oder teile das Tool auf.
    .title = { $tools ->
        [one] { $tools } Tool hat sehr viele Parameter
       *[other] { $tools } Tools haben sehr viele Parameter
    }
    .name = Sehr breites Schema
    .why = Jeder Parameter kostet Tokens und verleitet das Modell, ihn ohne Not zu füllen.
    .limit = Gemeldet bei mehr als 20 Parametern auf oberster Ebene.
    .example = Eine Suche mit sämtlichen Filtern der API dahinter

quality-leaked-credential = Der Text von `{ $tool }` enthält anscheinend ein echtes Passwort oder einen echten Schlüssel.
    .remedy = Entferne den Wert und tausche ihn aus: Andere kennen ihn womöglich schon. Lass den Server ihn aus seiner Umgebung lesen.
    .title = { $count ->
        [one] { $count } Passwort oder Schlüssel steht im Katalog
       *[other] { $count } Passwörter oder Schlüssel stehen im Katalog
    }
    .name = Zugangsdaten im Katalog
    .why = Der Katalog geht an jeden Client und an den Anbieter des Modells und landet in Logs. Lupe verdeckt den Wert in allem, was es zeigt und exportiert.
    .limit = Findet Passwörter in Adressen, Schlüssel bekannter Dienste und Werte neben einem Namen wie `api_key`. Ein Secret in anderer Form wird weder gefunden noch verdeckt.
    .example = "Reads from `postgres://app:*******@db.example`"

quality-raw-zod = Das Eingabeschema von `{ $tool }` enthält ein rohes Zod-Objekt statt JSON Schema.
    .remedy = Wandle es mit `z.toJSONSchema()` um, oder übergib die Zod-Felder an `registerTool`, das sie umwandelt.
    .title = { $tools ->
        [one] { $tools } Tool hat ein rohes Zod-Objekt als Schema
       *[other] { $tools } Tools haben ein rohes Zod-Objekt als Schema
    }
    .name = Rohes Zod-Objekt
    .why = Das Modell sieht das Innenleben der Bibliothek, aber weder die Typen noch die Beschreibungen, die du geschrieben hast.
    .example = `"city": {"{"}"_def": {"{"}"typeName": "ZodString"{"}"}{"}"}`

quality-unsatisfiable-schema = In `{ $tool }` ist kein Wert von { $parameter } gültig: { $cause ->
        [empty-enum] Das `enum` ist leer.
        [enum-on-array] Das `enum` steht am Array, also müsste das ganze Array einem der Werte gleichen.
        [bounds] Die Grenzen schließen die Werte des `enum` aus.
        [never] Der Parameter ist Pflicht, und `not` lehnt alles ab.
        [slashes] Das `pattern` hat noch die Schrägstriche eines JavaScript-Literals.
        [all-of] Die Teile von `allOf` schließen einander aus.
        [one-of] Was zu einem Zweig von `oneOf` passt, passt auch zum anderen.
       *[wrong-type] Keiner der erlaubten Werte hat den angegebenen `type`.
    }
    .remedy = { $cause ->
        [empty-enum] Zähle die Werte auf, oder lass `enum` weg, solange es keine gibt.
        [enum-on-array] Verschiebe das `enum` nach `items`.
        [bounds] Korrigiere die Grenzen oder die Werte.
        [never] Gib ihm einen echten Typ, oder entferne ihn.
        [slashes] Schreib das Muster ohne die Schrägstriche.
        [all-of] Führe die Teile zu einem Schema zusammen.
        [one-of] Nimm `anyOf` oder einen einfachen Typ.
       *[wrong-type] Schreib die Werte in diesem Typ, oder korrigiere den Typ.
    }
    .title = { $count ->
        [one] { $count } Schema lässt keinen Wert zu
       *[other] { $count } Schemas lassen keinen Wert zu
    }
    .name = Schema, das kein Wert erfüllt
    .why = Jeder Aufruf, der den Parameter setzt, scheitert an der Validierung.
    .example = `"type": "array", "enum": ["a", "b"]`

quality-closed-empty-object = { $parameter } von `{ $tool }` nennt keine Schlüssel und verbietet alle weiteren. Gültig ist also nur ein leeres Objekt.
    .remedy = Zähle die `properties` auf. Beliebige Schlüssel erlaubt in Zod `z.record(z.string(), z.unknown())`.
    .title = { $count ->
        [one] { $count } Objekt-Parameter kann nur leer sein
       *[other] { $count } Objekt-Parameter können nur leer sein
    }
    .name = Objekt, das nur leer sein kann
    .why = Das Modell kann nicht übergeben, was die Beschreibung verlangt. Meist war `z.object({"{"}{"}"})` als „beliebiges Objekt“ gemeint.
    .example = `"properties": {"{"}{"}"}, "additionalProperties": false`

quality-framework-parameter = Das Schema von `{ $tool }` wurde falsch erzeugt: { $parameter } { $kind ->
        [context] ist das Kontextobjekt des Frameworks
        [receiver] ist die eigene Instanz oder Klasse einer Methode
       *[variadic] steht für die Argumente einer Wrapper-Funktion
    } und nichts, was das Modell ausfüllen kann.
    .remedy = { $kind ->
        [context] Annotiere es mit dem Typ des Frameworks, etwa `ctx: Context`. Dann bleibt es aus dem Schema heraus.
        [receiver] Registriere die Methode einer Instanz, etwa `mcp.tool()(service.method)`.
       *[variadic] Benenne jedes Argument. In einem Decorator erhält `functools.wraps` die echte Signatur.
    }
    .title = { $count ->
        [one] { $count } Parameter gehört dem Framework
       *[other] { $count } Parameter gehören dem Framework
    }
    .name = Framework-Argument im Schema
    .why = Das Modell erfindet einen Wert oder lässt ihn weg, und der Aufruf scheitert.
    .example = `"ctx": {"{"}"type": "string"{"}"}, "required": ["ctx"]`

quality-secret-parameter = `{ $tool }` verlangt, dass das Modell das Secret { $parameter } übergibt.
    .remedy = Lass den Server es aus seiner Umgebung lesen oder über die MCP-Autorisierung beziehen.
    .title = { $count ->
        [one] { $count } Secret muss durch das Modell laufen
       *[other] { $count } Secrets müssen durch das Modell laufen
    }
    .name = Secret als Pflichtparameter
    .why = Man muss das Secret in den Chat tippen. Dort bleibt es im Verlauf, geht an den Anbieter des Modells und ist für jedes andere Tool erreichbar.
    .example = `"required": ["api_key"]`

quality-default-contradicts-text = Der Text nennt { $stated } als Standardwert von { $parameter } in `{ $tool }`, im Schema steht aber { $actual }.
    .remedy = Nenne den Standardwert nur im Schema, oder korrigiere die falsche Angabe.
    .title = { $count ->
        [one] { $count } Standardwert ist in Text und Schema verschieden
       *[other] { $count } Standardwerte sind in Text und Schema verschieden
    }
    .name = Text und Schema nennen verschiedene Standardwerte
    .why = Ein Modell, das dem Text glaubt, lässt den Parameter weg und bekommt einen anderen Wert als erwartet.
    .example = `"description": "Rows (default: 25)", "default": 10`

quality-range-contradicts-text = Der Text nennt { $stated } als Grenze von { $parameter } in `{ $tool }`, aber { $keyword } ist { $actual }.
    .remedy = Nenne die Grenze nur im Schema, oder korrigiere die falsche Angabe.
    .title = { $count ->
        [one] { $count } Grenze ist in Text und Schema verschieden
       *[other] { $count } Grenzen sind in Text und Schema verschieden
    }
    .name = Text und Schema nennen verschiedene Grenzen
    .why = Das Modell folgt dem Text. Der Aufruf scheitert dann an der Validierung oder fordert weniger an als möglich.
    .example = `"description": "At most 500", "maximum": 20`

quality-enum-contradicts-text = Der Text bietet { $value } für { $parameter } in `{ $tool }` an, aber das `enum` erlaubt diesen Wert nicht.
    .remedy = Nimm den Wert ins `enum` auf, oder schreib ihn im Text so wie dort.
    .title = { $count ->
        [one] { $count } Text bietet einen Wert an, den das Schema ablehnt
       *[other] { $count } Texte bieten einen Wert an, den das Schema ablehnt
    }
    .name = Text nennt einen Wert außerhalb des Enums
    .why = Das Modell nimmt den Wert aus dem Text, und der Aufruf scheitert an der Validierung.
    .example = `"description": "One of: day, weekly", "enum": ["day", "week"]`

quality-required-contradicts-text = Der Text nennt { $parameter } von `{ $tool }` { $required ->
        [true] optional, aber das Schema verlangt den Parameter.
       *[false] erforderlich, aber das Schema verlangt den Parameter nicht.
    }
    .remedy = { $required ->
        [true] Nimm ihn aus `required`, oder korrigiere den Text.
       *[false] Trag ihn in `required` ein, oder schreib, wann er nötig ist.
    }
    .title = { $count ->
        [one] Bei { $count } Parameter sind sich Text und Schema uneinig, ob er Pflicht ist
       *[other] Bei { $count } Parametern sind sich Text und Schema uneinig, ob sie Pflicht sind
    }
    .name = Hier Pflicht, dort optional
    .why = Das Modell lässt einen Parameter weg, den der Server braucht, oder erfindet einen Wert für einen, der fehlen dürfte.
    .example = `"description": "(Optional) The year"`, `"required": ["year"]`

quality-required-with-default = Der Text nennt für { $parameter } von `{ $tool }` einen Standardwert, aber das Schema verlangt den Parameter.
    .remedy = Nimm ihn aus `required`, wenn der Server einen Standardwert hat. Korrigiere sonst den Text.
    .title = { $count ->
        [one] { $count } Pflichtparameter nennt einen Standardwert
       *[other] { $count } Pflichtparameter nennen einen Standardwert
    }
    .name = Pflicht, aber mit Standardwert
    .why = Der Standardwert greift nie, und ein Modell, das sich darauf verlässt, scheitert an der Validierung.
    .example = `"description": "Days (default: 3)"`, `"required": ["days"]`

quality-unknown-argument = Die Beschreibung von `{ $tool }` erklärt das Argument { $argument }, das im Schema fehlt.
    .remedy = { $count ->
        [0] Ergänze es im Schema, das gar keine Parameter hat, oder nimm es aus dem Text.
       *[other] Korrigiere den Text, oder ergänze den Parameter. Das Schema hat { $parameters }.
    }
    .title = { $count ->
        [one] { $count } beschriebenes Argument gibt es nicht
       *[other] { $count } beschriebene Argumente gibt es nicht
    }
    .name = Beschriebenes Argument, das es nicht gibt
    .why = Das Modell schickt es mit, und der Server lehnt den Aufruf ab oder übergeht den Wert stillschweigend.
    .example = "Args: labels: …", obwohl das Argument jetzt `tags` heißt

quality-documented-context = Die Beschreibung von `{ $tool }` erklärt { $argument }. Das füllt aber das Framework; das Modell kann es nicht übergeben.
    .remedy = Nimm die Zeile aus dem Docstring.
    .title = { $count ->
        [one] { $count } Beschreibung erklärt den Kontext des Frameworks
       *[other] { $count } Beschreibungen erklären den Kontext des Frameworks
    }
    .name = Kontext-Argument in der Beschreibung
    .why = Die Zeile kostet Tokens, und das Modell versucht womöglich, das Argument zu übergeben.
    .example = "Args: ctx: The MCP context"

quality-json-in-string = { $parameter } von `{ $tool }` erwartet JSON in einem String.
    .remedy = Deklariere es als Objekt oder Array, mit seinen Feldern.
    .title = { $count ->
        [one] { $count } Parameter erwartet JSON als String
       *[other] { $count } Parameter erwarten JSON als String
    }
    .name = JSON als String übergeben
    .why = Das Modell muss jedes Anführungszeichen maskieren, und kein Client kann den Inhalt prüfen.
    .example = `"type": "string", "description": "JSON array of pallets"`

quality-keys-only-in-prose = Die Schlüssel { $keys } von { $parameter } in `{ $tool }` stehen nur im Text.
    .remedy = Deklariere sie unter `properties`.
    .title = { $count ->
        [one] { $count } Objekt nennt seine Schlüssel nur im Text
       *[other] { $count } Objekte nennen ihre Schlüssel nur im Text
    }
    .name = Schlüssel nur im Text
    .why = `properties` können Clients durchsetzen, einen Satz in der Beschreibung nicht.
    .example = `"type": "object", "description": "Has the keys x and y"`

quality-personal-path = Der Standardwert von { $parameter } in `{ $tool }` ist ein Pfad im Benutzerordner einer Person.
    .remedy = Lass den Standardwert aus dem Schema, und bestimme den Pfad erst beim Aufruf.
    .title = { $count ->
        [one] { $count } Standardwert ist ein Pfad in einem Benutzerordner
       *[other] { $count } Standardwerte sind Pfade in einem Benutzerordner
    }
    .name = Persönlicher Pfad als Standardwert
    .why = Er verrät dem Anbieter des Modells einen Benutzernamen und ist auf jedem Rechner anders.
    .example = `"default": "/Users/mkeller/notes"`

quality-stub-tool = Laut Beschreibung funktioniert `{ $tool }` noch nicht.
    .remedy = Lass es bis dahin aus `tools/list` weg.
    .title = { $tools ->
        [one] { $tools } Tool ist laut Beschreibung nicht implementiert
       *[other] { $tools } Tools sind laut Beschreibung nicht implementiert
    }
    .name = Nicht implementiertes Tool
    .why = Es kostet Tokens, und das Modell ruft es womöglich auf und gibt die Antwort als echt weiter.
    .example = "Returns the oxygen level (not implemented)."

quality-leftover-todo = Eine Beschreibung in `{ $tool }` enthält noch eine TODO-Notiz.
    .remedy = Erledige sie, oder verschiebe sie in einen Kommentar im Code.
    .title = { $count ->
        [one] { $count } Beschreibung enthält ein TODO
       *[other] { $count } Beschreibungen enthalten ein TODO
    }
    .name = TODO in einer Beschreibung
    .why = Das Modell liest die Notiz als Teil der Beschreibung, und was sie ankündigt, fehlt noch.
    .example = "Updates a ticket. TODO: document data"

quality-overlapping-tools = `{ $tool }` und { $other } scheinen dieselbe Aufgabe zu haben.
    .remedy = Behalte eines davon, oder schreib in beide Beschreibungen, wann das andere das richtige ist.
    .title = { $tools ->
        [one] { $tools } Tool scheint die Aufgabe eines anderen zu haben
       *[other] { $tools } Tools scheinen die Aufgabe eines anderen zu haben
    }
    .name = Zwei Tools für eine Aufgabe
    .why = Das Modell wählt zufällig eines, und beide kosten Tokens.
    .limit = Vergleicht Namen, die sich nur in einem Synonym oder einer Version unterscheiden. Tools mit ganz verschiedenen Namen werden nicht verglichen.
    .example = `search_tickets`, `find_tickets`

quality-in-the-schema = Im Schema
