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
    .why = Drei Wörter unterscheiden ein Tool selten von seinen Nachbarn.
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
    .remedy = Beginne beide mit dem, was sie unterscheidet, oder leg die Tools zusammen.
    .title = { $tools ->
        [one] { $tools } Beschreibung gleicht fast der eines anderen Tools
       *[other] { $tools } Beschreibungen gleichen fast denen anderer Tools
    }
    .name = Fast gleiche Beschreibungen
    .why = Wenn die wenigen abweichenden Wörter den Unterschied nicht benennen, wählt das Modell zufällig.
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
    .remedy = Gib ihm eine `description`, wenn der Name nicht schon alles sagt.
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
    .why = Auf ein `enum` können Clients das Modell festlegen, auf einen Satz nicht.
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
    .why = Das Modell übernimmt Namen von einem Aufruf in den nächsten.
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
    .example = `chart.axis.label.font.size`

quality-wide-schema = `{ $tool }` hat { $parameters } Parameter.
    .remedy = Behalte höchstens die { $most }, die ein Modell braucht, oder teile das Tool auf.
    .title = { $tools ->
        [one] { $tools } Tool hat sehr viele Parameter
       *[other] { $tools } Tools haben sehr viele Parameter
    }
    .name = Sehr breites Schema
    .why = Jeder Parameter kostet Tokens und verleitet das Modell, ihn ohne Not zu füllen.
    .example = Eine Suche mit sämtlichen Filtern der API dahinter
