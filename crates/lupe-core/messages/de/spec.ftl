spec-tools-undeclared = Der Server listet Tools, gibt sie aber nicht in `capabilities` an, wie es jede Protokollversion verlangt.{ $impact }
    .remedy = Ergänze `"tools": {"{"}{"}"}` in `capabilities`.
    .title = Der Server meldet seine Tools nicht an
    .name = Tools nicht angemeldet
    .why = Ein Client, der sich nach `capabilities` richtet, fragt die Tool-Liste nie ab. Der Server scheint dann keine Tools zu haben.
    .example = `"capabilities": {"{"}{"}"}`

spec-missing-field = In { $owner } fehlt `{ $field }`; Protokoll { $version } verlangt das Feld.{ $impact }
    .remedy = { $key ->
        [inputSchema] Ergänze es; ein Tool ohne Parameter bekommt `{"{"}"type": "object", "properties": {"{"}{"}"}{"}"}`.
        [resultType] Ergänze `"resultType": "complete"`.
        [ttlMs] Gib an, wie viele Millisekunden die Liste im Cache bleiben darf; 0 heißt gar nicht.
        [cacheScope] Ergänze `"public"` oder, wenn die Liste vom Anfragenden abhängt, `"private"`.
        [serverInfo] Ergänze es, mit `name` und `version` des Servers.
        [capabilities] Ergänze `"capabilities": {"{"}"tools": {"{"}{"}"}{"}"}`.
        [prompts] Gib an, was der Server listet: Ergänze `"prompts": {"{"}{"}"}`.
        [resources] Gib an, was der Server listet: Ergänze `"resources": {"{"}{"}"}`.
        [supportedVersions] Ergänze die Liste der Protokollversionen, die der Server spricht.
       *[other] Ergänze es als String.
    }
    .title = { $count ->
        [one] Ein Pflichtfeld fehlt
       *[other] { $count } Pflichtfelder fehlen
    }
    .name = Fehlendes Feld
    .why = Ein Client, der streng parst, lehnt wegen eines fehlenden Felds die ganze Liste ab.
    .example = `{"{"}"name": "ring_bell"{"}"}`

spec-invalid-field = `{ $field }` in { $owner } ist { $found }, muss aber laut Protokoll { $version } { $expected } sein.{ $impact }
    .remedy = { $null ->
        [true] Sende einen gültigen Wert oder lass das Feld weg, wenn es optional ist.
       *[false] Sende stattdessen einen gültigen Wert.
    }
    .title = { $count ->
        [one] Ein Feld hat den falschen Typ oder Wert
       *[other] { $count } Felder haben den falschen Typ oder Wert
    }
    .name = Ungültiges Feld
    .why = Das Protokoll legt den Typ jedes Felds fest. Ein optionales Feld darf fehlen, aber nicht null sein.
    .example = `"readOnlyHint": "true"`

spec-schema-generation-failed = Das Eingabeschema von { $owner } enthält nur `$schema`: Es wurde nicht richtig erzeugt, und das Modell sieht keine Parameter.{ $impact }
    .remedy = Repariere den Generator, statt das JSON zu flicken. Häufig wurde ein Zod-4-Schema an `zod-to-json-schema` übergeben; nimm `z.toJSONSchema()`.
    .title = { $tools ->
        [one] Das Schema von { $tools } Tool wurde nicht erzeugt
       *[other] Die Schemas von { $tools } Tools wurden nicht erzeugt
    }
    .name = Schema nicht erzeugt
    .why = Der Server erwartet seine Argumente weiterhin, aber das Modell kennt sie nicht. Aufrufe schlagen also fehl.
    .example = `"inputSchema": {"{"}"$schema": "http://json-schema.org/draft-07/schema#"{"}"}`

spec-root-not-object = `{ $field }` in { $owner } ist { $found }, aber Protokoll { $version } verlangt an der Wurzel `"object"`.{ $impact }
    .remedy = Schreib `"type": "object"` direkt an die Wurzel und leg andere Werte in eine Property.
    .title = { $count ->
        [one] Die Wurzel eines Schemas ist kein Objekt
       *[other] Die Wurzeln von { $count } Schemas sind keine Objekte
    }
    .name = Schemawurzel ist kein Objekt
    .why = Clients und Modell-APIs suchen genau diesen Wert. Eine Typliste oder ein Typ hinter `$ref` zählt nicht.
    .example = `"inputSchema": {"{"}"properties": {"{"}…{"}"}{"}"}`

spec-invalid-schema = `{ $field }` in { $owner } ist { $found }, muss aber laut JSON Schema { $expected } sein.{ $impact }
    .remedy = { $remedy }
    .title = { $count ->
        [one] Ein Schema enthält einen ungültigen Wert
       *[other] Schemas enthalten { $count } ungültige Werte
    }
    .name = Ungültiges Schema
    .why = Ein Schema muss im angegebenen Dialekt gültig sein, ohne Angabe in JSON Schema 2020-12. Ist ein Schema ungültig, lehnen Modell-APIs die ganze Anfrage ab.
    .example = `"level": {"{"}"type": "int"{"}"}`

spec-dangling-ref = `{ $field }` in { $owner } verweist auf { $found }, das es im Schema nicht gibt.{ $impact }
    .remedy = Nimm die Definition in das Schema dieses Tools auf oder setze sie direkt ein.
    .title = { $count ->
        [one] Ein `$ref` hat kein Ziel
       *[other] { $count } `$ref`-Verweise haben kein Ziel
    }
    .name = Verweis ohne Ziel
    .why = Kein Validator kann das Schema kompilieren, und das Modell erfährt nicht, wie der Wert aussehen soll.
    .example = `"$ref": "#/$defs/Missing"`

spec-remote-ref = `{ $field }` in { $owner } verweist auf { $found } außerhalb des Schemas.{ $impact }
    .remedy = Kopiere die Definition nach `$defs` oder setze sie direkt ein.
    .title = { $count ->
        [one] Ein `$ref` führt aus seinem Schema hinaus
       *[other] { $count } `$ref`-Verweise führen aus ihrem Schema hinaus
    }
    .name = Externer Verweis
    .why = Clients dürfen einen externen `$ref` nicht von sich aus abrufen und sollen ein Schema ablehnen, dessen Verweis sich nicht auflösen lässt.
    .example = `"$ref": "https://example.com/user.json"`

spec-invalid-header = `{ $field }` in { $owner } { $fault ->
        [Token] ist { $found } und damit kein HTTP-Headername.
        [Repeated] ist { $found }, wie schon bei einem anderen Parameter; Groß- und Kleinschreibung zählt nicht.
        [Type] steht an einem Parameter, dessen `type` nicht genau `string`, `integer` oder `boolean` ist.
        [Range] steht an einem Integer, der jenseits von ±(2^53 − 1) liegen kann.
       *[Position] steht nicht an einem Parameter, der nur in `properties` verschachtelt ist.
    }{ $impact }
    .remedy = { $fault ->
        [Token] Verwende ASCII-Buchstaben, Ziffern und Bindestriche.
        [Repeated] Gib jedem Parameter einen eigenen Headernamen.
        [Type] Gib ihm einen dieser Typen, ohne `null` und `anyOf`. Soll er optional sein, lass ihn aus `required` weg.
        [Range] Grenze den Bereich ein oder nimm die Zahl als String entgegen.
       *[Position] Hol den Parameter aus Arrays, Definitionen und Zweigen wie `anyOf` heraus oder entferne `x-mcp-header`.
    }
    .title = { $count ->
        [one] Ein `x-mcp-header` ist ungültig
       *[other] { $count } Angaben von `x-mcp-header` sind ungültig
    }
    .name = Ungültiger Header-Parameter
    .why = Ab Protokoll 2026-07-28 muss ein Client mit Streamable HTTP ein Tool verwerfen, dessen `x-mcp-header` gegen eine Regel verstößt.
    .example = `{"{"}"type": "number", "x-mcp-header": "Kilos"{"}"}`

spec-sensitive-header = `{ $field }` in { $owner } kopiert etwas in einen HTTP-Header, das nach einem Secret oder persönlichen Daten aussieht.
    .remedy = Entferne `x-mcp-header` von diesem Parameter.
    .title = { $count ->
        [one] Ein sensibler Parameter landet in einem Header
       *[other] { $count } sensible Parameter landen in Headern
    }
    .name = Sensibler Header-Parameter
    .why = Proxys und Logs sehen Header; deshalb rät die Spezifikation davon ab.
    .example = `"password": {"{"}"type": "string", "x-mcp-header": "Password"{"}"}`

spec-invalid-meta-key = Der `_meta`-Schlüssel `{ $key }` in { $owner } hat nicht die Form, die Protokoll { $version } verlangt.
    .remedy = Schreib ihn wie `com.example/name`: Jeder durch Punkte getrennte Teil des Präfixes beginnt mit einem Buchstaben, der Name beginnt und endet mit einem Buchstaben oder einer Ziffer.
    .title = { $count ->
        [one] Ein `_meta`-Schlüssel ist fehlerhaft
       *[other] { $count } `_meta`-Schlüssel sind fehlerhaft
    }
    .name = Fehlerhafter `_meta`-Schlüssel
    .why = Die Spezifikation legt die Form dieser Schlüssel fest, damit sich verschiedene Anbieter nicht in die Quere kommen.
    .example = `"_meta": {"{"}"9lives.example/owner": "kitchen"{"}"}`

spec-unsuitable-meta-prefix = Das Präfix des `_meta`-Schlüssels `{ $key }` in { $owner } { $reserved ->
        [true] ist für das Protokoll reserviert.
       *[false] steht nicht in umgekehrter DNS-Reihenfolge.
    }
    .remedy = Nimm deine eigene Domain in umgekehrter Reihenfolge, etwa `com.example/name`.
    .title = { $count ->
        [one] Ein `_meta`-Schlüssel hat ein ungeeignetes Präfix
       *[other] { $count } `_meta`-Schlüssel haben ungeeignete Präfixe
    }
    .name = Ungeeignetes `_meta`-Präfix
    .why = Ein Schlüssel unter fremdem Präfix kann mit einem Schlüssel kollidieren, den dessen Inhaber definiert.
    .example = `"_meta": {"{"}"example.com/owner": "kitchen"{"}"}`

spec-unusable-icon = `{ $field }` in { $owner } ist { $found }, { $fault ->
        [Scheme] aber Clients laden Icons nur über `https:` und `data:`.
        [Size] also keine Icon-Größe.
       *[Type] und kein Icon hat einen Typ, den Clients unterstützen sollen.
    }
    .remedy = { $fault ->
        [Scheme] Liefere das Icon über HTTPS aus oder bette es ein.
        [Size] Schreib sie wie `48x48` oder als `any`.
       *[Type] Ergänze ein PNG oder JPEG.
    }
    .title = { $count ->
        [one] Ein Icon wird womöglich nicht angezeigt
       *[other] { $count } Icons werden womöglich nicht angezeigt
    }
    .name = Unbrauchbares Icon
    .why = Clients laden Icons nur über `https:` und `data:`, wählen sie nach Größe und müssen nur wenige Bildtypen unterstützen.
    .example = `"icons": [{"{"}"src": "file:///icon.png"{"}"}]`

spec-name-characters = Der Name { $owner } enthält andere Zeichen als ASCII-Buchstaben, Ziffern, `_`, `-` und `.`.
    .remedy = Beginne mit einem Buchstaben und verwende nur ASCII-Buchstaben, Ziffern, `_` und `-`.
    .title = { $count ->
        [one] Ein Name enthält Zeichen, von denen die Spezifikation abrät
       *[other] { $count } Namen enthalten Zeichen, von denen die Spezifikation abrät
    }
    .name = Zeichen im Namen
    .why = Die Spezifikation rät davon ab, und Modell-APIs lehnen die ganze Anfrage ab.
    .example = `"name": "pantry/find item"`

spec-name-length = Der Name von { $owner } hat { $length } Zeichen, soll aber 1 bis 128 haben.
    .remedy = Bleib bei höchstens 40 Zeichen, denn Clients stellen den Servernamen voran.
    .title = { $count ->
        [one] Ein Name ist leer oder zu lang
       *[other] { $count } Namen sind leer oder zu lang
    }
    .name = Länge des Namens
    .why = Die Spezifikation empfiehlt 1 bis 128 Zeichen, und die meisten Clients erlauben weniger.
    .example = `"name": ""`

spec-duplicate-name = Ein früheres Tool heißt ebenfalls { $owner }.
    .remedy = Gib jedem Tool einen eigenen Namen.
    .title = { $count ->
        [one] Ein Tool wiederholt den Namen eines anderen
       *[other] { $count } Tools wiederholen den Namen eines anderen
    }
    .name = Doppelter Name
    .why = Tools werden über ihren Namen aufgerufen; nur eines der beiden ist also erreichbar.
    .example = `[{"{"}"name": "lookup", …{"}"}, {"{"}"name": "lookup", …{"}"}]`

spec-no-server-info = Die Antwort nennt ihren Server nicht, obwohl Protokoll { $version } das empfiehlt.
    .remedy = Trag `name` und `version` unter `io.modelcontextprotocol/serverInfo` in `_meta` der Antwort ein.
    .title = Die Antwort nennt ihren Server nicht
    .name = Keine Serverangabe
    .why = Ab 2026-07-28 gibt es keinen Handshake mehr, in dem sich ein Server vorstellen könnte.
    .example = `{"{"}"resultType": "complete", "ttlMs": 0, "cacheScope": "public", "tools": […]{"}"}`

spec-mixed-cache-scope = Die Seiten der Liste haben verschiedene Werte für `cacheScope`; Protokoll { $version } verlangt denselben für alle.
    .remedy = Sende auf jeder Seite denselben Wert. Nimm `"private"`, wenn eine Seite davon abhängt, wer fragt.
    .title = Die Seiten widersprechen sich in `cacheScope`
    .name = Uneinheitliches `cacheScope`
    .why = Ein gemeinsam genutzter Cache könnte Teile einer Liste behalten, die nur für eine Person bestimmt ist.
    .example = `"public"` auf der ersten Seite und `"private"` auf der zweiten.

spec-null-fields = { $nulls ->
        [one] Das optionale Feld `{ $field }` in { $owner } ist null.
       *[other] { $nulls } optionale Felder sind null, zuerst `{ $field }` in { $owner }.
    } Das entsteht meist beim Ausgeben von SDK-Objekten; Lupe wertet es deshalb bei keinem Client als Fehler.
    .remedy = Füge die rohe JSON-RPC-Antwort ein, um zu prüfen, ob der Server ungesetzte Felder weglässt.
    .title = Optionale Felder sind null
    .name = Null in optionalen Feldern
    .why = Sendet ein Server dort wirklich null, lehnen Clients auf Basis des TypeScript-SDK die ganze Liste ab.
    .example = `"outputSchema": null`

# Follows "in".
spec-the-result = der Antwort

spec-the-handshake = der Antwort auf den Handshake

spec-found-nothing = nicht angegeben

# What a value should have been.
spec-expect =
    .String = ein String
    .Boolean = `true` oder `false`
    .Number = eine Zahl
    .Object = ein Objekt
    .Array = ein Array
    .FilledArray = ein nicht leeres Array
    .Positive = eine Zahl über 0
    .Count = eine ganze Zahl ab 0
    .Uri = eine absolute URI
    .Theme = `"light"` oder `"dark"`
    .TaskSupport = `"forbidden"`, `"optional"` oder `"required"`
    .CacheScope = `"public"` oder `"private"`
    .Complete = `"complete"`
    .Schema = ein Schema
    .SchemaObject = ein Schemaobjekt
    .SingleSchema = ein einzelnes Schema
    .Schemas = ein Array mit mindestens einem Schema
    .Names = ein Array von Strings
    .Unique = ein noch nicht genannter Eintrag
    .TypeName = ein String mit `string`, `number`, `integer`, `boolean`, `object`, `array` oder `null`
    .ObjectType = `"object"`
    .Anchor = ein schlichter Name mit einem Buchstaben oder `_` am Anfang
    .IdWithoutFragment = eine URI ohne Fragment
    .Pattern = ein in JavaScript mit dem Flag `u` gültiges Muster
    .Resolvable = ein auflösbarer Verweis
    .Absent = an dieser Stelle weggelassen

spec-remedy =
    .type = Schreib `{ $type }`.
    .required = Entferne es und nenne den Parameter im Array `required` des umgebenden Objekts.
    .exclusive = Gib die Grenze selbst als Zahl an, etwa `"exclusiveMinimum": 0`.
    .tuple = Gib `items` ein einziges Schema und leg die Länge mit `minItems` und `maxItems` fest, oder nimm ein Objekt mit benannten Feldern.
    .schema = Schreib ein Objekt wie `{"{"}"type": "string"{"}"}`; `{"{"}{"}"}` lässt jeden Wert zu.
    .wrap = Gib der Wurzel `"type": "object"` und leg den Wert in eine Property.
    .nullable = Entferne es und erlaube null mit `anyOf` und `{"{"}"type": "null"{"}"}`.
    .remove = Entferne es.
    .other = Schreib einen gültigen Wert oder lass das Schlüsselwort weg.

protocol-note =
    .named = Geprüft nach Protokoll { $version }, das in der Eingabe genannt ist.
    .field = Geprüft nach Protokoll { $version }, weil die Antwort `{ $field }` enthält.
    .unfamiliar = Geprüft nach dem neuesten Protokoll, { $version }, weil Lupe die genannte Version nicht kennt.
    .assumed = Geprüft nach dem neuesten Protokoll, { $version }, weil die Eingabe keine Version erkennen lässt.
