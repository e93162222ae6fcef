clients-refused-by-sdk = `{ $field }` in { $owner } ist { $found }. Protokoll { $version } erlaubt das, für das TypeScript-SDK 1.x muss es aber { $expected } sein.{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] Das TypeScript-SDK lehnt die Liste wegen eines Werts ab
       *[other] Das TypeScript-SDK lehnt die Liste wegen { $count } Werten ab
    }
    .name = Vom TypeScript-SDK abgelehnt
    .why = Viele Hosts lesen die Liste mit diesem SDK, und ein einziger solcher Wert kostet alle Tools.
    .example = `"properties": {"{"}"value": true{"}"}`

clients-schema-dialect = `{ $field }` in { $owner } ist { $found }. Der Dialekt des Schemas erlaubt das, aber manche Clients prüfen in einem anderen; dort muss es { $expected } sein.{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] Ein Wert ist nur in manchen Dialekten gültig
       *[other] { $count } Werte sind nur in manchen Dialekten gültig
    }
    .name = Form eines anderen Dialekts
    .why = Anthropic prüft gegen 2020-12 und VS Code gegen draft-07, egal was in `$schema` steht.
    .example = `"$schema": "…draft-07…", "items": [{"{"}"type": "number"{"}"}, {"{"}"type": "number"{"}"}]`

clients-output-dialect = Das Ausgabeschema von { $owner } gibt draft-07 an.{ $impact }
    .remedy = Lass `$schema` im Ausgabeschema weg.
    .title = { $count ->
        [one] Ein Ausgabeschema gibt draft-07 an
       *[other] { $count } Ausgabeschemas geben draft-07 an
    }
    .name = Ausgabeschema in draft-07
    .why = Laut Berichten von August und September 2026 scheitert in Claude Desktop jeder Aufruf eines solchen Tools; eine Korrektur ist nicht bekannt. Das TypeScript-SDK 1.x schreibt diese Angabe von sich aus.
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
        [one] Ein Kombinator steht an der Wurzel eines Schemas
       *[other] { $count } Kombinatoren stehen an der Wurzel eines Schemas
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

clients-name-characters = Der Name { $owner } enthält ein Zeichen, das manche Clients überall oder am Anfang ablehnen.{ $impact }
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
    .remedy = Bleib bei höchstens 40 Zeichen; dann ist noch Platz für den Servernamen.
    .title = { $count ->
        [one] Ein Name ist für manche Clients zu lang
       *[other] { $count } Namen sind für manche Clients zu lang
    }
    .name = Name zu lang für einen Client
    .why = Clients stellen dem Tool-Namen den Servernamen voran und begrenzen beide zusammen.
    .example = `"name": "list_orders_by_region_and_fiscal_quarter_with_totals_per_team"`

clients-name-collision = Nachdem ein Client Zeichen ersetzt und gekürzt hat, gleicht der Name { $owner } dem eines früheren Tools.{ $impact }
    .remedy = Wähle Namen, die sich schon am Anfang unterscheiden, und nicht nur in Satzzeichen.
    .title = { $count ->
        [one] Ein Name kollidiert nach dem Umschreiben
       *[other] { $count } Namen kollidieren nach dem Umschreiben
    }
    .name = Namen, die zusammenfallen
    .why = VS Code ersetzt ungewöhnliche Zeichen durch `_` und kürzt lange Namen. Von zwei gleichen Namen ist nur einer aufrufbar.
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

clients-too-many-tools = Die Liste hat { $number } Tools und liegt über der Grenze von { $limit }.{ $impact }
    .remedy = Teile den Server auf oder mach Gruppen von Tools einzeln zuschaltbar.
    .title = Die Liste hat mehr Tools, als manche Clients annehmen
    .name = Zu viele Tools für einen Client
    .why = Die Grenze gilt für die ganze Anfrage; die Tools anderer Server zählen also mit.
    .example = Eine Liste mit 129 Tools.

clients-partly-supported = { $trigger } (`{ $field }` in { $owner }).{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] Eine Stelle funktioniert in manchen Clients nur eingeschränkt
       *[other] { $count } Stellen funktionieren in manchen Clients nur eingeschränkt
    }
    .name = Nur teilweise unterstützt
    .why = Das Tool wird geladen, aber das Modell sieht weniger, als du geschrieben hast, oder es scheitert in manchen Umgebungen.
    .example = `{"{"}"type": "object", "properties": {"{"}…{"}"}, "if": {"{"}…{"}"}, "then": {"{"}…{"}"}{"}"}`

clients-former-limit = { $trigger } (`{ $field }` in { $owner }).{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] Ein Text ist nur für ältere Clients zu lang
       *[other] { $count } Texte sind nur für ältere Clients zu lang
    }
    .name = Grenze älterer Versionen
    .why = Aktuelle Versionen haben die Grenze aufgehoben, aber nicht alle haben aktualisiert.
    .example = Eine Beschreibung mit 3.000 Zeichen.

clients-needs-conversion = Die Schemas müssen, wie fast alle, für { $clients } umgewandelt werden.
    .remedy = Das erledigen meist Adapter; wandle sie nur selbst um, wenn du sie direkt weiterreichst.
    .title = Die Schemas müssen für manche APIs umgewandelt werden
    .name = Umwandlung nötig
    .why = Der Strict Mode von OpenAI verlangt `additionalProperties: false`, Geminis Feld `parameters` lehnt es ab. Kein Schema mit Parametern passt also zu beiden.
    .example = Jedes Schema mit einem optionalen Parameter.

client-anthropic-api = Die Messages API; Name und Eingabeschema werden unverändert weitergereicht, `strict` ist aus.
    .basis = Herstellerdokumentation und öffentliche Fehlerberichte. Der Dienst wurde nicht aufgerufen.

client-claude-code = Ab Version 2.1.300, mit Standardeinstellungen.
    .basis = Herstellerdokumentation und öffentliche Fehlerberichte. Der Client wurde nicht ausgeführt.

client-claude-desktop = Die Desktop-App. Beurteilt wird nur ihr Umgang mit Ausgabeschemas.
    .basis = Öffentliche Fehlerberichte von August und September 2026. Eine spätere Korrektur ist nicht bekannt.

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
    .basis = Gemessen mit Version 1.32.

# Appends one sentence to those in $before.
client-impact = { $before } { $effect } ({ $clients }).

client-error-label = Meldung bei { $clients }

client-evidence = Belege: { $sources }

client-source =
    .Documentation = Herstellerdokumentation
    .Code = Quelltext
    .Measured = ein Test mit dem echten Client

client-effect =
    .Request = Jede Anfrage schlägt fehl
    .List = Die ganze Liste geht verloren
    .Drop = Das Tool wird verworfen
    .Calls = Jeder Aufruf des Tools schlägt fehl
    .Cut = Der Text wird abgeschnitten
    .Rewrite = Das Schema wird umgeschrieben
    .Rename = Der Name wird geändert

# The same at medium confidence.
client-effect-expected =
    .Request = Jede Anfrage schlägt voraussichtlich fehl
    .List = Die ganze Liste geht voraussichtlich verloren
    .Drop = Das Tool wird voraussichtlich verworfen
    .Calls = Jeder Aufruf des Tools schlägt voraussichtlich fehl
    .Cut = Der Text wird voraussichtlich abgeschnitten
    .Rewrite = Das Schema wird voraussichtlich umgeschrieben
    .Rename = Der Name wird voraussichtlich geändert

client-effect-short =
    .Request = Anfrage scheitert
    .List = Liste verloren
    .Drop = verworfen
    .Calls = Aufrufe scheitern
    .Cut = gekürzt
    .Rewrite = umgeschrieben
    .Rename = umbenannt
    .convert = umwandeln
    .maybe = teils: { $effect }

client-condition =
    .OlderVersion = { $effect }, allerdings nur in älteren Versionen
    .OlderOrAzure = { $effect }, wo noch ältere Grenzen gelten, womöglich bei Azure
    .Gpt4Model = { $effect }, wenn ein GPT-4-Modell gewählt ist
    .ClaudeModel = { $effect }, wenn ein Claude-Modell gewählt ist
    .GeminiModel = { $effect }, wenn ein Gemini-Modell gewählt ist
    .LoadedUpfront = { $effect }, und zwar für die Tool-Suche und wenn Tools gleich zu Beginn geladen werden
    .NotGrouped = { $effect }, sofern die Tools nicht gruppiert werden
    .Handshake = { $effect }, wenn die Verbindung ein älteres Protokoll nutzt
    .WithoutTasks = { $effect }, sofern der Host keine Tasks nutzt

# What sets a limit off. Each may use $limit, $parts, $allowed and $found.
client-trigger =
    .ToolCount = Die Liste hat mehr als { $limit } Tools
    .InstructionsLength = Die Instructions haben mehr als { $limit } Zeichen
    .DescriptionLength = Eine Beschreibung hat mehr als { $limit } Zeichen
    .UpfrontDescriptionLength = Ein zu Beginn geladenes Tool hat eine Beschreibung mit mehr als { $limit } Zeichen
    .NameCharacters = Ein Name ist leer oder enthält anderes als ASCII-Buchstaben, Ziffern und `{ $allowed }`
    .NameStart = Ein Name beginnt weder mit einem Buchstaben noch mit `{ $allowed }`
    .NameLength = Ein Name hat mehr als { $limit } Zeichen
    .FullNameLength = Ein Name ist länger als die { $limit } Zeichen, die der Servername übrig lässt
    .NameCollision = Zwei Namen sind gleich, sobald sie umgeschrieben und auf { $limit } Zeichen gekürzt sind
    .DuplicateName = Zwei Tools haben denselben Namen
    .TaskRequired = Ein Tool lässt sich nur als Task aufrufen
    .RefusedShape = Ein Feld fehlt oder hat den falschen Typ oder Wert
    .NewerShape = Das Schema einer Property ist ein Boolean, oder die Wurzel der Ausgabe ist kein Objekt
    .NewerShapeOfModernServer = Das Schema einer Property ist ein Boolean, oder die Wurzel der Ausgabe ist kein Objekt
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

# A portable way to write it.
client-remedy =
    .ToolCount = Teile den Server auf oder mach Gruppen von Tools einzeln zuschaltbar.
    .InstructionsLength = Kürze den Text und stell das Wichtigste an den Anfang.
    .DescriptionLength = Kürze den Text und stell das Wichtigste an den Anfang.
    .UpfrontDescriptionLength = Kürze den Text und stell das Wichtigste an den Anfang.
    .NameCharacters = Beginne mit einem Buchstaben und verwende nur ASCII-Buchstaben, Ziffern, `_` und `-`.
    .NameStart = Beginne mit einem Buchstaben und verwende nur ASCII-Buchstaben, Ziffern, `_` und `-`.
    .NameLength = Bleib bei höchstens 40 Zeichen; dann ist noch Platz für den Servernamen.
    .FullNameLength = Bleib bei höchstens 40 Zeichen; dann ist noch Platz für den Servernamen.
    .NameCollision = Wähle Namen, die sich schon am Anfang unterscheiden, und nicht nur in Satzzeichen.
    .DuplicateName = Gib jedem Tool einen eigenen Namen.
    .TaskRequired = Setze `taskSupport` auf `"optional"`, wenn es auch direkt antworten kann.
    .RefusedShape = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .NewerShape = Schreib `{"{"}{"}"}` statt `true` und gib der Ausgabe ein Objekt als Wurzel.
    .NewerShapeOfModernServer = Schreib `{"{"}{"}"}` statt `true` und gib der Ausgabe ein Objekt als Wurzel.
    .OutputWillNotCompile = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .OutputDraft07 = Lass `$schema` im Ausgabeschema weg.
    .NoInputSchema = Schreib `"type": "object"` und `properties` an die Wurzel.
    .RootNotObject = Schreib `"type": "object"` und `properties` an die Wurzel.
    .RootWithoutProperties = Ergänze `"properties": {"{"}{"}"}`.
    .RootKeyword = Führe alle Parameter unter `properties` auf, erkläre die Regel in der Beschreibung und prüfe sie im Server.
    .ParameterName = Benenne ihn um und übersetze den Namen im Server zurück.
    .Invalid2020 = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .Foreign2020 = Verwende Formen, die draft-07 und 2020-12 gemeinsam haben.
    .InvalidDraft07 = Verwende Formen, die draft-07 und 2020-12 gemeinsam haben.
    .Malformed = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .Tuple = { spec-remedy.tuple }
    .ArrayWithoutItems = Gib an, was das Array enthält, etwa `"items": {"{"}"type": "string"{"}"}`.
    .PlainArrayWithoutItems = Gib an, was das Array enthält, etwa `"items": {"{"}"type": "string"{"}"}`.
    .InnerDescriptionLength = Kürze den Text und stell das Wichtigste an den Anfang.
    .Keyword = Nenne die Einschränkung in der Beschreibung und prüfe sie im Server.
    .Format = Entferne `format` und nenne das Format in der Beschreibung.
    .OpenObject = Schließe jedes Objekt und schreib freie Maps als Array aus Schlüssel und Wert.
    .OptionalProperty = Mach jede Property zur Pflicht und erlaube bei den optionalen null.
    .Depth = Verschachtele die Parameter weniger tief.
    .PropertyCount = Teile das Tool auf oder nimm den Wert als String entgegen und prüfe ihn im Server.
    .EnumValueCount = Teile das Tool auf oder nimm den Wert als String entgegen und prüfe ihn im Server.
    .SchemaCharacters = Teile das Tool auf oder nimm den Wert als String entgegen und prüfe ihn im Server.
    .LargeEnumCharacters = Teile das Tool auf oder nimm den Wert als String entgegen und prüfe ihn im Server.
    .CoreKeyword = Sende das Schema in `parametersJsonSchema`, oder schreib Verweise aus und entferne diese Schlüsselwörter.
    .TypeList = Nimm einen einzigen Typ oder `anyOf`.
    .UnknownType = Korrigiere den Wert; der Befund an dieser Stelle sagt, wie.
    .NonStringEnum = Nimm Strings oder einen Bereich mit `minimum` und `maximum`.
    .UndefinedRequired = Definiere die Property oder entferne den Namen.
    .MembersOnNonObject = Ergänze `"type": "object"` oder entferne die Angabe.

client-verdict =
    .ok = Nichts gefunden
    .warns = Läuft mit Einschränkungen
    .breaks = Scheitert
    .expected = Scheitert voraussichtlich
    .converts = Umwandlung nötig

client-server-name =
    .User = Die Namensgrenzen rechnen mit dem Servernamen, den du eingegeben hast: `{ $name }`.
    .Paste = Die Namensgrenzen rechnen mit dem Servernamen aus dem eingefügten Text: `{ $name }`. Wer den Server einbindet, kann ihn anders nennen.
    .Unknown = Der Servername ist unbekannt; Namensgrenzen zählen deshalb nur, wo sie für jeden Namen gelten.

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
    .Unknown = Aus dem eingefügten Text nicht erkennbar

client-conversion-note = { clients-needs-conversion } { clients-needs-conversion.remedy }
