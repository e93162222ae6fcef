clients-refused-by-sdk = `{ $field }` in { $owner } ist { $found }. Protokoll { $version } erlaubt das, für manche Clients muss es aber { $expected } sein.{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] Clients lehnen einen Wert ab, den das Protokoll erlaubt
       *[other] Clients lehnen { $count } Werte ab, die das Protokoll erlaubt
    }
    .name = Von einem SDK abgelehnt
    .why = Die meisten Hosts lesen die Liste mit einem offiziellen SDK. Im TypeScript-SDK 1.x genügt ein solcher Wert, damit kein Tool geladen wird.
    .example = `"properties": {"{"}"value": true{"}"}`

clients-schema-dialect = `{ $field }` in { $owner } ist { $found }. Der Dialekt des Schemas erlaubt das, aber manche Clients prüfen in einem anderen; dort muss es { $expected } sein.{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] Ein Wert ist nur in manchen Dialekten gültig
       *[other] { $count } Werte sind nur in manchen Dialekten gültig
    }
    .name = In anderem Schema-Dialekt ungültig
    .why = Anthropic prüft gegen 2020-12 und VS Code gegen draft-07, egal was in `$schema` steht.
    .example = `"$schema": "…draft-07…", "items": [{"{"}"type": "number"{"}"}, {"{"}"type": "number"{"}"}]`

clients-output-dialect = Das Ausgabeschema von { $owner } gibt den Dialekt `{ $dialect }` an.{ $impact }
    .remedy = Lass `$schema` im Ausgabeschema weg.
    .title = { $count ->
        [one] Ein Ausgabeschema gibt einen anderen Dialekt als 2020-12 an
       *[other] { $count } Ausgabeschemas geben einen anderen Dialekt als 2020-12 an
    }
    .name = Älterer Dialekt im Ausgabeschema
    .why = Laut Berichten von August und September 2026 scheitert in Claude Desktop jeder Aufruf eines solchen Tools; eine Korrektur ist nicht bekannt. Das TypeScript-SDK 1.x schreibt dieses `$schema` standardmäßig.
    .example = `"outputSchema": {"{"}"$schema": "http://json-schema.org/draft-07/schema#", …{"}"}`
    .typescript =
        // Mit Zod 4
        server.registerTool("get_total", {"{"}
          outputSchema: z.object({"{"} total: z.number() {"}"}).meta({"{"} $schema: undefined {"}"}),
        {"}"}, handler);

clients-array-without-items = In { $owner } fehlt `{ $field }`.{ $impact }
    .remedy = Gib an, was das Array enthält, etwa `"items": {"{"}"type": "string"{"}"}`.
    .title = { $count ->
        [one] Ein Array hat kein `items`
       *[other] { $count } Arrays haben kein `items`
    }
    .name = Array ohne `items`
    .why = Das ist gültiges JSON Schema, aber mehrere Clients lehnen jede Anfrage ab, solange das Tool aktiv ist.
    .example = `"beds": {"{"}"type": "array"{"}"}`

clients-no-properties = Das Eingabeschema von { $owner } hat keine `properties`.{ $impact }
    .remedy = Ergänze `"properties": {"{"}{"}"}`.
    .title = { $count ->
        [one] Ein Eingabeschema hat keine `properties`
       *[other] { $count } Eingabeschemas haben keine `properties`
    }
    .name = Keine `properties`
    .why = Das Protokoll erlaubt das für Tools ohne Parameter, aber OpenAI lehnt die ganze Anfrage ab.
    .example = `"inputSchema": {"{"}"type": "object"{"}"}`

clients-root-combinator = Das Eingabeschema von { $owner } hat `{ $key }` an der Wurzel.{ $impact }
    .remedy = Führe alle Parameter unter `properties` auf, erkläre die Regel in der Beschreibung und prüfe sie im Server.
    .title = { $count ->
        [one] Ein Schema hat `oneOf`, `anyOf` oder Ähnliches an der Wurzel
       *[other] Schemas haben { $count }-mal `oneOf`, `anyOf` oder Ähnliches an der Wurzel
    }
    .name = Kombinator an der Wurzel
    .why = Modell-APIs nehmen dort nur ein schlichtes Objekt. Innerhalb eines Parameters sind Zweige kein Problem.
    .example = `{"{"}"type": "object", "oneOf": [{"{"}"required": ["link"]{"}"}, {"{"}"required": ["raw"]{"}"}]{"}"}`

clients-parameter-name = Der Name des Parameters `{ $key }` in { $owner } besteht nicht aus 1 bis { $limit } ASCII-Buchstaben, Ziffern, `_`, `.` oder `-`.{ $impact }
    .remedy = Benenne ihn um und übersetze den Namen im Server zurück.
    .title = { $count ->
        [one] Ein Parametername wird abgelehnt
       *[other] { $count } Parameternamen werden abgelehnt
    }
    .name = Abgelehnter Parametername
    .why = Anthropic prüft die Namen der Parameter auf oberster Ebene gegen ein Muster.
    .example = `"properties": {"{"}"$top": {"{"}"type": "integer"{"}"}{"}"}`

clients-name-characters = Der Name { $owner } ist leer oder enthält ein Zeichen, das manche Clients ablehnen.{ $impact }
    .remedy = Beginne mit einem Buchstaben und verwende nur ASCII-Buchstaben, Ziffern, `_` und `-`.
    .title = { $count ->
        [one] Ein Name enthält ein Zeichen, das Clients ablehnen
       *[other] { $count } Namen enthalten Zeichen, die Clients ablehnen
    }
    .name = Nicht portabler Name
    .why = Das Protokoll erlaubt mehr als die Modell-APIs: Anthropic und OpenAI lehnen Punkte ab, Gemini eine Ziffer am Anfang.
    .example = `"name": "garden.beds.list"`

clients-name-length = Der Name { $owner } hat { $length } Zeichen; { $named ->
        [true] mit dem Servernamen `{ $server }` liegt die Grenze bei { $limit }.
       *[false] die Grenze liegt bei höchstens { $limit }, egal wie der Server heißt.
    }{ $impact }
    .remedy = Bleib bei höchstens 40 Zeichen, denn Clients stellen den Servernamen voran.
    .title = { $count ->
        [one] Ein Name ist für manche Clients zu lang
       *[other] { $count } Namen sind für manche Clients zu lang
    }
    .name = Name zu lang für einen Client
    .why = Clients stellen dem Tool-Namen den Servernamen voran und begrenzen beide zusammen.
    .example = `"name": "list_orders_by_region_and_fiscal_quarter_with_totals_per_team"`
    .limit = Gemeldet ab 59 Zeichen, bei einem Servernamen mit mehr als einem Zeichen früher.

clients-name-collision = Der Name { $owner } gleicht dem eines früheren Tools, entweder von vornherein oder nachdem ein Client Zeichen ersetzt und ihn gekürzt hat.{ $impact }
    .remedy = Wähle Namen, die sich schon am Anfang unterscheiden, und nicht nur in Satzzeichen.
    .title = { $count ->
        [one] Zwei Tools heißen in manchen Clients gleich
       *[other] { $count } Tools heißen in manchen Clients wie ein anderes
    }
    .name = Namen, die im Client kollidieren
    .why = Clients ersetzen ungewöhnliche Zeichen und kürzen lange Namen. Von zwei gleichen Namen ist nur einer aufrufbar, und Modell-APIs lehnen die Anfrage ab.
    .example = `[{"{"}"name": "files.read", …{"}"}, {"{"}"name": "files_read", …{"}"}]`

clients-description-cut = Die Beschreibung von { $owner } hat { $length } Zeichen und liegt über der Grenze von { $limit }.{ $impact }
    .remedy = Kürze den Text und stell das Wichtigste an den Anfang.
    .title = { $count ->
        [one] Eine Beschreibung wird abgeschnitten
       *[other] { $count } Beschreibungen werden abgeschnitten
    }
    .name = Beschreibung wird abgeschnitten
    .why = Das Modell liest den Rest nie, und niemand erfährt davon.
    .example = Eine Beschreibung mit 20.000 Zeichen.
    .limit = Gemeldet bei mehr als 16.384 Zeichen, für ein immer geladenes Tool bei mehr als 4.096.

clients-too-many-tools = Die Liste hat { $number } Tools und liegt über der Grenze von { $limit }.{ $impact }
    .remedy = Teile den Server auf oder mach Gruppen von Tools einzeln zuschaltbar.
    .title = Die Liste hat mehr Tools, als manche Clients annehmen
    .name = Zu viele Tools für einen Client
    .why = Die Grenze gilt für die ganze Anfrage; die Tools anderer Server zählen also mit.
    .example = Eine Liste mit 129 Tools.
    .limit = Gemeldet bei mehr als 100 Tools.

clients-pattern-dialect = { $trigger } (`{ $field }` in { $owner }).{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] Ein `pattern` ist nicht portabel
       *[other] { $count } Patterns sind nicht portabel
    }
    .name = Nicht portables Pattern
    .why = Jeder Client kompiliert `pattern` mit seiner eigenen Engine. Anker, einfache Gruppen und Klassen verstehen alle. `z.email()` in Zod 4 erzeugt einen Lookahead, den OpenAI ablehnen kann.
    .example = `"pattern": "^(?!-)[a-z-]+$"`
    .limit = Die Syntax eines Patterns über 4.096 Bytes wird nicht geprüft.

clients-enum-value = { $trigger } (`{ $field }` in { $owner }).{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] Ein `enum` hat einen doppelten oder leeren Wert
       *[other] { $count } `enum`-Werte sind doppelt oder leer
    }
    .name = Doppelter oder leerer `enum`-Wert
    .why = JSON Schema 2020-12 erlaubt beides, aber VS Code verwirft ein Tool wegen eines doppelten Werts, und Gemini lehnt die Anfrage wegen eines leeren ab.
    .example = `"enum": ["", "green", "ripe"]`

clients-ref-parameter = Ein Objekt-Parameter von { $owner } hat nur einen Verweis (`{ $field }`) und keinen `type`.{ $impact }
    .remedy = { client-remedy.ReferenceOnlyParameter }
    .title = { $count ->
        [one] Ein Objekt-Parameter ist nur als `$ref` angegeben
       *[other] { $count } Objekt-Parameter sind nur als `$ref` angegeben
    }
    .name = Parameter nur als `$ref`
    .why = Laut einem Bericht sendet Claude Desktop ein solches Argument als JSON-String, den der Server dann ablehnt. Pydantic macht das bei Parametern, deren Typ ein Pydantic-Modell ist.
    .example = `"berth": {"{"}"$ref": "#/$defs/Berth"{"}"}`

clients-large-schema = Das Eingabeschema von { $owner } hat so, wie Codex es sendet, { $bytes } Bytes und liegt über der Grenze von { $limit }.{ $impact }
    .remedy = { client-remedy.SchemaBytes }
    .title = { $count ->
        [one] Ein Schema ist so groß, dass das Modell seine Beschreibungen nicht erhält
       *[other] { $count } Schemas sind so groß, dass das Modell ihre Beschreibungen nicht erhält
    }
    .name = Schema zu groß für Codex
    .why = Codex entfernt aus einem solchen Schema stillschweigend jede Beschreibung. Ist es dann noch zu groß, entfallen auch Definitionen, tiefe Verschachtelungen und Zweige.
    .example = Ein Tool mit 40 Parametern, jeder mit 100 Zeichen beschrieben.
    .limit = Gemeldet bei mehr als 5.000 Bytes kompaktem JSON, ohne die Schlüsselwörter und ungenutzten Definitionen, die Codex weglässt.

clients-empty-description = Die Beschreibung von { $owner } ist der leere String.{ $impact }
    .remedy = { client-remedy.EmptyDescription }
    .title = { $count ->
        [one] Eine Beschreibung ist der leere String
       *[other] { $count } Beschreibungen sind der leere String
    }
    .name = Leere Beschreibung
    .why = Amazon Bedrock lehnt jede Anfrage mit einem solchen Tool ab. Das Python-SDK sendet ihn für eine Funktion ohne Docstring.
    .example = `"description": ""`

clients-several-pages = Der Server sendet seine Tools auf mehreren Seiten.{ $impact }
    .remedy = { client-remedy.SeveralPages }
    .title = Die Liste hat mehrere Seiten
    .name = Liste auf mehreren Seiten
    .why = Gemini CLI fragt keine weiteren Seiten ab und meldet nicht, dass Tools fehlen.
    .example = `{"{"}"tools": […], "nextCursor": "2"{"}"}`

clients-partly-supported = { $trigger } (`{ $field }` in { $owner }).{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] Ein Client ignoriert einen Teil einer Definition oder kann ihn nicht nutzen
       *[other] Clients ignorieren { $count } Teile der Definitionen oder können sie nicht nutzen
    }
    .name = Nur teilweise unterstützt
    .why = Das Tool wird geladen, aber das Modell sieht weniger, als du geschrieben hast, oder es scheitert in manchen Umgebungen.
    .example = `{"{"}"type": "object", "properties": {"{"}…{"}"}, "if": {"{"}…{"}"}, "then": {"{"}…{"}"}{"}"}`

clients-former-limit = { $trigger } (`{ $field }` in { $owner }).{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] Ein Wert überfordert ältere oder seltenere Clients
       *[other] { $count } Werte überfordern ältere oder seltenere Clients
    }
    .name = Grenze älterer oder seltenerer Clients
    .why = Aktuelle Versionen der verbreiteten Clients nehmen das an, aber nicht alle nutzen diese.
    .example = Eine Beschreibung mit 3.000 Zeichen.

client-anthropic-api = Die Messages API; Name und Eingabeschema werden unverändert weitergereicht, `strict` ist aus.
    .basis = Herstellerdokumentation und öffentliche Fehlerberichte. Der Dienst wurde nicht aufgerufen.

client-claude-code = Der Kommandozeilen-Client mit Standardeinstellungen.

client-codex = Der Kommandozeilen-Client. Beurteilt wird nur, was er dem Modell sendet, nicht seine Aufrufe.

client-copilot-cli = Mit eigenem Modellanbieter, dessen Grenzen hinzukommen. Beurteilt wird nur, was er dem Modell sendet.

client-gemini-cli = Beurteilt wird nur, was er dem Modell sendet, nicht seine Aufrufe. Er sendet echtes JSON Schema; die Schemagrenzen der Gemini API gelten also nicht.

client-bedrock-api = Die Converse API; Tools werden unverändert weitergereicht. Die Grenzen des gewählten Modells kommen hinzu.
    .basis = Das API-Modell des Dienstes und öffentliche Fehlerberichte. Der Dienst wurde nicht aufgerufen.

client-other-hosts = Antigravity, Windsurf, llama.cpp, die API von DeepSeek und Hosts, die Argumente in JavaScript prüfen. Von jedem sind nur ein, zwei Grenzen bekannt.
    .basis = Öffentliche Fehlerberichte. Keiner davon wurde ausgeführt.

client-claude-desktop = Die Desktop-App. Beurteilt wird nur ihr Umgang mit Ausgabeschemas und mit `$ref`.
    .basis = Öffentliche Fehlerberichte von Juli bis September 2026. Die App wurde nicht ausgeführt, und eine spätere Korrektur ist nicht bekannt.

client-openai-api = Function Tools in Chat Completions, unverändert weitergereicht, `strict` ist aus.
    .basis = Herstellerdokumentation und öffentliche Fehlerberichte. Der Dienst wurde nicht aufgerufen.

client-openai-strict = Die OpenAI API mit `strict: true`.
    .basis = Herstellerdokumentation und öffentliche Fehlerberichte. Der Dienst wurde nicht aufgerufen.

client-gemini-api = Das Schema wird unverändert in `parameters` weitergereicht, nicht in `parametersJsonSchema`.
    .basis = Herstellerdokumentation und öffentliche Fehlerberichte. Der Dienst wurde nicht aufgerufen.

client-vscode = Copilot Chat im Agent-Modus. Die Grenzen des gewählten Modells können hinzukommen.
    .basis = Quelltext und öffentliche Fehlerberichte. Der Client wurde nicht ausgeführt.

client-cursor = Der Editor und sein Kommandozeilen-Client.
    .basis = Nur öffentliche Fehlerberichte, denn der Quelltext ist nicht offen. Das sind hier die schwächsten Belege.

client-ts-sdk-v1 = Die offizielle Client-Bibliothek, auf der viele Hosts aufbauen.

client-ts-sdk-v2 = Die offizielle Client-Bibliothek, eingestellt auf Protokoll 2026-07-28, wo der Server es spricht.

client-python-sdk = Die offizielle Client-Bibliothek in Version 2.

client-measured = Version { $version } lief gegen einen Testserver. Ein echtes Modell wurde nicht aufgerufen.

# The title of a row of findings, with the clients.
client-title =
    .troubled = { $title } ({ $clients })
    .stopped = { $title }: Jede Anfrage scheitert bei { $clients }

# Appends one sentence to those in $before.
client-impact = { $before } { $effect } ({ $clients }).

client-error-label = Meldung bei { $clients }

client-evidence = Belege: { $sources }

client-source =
    .documentation = Herstellerdokumentation
    .code = Quelltext
    .test = ein Lauf des echten Clients

client-effect =
    .Request = Jede Anfrage schlägt fehl
    .List = Kein Tool des Servers wird geladen
    .Drop = Das Tool wird verworfen
    .Calls = Jeder Aufruf des Tools schlägt fehl
    .Cut = Der Text wird abgeschnitten
    .Rewrite = Das Schema wird umgeschrieben
    .Rename = Der Name wird geändert
    .LaterPages = Die Tools nach der ersten Seite fehlen
    .Stringify = Das Argument kommt als String an, und der Aufruf schlägt fehl
    .Flatten = Das Modell erhält keine Parameterbeschreibungen, und verschachtelte Teile werden geleert
    .Undescribe = Das Modell erhält keine Parameterbeschreibungen
    .Remove = Das Schlüsselwort erreicht das Modell nicht

# The same at medium confidence.
client-effect-expected =
    .Request = Jede Anfrage schlägt voraussichtlich fehl
    .List = Die Tools des Servers werden voraussichtlich nicht geladen
    .Drop = Das Tool wird voraussichtlich verworfen
    .Calls = Jeder Aufruf des Tools schlägt voraussichtlich fehl
    .Cut = Der Text wird voraussichtlich abgeschnitten
    .Rewrite = Das Schema wird voraussichtlich umgeschrieben
    .Rename = Der Name wird voraussichtlich geändert
    .Stringify = Das Argument kommt voraussichtlich als String an, woran der Aufruf scheitert

client-effect-short =
    .Request = Anfrage scheitert
    .List = kein Tool lädt
    .Drop = verworfen
    .Calls = Aufrufe scheitern
    .Cut = gekürzt
    .Rewrite = umgeschrieben
    .Rename = umbenannt
    .maybe = teils: { $effect }
    .LaterPages = fehlt
    .Stringify = als String gesendet
    .Flatten = Struktur verloren
    .Undescribe = Beschreibungen verloren
    .Remove = Schlüsselwort entfernt

client-condition =
    .OlderVersion = { $effect }, allerdings nur in älteren Versionen
    .OlderOrAzure = { $effect }, wo noch ältere Grenzen gelten, womöglich bei Azure
    .Gpt4Model = { $effect }, wenn ein GPT-4-Modell gewählt ist
    .ClaudeModel = { $effect }, wenn ein Claude-Modell gewählt ist
    .GeminiModel = { $effect }, wenn ein Gemini-Modell gewählt ist
    .LoadedUpfront = { $effect }, und zwar für die Tool-Suche und wenn Tools gleich zu Beginn geladen werden
    .NotGrouped = { $effect }, sofern die Tools nicht gruppiert werden
    .HandshakeEra = { $effect }, falls der Server ein Protokoll vor 2026-07-28 spricht
    .ModernEra = { $effect }, falls der Server Protokoll 2026-07-28 spricht
    .SomeModels = { $effect }, allerdings nur mit manchen Modellen
    .SomeBuilds = { $effect }, allerdings nur in manchen Builds
    .FieldInResult = { $effect }, wenn das Ergebnis dieses Feld enthält
    .ValidatingInJavaScript = { $effect }, wenn der Host Argumente in JavaScript prüft

# What sets a limit off. Each may use $limit, $parts, $allowed and $found.
client-trigger =
    .ToolCount = Die Liste hat mehr als { $limit } Tools
    .InstructionsLength = Die Instructions haben mehr als { $limit } Zeichen
    .DescriptionLength = Eine Beschreibung hat mehr als { $limit } Zeichen
    .UpfrontDescriptionLength = Ein zu Beginn geladenes Tool hat eine Beschreibung mit mehr als { $limit } Zeichen
    .NameCharacters = Ein Name ist leer oder enthält andere Zeichen als ASCII-Buchstaben, Ziffern und `{ $allowed }`
    .NameStart = Ein Name beginnt weder mit einem Buchstaben noch mit `{ $allowed }`
    .NameLength = Ein Name hat mehr als { $limit } Zeichen
    .FullNameLength = Ein Name ist länger als die { $limit } Zeichen, die nach dem Servernamen übrig bleiben
    .NameCollision = Zwei Namen werden gleich, wenn der Client sie umschreibt
    .DuplicateName = Zwei Tools haben denselben Namen
    .TaskRequired = Ein Tool lässt sich nur als Task aufrufen
    .OutputWillNotCompile = Ein Ausgabeschema lässt sich nicht kompilieren
    .OutputDraft07 = Ein Ausgabeschema gibt draft-07 an
    .NoInputSchema = Ein Tool hat kein Eingabeschema
    .RootNotObject = Die Wurzel eines Eingabeschemas ist kein Objekt
    .RootWithoutProperties = Ein Eingabeschema hat keine `properties`
    .RootKeyword = Die Wurzel eines Eingabeschemas enthält { $found }
    .ParameterName = Ein Parametername besteht nicht aus 1 bis { $limit } ASCII-Buchstaben, Ziffern oder `{ $allowed }`
    .Invalid2020 = Ein Eingabeschema ist in 2020-12 ungültig
    .Foreign2020 = Ein Eingabeschema eines anderen Dialekts ist in 2020-12 ungültig
    .InvalidDraft07 = Ein Eingabeschema ist in draft-07 ungültig
    .Malformed = Ein Eingabeschema ist kein gültiges JSON Schema
    .Tuple = `items` ist eine Liste
    .ArrayWithoutItems = Ein Array hat kein `items`
    .PlainArrayWithoutItems = Ein Array hat kein `items`
    .InnerDescriptionLength = Eine Beschreibung im Schema hat mehr als { $limit } Zeichen
    .Keyword = Ein Schema verwendet { $found }
    .Format = Ein Schema verwendet `format` mit { $found }
    .OpenObject = Einem Objekt fehlt `additionalProperties: false`
    .OptionalProperty = Eine Property steht nicht in `required`
    .Depth = Objekte sind tiefer als { $limit } Ebenen verschachtelt
    .PropertyCount = Ein Schema hat mehr als { $limit } Properties
    .EnumValueCount = Ein Schema hat mehr als { $limit } `enum`-Werte
    .SchemaCharacters = Namen und Werte eines Schemas haben mehr als { $limit } Zeichen
    .LargeEnumCharacters = Ein `enum` hat mehr als { $parts } Werte und { $limit } Zeichen
    .CoreKeyword = Ein Schema verwendet { $found }
    .TypeList = `type` ist eine Liste
    .UnknownType = `type` nennt keinen JSON-Typ
    .NonStringEnum = Ein `enum` enthält Werte, die keine Strings sind
    .UndefinedRequired = `required` nennt eine Property, die nicht definiert ist
    .MembersOnNonObject = `properties` oder `required` steht an etwas, das nicht als Objekt typisiert ist
    .SeveralPages = Die Liste hat mehrere Seiten
    .EmptyDescription = Eine Beschreibung ist der leere String
    .EmptyName = Ein Name ist leer
    .WrongHandshake = Im Handshake fehlt ein Pflichtfeld, oder eines hat den falschen Typ
    .ToolsUndeclared = `capabilities` nennt `tools` nicht
    .WrongResult = `instructions`, `nextCursor` oder `_meta` des Ergebnisses hat den falschen Typ
    .NullResult = `instructions` oder `_meta` des Ergebnisses ist null
    .NoCacheField = Dem Ergebnis fehlt ein gültiges `resultType`, `ttlMs` oder `cacheScope`
    .WrongTtl = `ttlMs` ist keine ganze Zahl ab 0
    .WrongCacheScope = `cacheScope` ist weder `"public"` noch `"private"`
    .NotATool = Ein Eintrag der Liste ist kein Objekt
    .WrongField = Ein Feld eines Tools fehlt oder hat den falschen Typ
    .NullField = Ein optionales Feld ist null
    .LooseHint = Ein Hint ist ein String oder eine Zahl
    .WrongExecution = `execution` oder sein `taskSupport` hat einen unbekannten Wert
    .NullExecution = `execution` oder sein `taskSupport` ist null
    .WrongInputMembers = `properties` oder `required` eines Eingabeschemas hat den falschen Typ
    .WrongOutputMembers = `properties` oder `required` eines Ausgabeschemas hat den falschen Typ
    .NullInputMembers = `properties` oder `required` eines Eingabeschemas ist null
    .NullOutputMembers = `properties` oder `required` eines Ausgabeschemas ist null
    .BooleanProperty = Eine Property hat `true` oder `false` als Schema
    .ScalarProperty = Eine Property hat einen String, eine Zahl oder null als Schema
    .ListProperty = Eine Property hat eine Liste als Schema
    .WrongDialectType = `$schema` ist kein String
    .WrongHeader = Ein `x-mcp-header` ist ungültig
    .OutputRootNotObject = Die Wurzel eines Ausgabeschemas ist kein Objekt
    .OutputFailsIn2020 = Ein Ausgabeschema lässt sich nicht als 2020-12 kompilieren
    .OutputFailsInOwn2020 = Ein Ausgabeschema lässt sich nicht als 2020-12 kompilieren
    .OutputInvalid = Ein Ausgabeschema ist kein gültiges JSON Schema
    .OutputDanglingRef = Ein `$ref` in einem Ausgabeschema hat kein Ziel
    .OutputPatternNotPython = Ein `pattern` in einem Ausgabeschema enthält `\p{"{"}…{"}"}` oder eine benannte Gruppe, die Python nicht kompilieren kann
    .OutputOlderDialect = Ein Ausgabeschema gibt draft-06 oder 2019-09 an
    .OutputRareDialect = Ein Ausgabeschema gibt draft-04 oder einen unbekannten Dialekt an
    .ReferenceOnlyParameter = Ein Objekt-Parameter hat `$ref` und keinen `type`
    .InvalidOwn2020 = Ein Eingabeschema ist kein gültiges JSON Schema
    .EnumOnNonString = Einem `enum` fehlt `"type": "string"`
    .EmptyEnumValue = Ein `enum` enthält den leeren String
    .RepeatedEnumValue = Ein `enum` enthält einen Wert doppelt
    .Lookaround = Ein `pattern` enthält einen Lookahead oder Lookbehind
    .UnicodeProperty = Ein `pattern` enthält eine Unicode-Eigenschaft wie `\p{"{"}L{"}"}`
    .BareBracket = Ein `pattern` enthält in einer Klasse ein unmaskiertes `[`
    .UnanchoredPattern = Ein `pattern` steht nicht zwischen `^` und `$`
    .PatternNotJavaScript = JavaScript kann ein `pattern` mit dem Flag `u` nicht kompilieren
    .UpperBound = `maxLength` oder `maxItems` liegt über { $limit }
    .Irreducible = Ein grundlegendes Schlüsselwort wie `items`, `properties` oder `required` hat eine Form, die der Client nicht lesen kann
    .SchemaBytes = Ein Eingabeschema hat mehr als { $limit } Bytes
    .BareSchemaBytes = Ein Eingabeschema hat auch ohne Beschreibungen mehr als { $limit } Bytes

# A portable way to write it.
client-remedy =
    .ToolCount = Teile den Server auf oder mach Gruppen von Tools einzeln zuschaltbar.
    .InstructionsLength = Kürze den Text und stell das Wichtigste an den Anfang.
    .DescriptionLength = Kürze den Text und stell das Wichtigste an den Anfang.
    .UpfrontDescriptionLength = Kürze den Text und stell das Wichtigste an den Anfang.
    .NameCharacters = Beginne mit einem Buchstaben und verwende nur ASCII-Buchstaben, Ziffern, `_` und `-`.
    .NameStart = Beginne mit einem Buchstaben und verwende nur ASCII-Buchstaben, Ziffern, `_` und `-`.
    .NameLength = Bleib bei höchstens 40 Zeichen, denn Clients stellen den Servernamen voran.
    .FullNameLength = Bleib bei höchstens 40 Zeichen, denn Clients stellen den Servernamen voran.
    .NameCollision = Wähle Namen, die sich schon am Anfang unterscheiden, und nicht nur in Satzzeichen.
    .DuplicateName = Gib jedem Tool einen eigenen Namen.
    .TaskRequired = Setze `taskSupport` auf `"optional"`, wenn es auch direkt antworten kann.
    .OutputWillNotCompile = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .OutputDraft07 = Lass `$schema` im Ausgabeschema weg.
    .NoInputSchema = Schreib `"type": "object"` und `properties` an die Wurzel.
    .RootNotObject = Schreib `"type": "object"` und `properties` an die Wurzel.
    .RootWithoutProperties = Ergänze `"properties": {"{"}{"}"}`.
    .RootKeyword = Führe alle Parameter unter `properties` auf, erkläre die Regel in der Beschreibung und prüfe sie im Server.
    .ParameterName = Benenne ihn um und übersetze den Namen im Server zurück.
    .Invalid2020 = Korrigiere den Wert und verwende Formen, die draft-07 und 2020-12 gemeinsam haben.
    .Foreign2020 = Verwende Formen, die draft-07 und 2020-12 gemeinsam haben.
    .InvalidDraft07 = Verwende Formen, die draft-07 und 2020-12 gemeinsam haben.
    .Malformed = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .Tuple = { spec-remedy.tuple }
    .ArrayWithoutItems = Gib an, was das Array enthält, etwa `"items": {"{"}"type": "string"{"}"}`.
    .PlainArrayWithoutItems = Gib an, was das Array enthält, etwa `"items": {"{"}"type": "string"{"}"}`.
    .InnerDescriptionLength = Kürze den Text und stell das Wichtigste an den Anfang.
    .Keyword = Nenne die Einschränkung in der Beschreibung und prüfe sie im Server.
    .Format = Entferne `format` und nenne das Format in der Beschreibung.
    .OpenObject = Setze `additionalProperties: false` an jedem Objekt und schreib freie Maps als Array aus Schlüssel und Wert.
    .OptionalProperty = Mach jede Property zur Pflicht und erlaube bei den optionalen null.
    .Depth = Verschachtele die Parameter weniger tief.
    .PropertyCount = Teile das Tool auf oder nimm den Wert als String entgegen und prüfe ihn im Server.
    .EnumValueCount = Teile das Tool auf oder nimm den Wert als String entgegen und prüfe ihn im Server.
    .SchemaCharacters = Teile das Tool auf oder nimm den Wert als String entgegen und prüfe ihn im Server.
    .LargeEnumCharacters = Teile das Tool auf oder nimm den Wert als String entgegen und prüfe ihn im Server.
    .CoreKeyword = Sende das Schema in `parametersJsonSchema`, oder löse Verweise auf und entferne diese Schlüsselwörter.
    .TypeList = Nimm einen einzigen Typ oder `anyOf`.
    .UnknownType = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .NonStringEnum = Nimm Strings oder einen Bereich mit `minimum` und `maximum`.
    .UndefinedRequired = Definiere die Property oder entferne den Namen.
    .MembersOnNonObject = Ergänze `"type": "object"` oder entferne die Angabe.
    .SeveralPages = Sende alle Tools auf einer Seite.
    .EmptyDescription = Beschreibe das Tool. Gib der Funktion in Python einen Docstring.
    .EmptyName = { client-remedy.DuplicateName }
    .WrongHandshake = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .ToolsUndeclared = { spec-tools-undeclared.remedy }
    .WrongResult = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .NullResult = Lass das Feld weg.
    .NoCacheField = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .WrongTtl = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .WrongCacheScope = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .NotATool = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .WrongField = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .NullField = Lass das Feld weg.
    .LooseHint = Schreib `true` oder `false`, ohne Anführungszeichen.
    .WrongExecution = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .NullExecution = Lass das Feld weg.
    .WrongInputMembers = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .WrongOutputMembers = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .NullInputMembers = Lass das Feld weg.
    .NullOutputMembers = Lass das Feld weg.
    .BooleanProperty = { spec-remedy.schema }
    .ScalarProperty = { spec-remedy.schema }
    .ListProperty = { spec-remedy.schema }
    .WrongDialectType = Lass das Feld weg.
    .WrongHeader = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .OutputRootNotObject = { spec-remedy.wrap }
    .OutputFailsIn2020 = { client-remedy.OutputWillNotCompile }
    .OutputFailsInOwn2020 = { client-remedy.OutputWillNotCompile }
    .OutputInvalid = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .OutputDanglingRef = { spec-dangling-ref.remedy }
    .OutputPatternNotPython = Verwende einfache Gruppen und Zeichenbereiche.
    .OutputOlderDialect = { client-remedy.OutputDraft07 }
    .OutputRareDialect = { client-remedy.OutputDraft07 }
    .ReferenceOnlyParameter = Setze die Definition direkt ein oder ergänze `"type": "object"` neben `$ref`.
    .InvalidOwn2020 = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .EnumOnNonString = Ergänze den Typ. Verschiebe bei einem Array das `enum` nach `items`.
    .EmptyEnumValue = Entferne ihn und mach den Parameter optional.
    .RepeatedEnumValue = Entferne die Wiederholung.
    .Lookaround = Vereinfache das Pattern und prüfe den Rest im Server.
    .UnicodeProperty = { client-remedy.Lookaround }
    .BareBracket = Schreib `\[`.
    .UnanchoredPattern = Verankere es an beiden Enden; sonst passt es auch auf jeden längeren Text.
    .PatternNotJavaScript = Maskiere nur Zeichen, die in Patterns eine Bedeutung haben, und verwende weder `(?P<name>…)` noch Inline-Flags.
    .UpperBound = { client-remedy.Keyword }
    .Irreducible = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .SchemaBytes = Kürze die Beschreibungen der Parameter, verschiebe gemeinsame Hinweise in die Beschreibung des Tools oder teile das Tool auf.
    .BareSchemaBytes = Teile das Tool auf oder verschachtele seine Parameter weniger.

client-verdict =
    .ok = Nichts gefunden
    .warns = Läuft mit Einschränkungen
    .breaks = Scheitert
    .expected = Scheitert voraussichtlich
    .converts = Umwandlung nötig
    .older = Läuft meistens
    .routine = Läuft, mit Änderungen

client-server-name =
    .User = Die Namensgrenzen rechnen mit dem Servernamen, den du eingegeben hast: `{ $name }`.
    .Paste = Die Namensgrenzen rechnen mit dem Servernamen aus der Eingabe: `{ $name }`. Wer den Server einbindet, kann ihn anders nennen.
    .Unknown = Der Servername ist unbekannt; ein Tool-Name wird deshalb nur gemeldet, wenn er mit jedem Servernamen zu lang ist.

directory-anthropic = Connector-Verzeichnis von Anthropic
    .evidence = Anthropics Prüfkriterien für Connectors und die Software Directory Policy.

directory-openai = App-Prüfung von OpenAI
    .evidence = Rückmeldungen aus der Prüfung, zitiert in Teamwork/mcp#420 und im Forum von OpenAI.

directory-criterion =
    .Title = Jedes Tool hat einen `title`, direkt oder in `annotations`.
    .ReadOnlyOrDestructive = Jedes Tool setzt `readOnlyHint: true` oder gibt `destructiveHint` an.
    .ChangesAreDestructive = Ein Tool, das nur liest, ist als nur lesend markiert; eines, das ändert oder löscht, als destruktiv.
    .ShortName = Kein Name hat mehr als { $limit } Zeichen.
    .ReadsOrWrites = Kein Tool liest und schreibt zugleich, etwa über einen Parameter für die HTTP-Methode.
    .QueryNamesApi = Ein Tool für freie Abfragen nennt oder verlinkt seine API.
    .NoSteering = Keine Beschreibung steuert andere Tools, lädt fremde Anweisungen nach oder versteckt Text.
    .DescriptionsAreTrue = Die Beschreibungen entsprechen dem, was die Tools tun.
    .ThreeHints = Jedes Tool, auch ein nur lesendes, gibt `readOnlyHint`, `destructiveHint` und `openWorldHint` an.
    .HintsAreTrue = Die Hints entsprechen dem, was die Tools tun, soweit die Namen es erkennen lassen.
    .HintsAreJustified = Das Einreichungsformular begründet jeden Hint.

directory-status =
    .Met = Nichts gefunden
    .Unmet = { $count ->
        [one] 1 Tool erfüllt das nicht
       *[other] { $count } Tools erfüllen das nicht
    }
    .Review = { $count ->
        [one] 1 Tool zu prüfen
       *[other] { $count } Tools zu prüfen
    }
    .Unknown = Aus der Eingabe nicht erkennbar

client-conversion-note = Das braucht fast jeder Katalog: Der Strict Mode von OpenAI verlangt `additionalProperties: false`, Gemini lehnt es ab. Kein Schema mit Parametern passt also zu beiden. Meist wandeln Adapter die Schemas um. Tu es nur selbst, wenn du sie direkt weiterreichst.

# The verdict, where each warning concerns one client alone and the user has ticked none.
client-headline = { $verdict } Jede betrifft nur einen Client.

# Beside the verdict, among what was not checked.
client-only-ticked = { $count ->
        [0] Kein Client ist angehakt, also gibt es keine Befunde zu Clients.
       *[other] Befunde zu Clients betreffen nur { $clients }.
    }
