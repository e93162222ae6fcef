## The answer

registry-verdict =
    .refused = Die Registry würde das mit { $status } ablehnen.
    .expected = Die Registry lehnt das voraussichtlich mit { $status } ab, nach einer neuen Regel, die vielleicht noch nicht gilt.
    .duplicate = Die Registry würde das mit 400 ablehnen, falls { $version } schon eingetragen ist. Sonst würde sie ein altes Release deines Pakets eintragen.
    .template-refused = Diese `server.json` ist eine Vorlage. So würde die Registry sie mit { $status } ablehnen; füge die Datei ein, die dein Release-Job schreibt.
    .template = Diese `server.json` sieht aus wie eine Vorlage. Füge die Datei ein, die dein Release-Job schreibt.
    .unread = Noch keine Antwort: { $readme ->
        [true] Das README
       *[false] Die Paketdatei
    } ist nicht lesbar. Korrigiere den Inhalt oder leere das Feld.
    .lagging = Die Server-Version ist älter als die des Pakets, { $version } ist also wohl schon eingetragen. Dann würde die Registry das mit 400 ablehnen.
    .lead = { $complete ->
        [true] Die Registry würde das annehmen (200)
       *[false] Die Registry würde nichts von dem ablehnen, was bisher geprüft ist
    }
    .old-code = { $lead }, aber der Eintrag würde ein altes Release deines Pakets nennen.
    .versions-differ = { $lead }, aber die Versionen weichen voneinander ab.
    .warnings = { $lead }, aber es gibt Warnungen.
    .incomplete = Bisher kein Problem gefunden. Nicht geprüft: { $topics }.
    .accepted = Die Registry würde das annehmen (200), soweit es sich offline prüfen lässt.

registry-topic =
    .login = dein Login
    .ownership = wem das Paket gehört
    .release = das Release des Pakets
    .base-url = die Basis-URL

registry-diff-gap = Ab Zeile { $line }
registry-resolves = Behebt: { $problem }
registry-afterwards = Nach diesen Korrekturen: { $verdict }

registry-note =
    .later = Spätere Stufen scheitern ebenfalls, mit { $statuses }. Alle Ursachen stehen unten.
    .local = `mcp-publisher` bricht schon vor dem Senden mit einem Lesefehler ab. Eine direkte Anfrage an die Registry bekommt 400.
    .unused = `{ $file }` wurde nicht verwendet, weil `server.json` kein Paket vom Typ `{ $type }` aufführt.
    .large = Über { $size } KiB bietet Lupe keine korrigierte Datei an.
    .assumed = { $packages ->
        [true] Diese Antwort setzt voraus, dass die Version noch nicht eingetragen ist und das Paket genau so veröffentlicht ist wie eingefügt. Hast du `mcpName` oder das README danach geändert, veröffentliche zuerst eine neue Version des Pakets.
       *[false] Diese Antwort setzt voraus, dass die Version noch nicht eingetragen ist.
    }

registry-gap =
    .login = { $needs } Jeder andere Login bekommt 403. Gib den Login an, den du wirklich nutzt, statt ihn aus dem Servernamen abzuschreiben.
    .any-login = Die Registry antwortet mit 403, wenn dein Login den Namen des Servers nicht abdeckt.
    .npm = Das npm-Paket `{ $package }` muss den Namen des Servers als `mcpName` haben und in der genannten Version veröffentlicht sein. Seine `package.json` zeigt beides.
    .package-file = `{ $package }` muss in der genannten Version samt README veröffentlicht sein. Seine `{ $file }` zeigt beides.
    .readme = Das README von `{ $package }` muss `{ $marker }` enthalten.{ $named ->
        [true] {" "}Das Paket wird mit { $files } veröffentlicht.
       *[false] {""}
    }
    .other-release = `{ $file }` beschreibt nicht das Release, das `server.json` nennt. Lupe weiß deshalb nicht, ob es dieses Release gibt und ob es den Inhaber nachweist.
    .image = Das Image muss öffentlich sein und das Label `{ $label }="{ $name }"` tragen. Lupe kann kein Image lesen; `docker inspect` zeigt seine Labels.
    .base-url = Lupe weiß nicht, ob `registryBaseUrl` genau die öffentliche Standardadresse ist. Entferne das Feld; dann gilt die Standardadresse.

registry-next =
    .login = Login angeben
    .paste = { $file } einfügen

registry-covers = Dieser Login deckt Namen ab, die mit `{ $namespace }/`{ $subdomains ->
    [true] {" "}oder `{ $namespace }.`
   *[false] {""}
} beginnen.

registry-needs =
    .github = Dieser Name braucht einen GitHub-Login als `{ $identity }`, in genau dieser Schreibweise, oder GitHub Actions in einem Repository dieses Inhabers. Für eine Organisation muss sich ein Owner mit `--token` und einem Token mit `read:org` anmelden.
    .domain = Dieser Name braucht einen DNS- oder HTTP-Login für `{ $identity }`. Ein DNS-Login für eine übergeordnete Domain deckt ihn ebenfalls ab.

registry-count =
    .characters = { $used } von { $limit } Zeichen
    .bytes = { $used } von { $limit } Bytes

registry-unknown =
    .packages = Ob jedes Paket, Image oder Bundle veröffentlicht und öffentlich ist und was wirklich in seinem veröffentlichten Inhabernachweis steht.
    .duplicate = Ob dieser Name mit dieser Version schon eingetragen ist.
    .remotes = Ob ein anderer Server dieselbe Remote-URL schon belegt.
    .login = Ob dein Login funktioniert: die echte Schreibweise des Kontos, deine Rolle in einer Organisation, der Nachweis einer Domain, das Alter des Tokens, gesperrte Namespaces.
    .outages = Ausfälle und Ratenlimits dort, wo die Pakete liegen; auch sie kommen als 400 zurück.
    .newer = Neuere Regeln. Vorgeschlagen sind engere Größenlimits sowie Prüfungen auf Schadsoftware und unerreichbare Repositorys.

registry-dated = Stand der Regeln: { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year } (Registry-Release { $release }), für das Veröffentlichen mit einem aktuellen `mcp-publisher`.

## Stages

registry-state =
    .passed = bestanden
    .failed = scheitert: { $status }
    .not-checked = nicht geprüft
    .not-checkable = nur online
    .empty = entfällt

registry-stage-size =
    .name = Größe
    .checks = Ob die Anfrage höchstens 1 MiB hat.

registry-stage-json =
    .name = JSON
    .checks = Ob die Datei reines JSON ist.

registry-stage-shape =
    .name = Aufbau
    .checks = Ob die Pflichtfelder da sind, mit richtigem Typ, richtiger Länge und Form.

registry-stage-token =
    .name = Token
    .checks = Ob dein Login noch gilt. Er hält fünf Minuten, melde dich also direkt vor dem Veröffentlichen an.

registry-stage-namespace =
    .name = Namespace
    .checks = Ob dein Login den Teil des Servernamens vor dem Schrägstrich abdeckt.

registry-stage-meaning =
    .name = Felder
    .checks = Ob `$schema`, Versionen, URLs, Transporte und Argumente erlaubt sind.

registry-stage-meta =
    .name = Metadaten
    .checks = Ob dein Block in `_meta` klein genug ist.

registry-stage-packages =
    .name = Pakete
    .checks = Ob jedes Paket die richtigen Felder hat, veröffentlicht ist und diesen Server als Inhaber nennt.

registry-stage-database =
    .name = Duplikate
    .checks = Ob diese Version neu ist und kein anderer Server dieselbe Remote-URL nennt. Das weiß nur die Registry.

## Inputs

registry-read =
    .file = `{ $text }`
    .swapped = als `{ $text }` gelesen, weil die beiden Dateien vertauscht sind
    .name = `{ $text }`
    .version = Version { $text }
    .packages = { $count ->
        [one] 1 Paket
       *[other] { $count } Pakete
    }
    .remotes = { $count ->
        [one] 1 Remote
       *[other] { $count } Remotes
    }
    .mcp-name = { $found ->
        [true] `mcpName` gefunden
       *[false] kein `mcpName`
    }
    .readme = README { $marker ->
        [true] mit
       *[false] ohne
    } `mcp-name`
    .readme-file = README in { $files }
    .readme-inline = README in der Datei selbst
    .no-readme = kein README
    .no-version = keine feste Version
    .no-package = definiert kein Paket
    .needs-server = zum Prüfen fehlt noch `server.json`

registry-wrong-box = Das sieht aus wie { $home ->
    [server] eine `server.json`
    [package] eine `{ $file }`
    [readme] ein README
   *[other] eine Tool-Liste
}. Verschiebe den Inhalt in das passende Feld.

registry-package-file =
    .unknown = Das ist keine `package.json`, `pyproject.toml` oder `Cargo.toml`. Füge eine davon ein oder lass das Feld leer.
    .not-an-object = Das ist JSON, aber kein Objekt und damit keine `package.json`. Füge die ganze Datei ein.
    .invalid-toml = Das ist kein gültiges TOML: { $detail }. Korrigiere diese Stelle oder füge die ganze Datei neu ein.
    .other-toml = Das ist TOML, aber ohne die Tabelle `[project]`, `[tool.poetry]` oder `[package]`. Füge die ganze `pyproject.toml` oder `Cargo.toml` ein.
    .too-large = Diese TOML-Datei hat über 1 MiB oder über 2.000 Punkte in ihren Schlüsseln. Füge nur die Tabelle `[project]`, `[tool.poetry]` oder `[package]` ein.

registry-exhibit =
    .in-file = In `{ $file }`
    .entry = Der Eintrag des Pakets in `server.json`
    .replace = Ersetze diesen Wert in `package.json` durch
    .insert = Füge das in `package.json` vor `"name"` ein
    .marker = Diese Zeile fehlt
    .filled-in = Die URL, wie die Registry sie liest

## Refusals

registry-request-too-large = Die Anfrage hätte etwa { $size } Bytes, die Registry liest aber höchstens { $limit }.
    .remedy = Lagere lange Texte auf eine Webseite aus und verlinke sie in `websiteUrl`.
    .title = `server.json` ist zu groß
    .name = Anfrage zu groß
    .why = Auf mehr als 1 MiB antwortet die Registry mit 413.
    .example = Ein Handbuch von 2 MB in der `description` eines Arguments.

registry-not-json = `server.json` { $kind ->
    [encoding] ist nicht in UTF-8 kodiert
    [surrogate] enthält ein halbes Zeichen: ein `\u`-Escape für nur eine Hälfte eines Surrogatpaars
    [comment] enthält einen Kommentar
    [comma] enthält ein überzähliges Komma
    [quotes] hat typografische, einfache oder fehlende Anführungszeichen
    [surroundings] enthält Text um das JSON herum
   *[syntax] ist kein reines JSON
} (Zeile { $line }, Spalte { $column }). Lupe kann das lesen, `mcp-publisher` nicht.
    .remedy = { $kind ->
        [encoding] Speichere die Datei als UTF-8.
        [surrogate] Entferne das Escape oder schreib das ganze Zeichen. So etwas entsteht, wenn ein Text mitten in einem Emoji gekürzt wird.
        [comment] Entferne alle Kommentare.
        [comma] Entferne jedes Komma vor einer schließenden Klammer.
        [quotes] Setze Schlüssel und Strings in gerade doppelte Anführungszeichen.
        [surroundings] Achte darauf, dass die Datei nur das JSON-Objekt enthält.
       *[syntax] Schreib reines JSON.
    }
    .title = `server.json` ist kein reines JSON
    .name = Kein reines JSON
    .why = `mcp-publisher` bricht mit einem Lesefehler ab, eine direkte Anfrage bekommt 400.
    .example = `{"{"}"version": "1.2.0",{"}"}`

registry-wrong-type = { $inside ->
    [true] Ein Eintrag von `{ $key }`
   *[false] `{ $key }`
} ist { $found }.
    .remedy = Dort muss { $wanted } stehen, sonst bricht `mcp-publisher` schon vor dem Senden ab.
    .title = { $count ->
        [one] 1 Wert hat
       *[other] { $count } Werte haben
    } den falschen Typ
    .name = Falscher Typ
    .why = `mcp-publisher` kann die Datei nicht lesen, eine direkte Anfrage bekommt 422.
    .example = `"isSecret": "true"`

registry-missing-field = `{ $key }` fehlt oder ist leer, die Registry verlangt es aber.
    .remedy = { $field ->
        [schema] Setze es auf `{ $schema }`.
        [name] Gib einen Namen wie `io.github.KONTO/SERVER` an.
        [description] Sag in einem Satz, was der Server tut.
        [transport] Ergänze `"transport": {"{"}"type": "stdio"{"}"}` oder den Transport, den das Paket nutzt.
        [registryType] Nenne den Typ des Pakets, etwa `npm`.
        [identifier] Gib unter diesem Schlüssel den Namen des Pakets an.
       *[other] Gib einen Wert an.
    }
    .title = { $count ->
        [one] 1 Pflichtfeld fehlt
       *[other] { $count } Pflichtfelder fehlen
    }
    .name = Pflichtfeld fehlt
    .why = Die Registry antwortet mit 422. Sie verlangt auch `$schema`, obwohl das Schema selbst es nicht tut.
    .example = Ein Paket ohne `transport`.

registry-field-too-long = `{ $key }` ist zu lang: { $length } von { $limit } Zeichen.
    .remedy = Kürze den Text um { $excess } Zeichen.
    .title = { $count ->
        [one] 1 Feld ist
       *[other] { $count } Felder sind
    } zu lang
    .name = Feld zu lang
    .why = Die Registry antwortet mit 422. Sie zählt Unicode-Codepoints, ein kombinierender Akzent zählt also eigens.
    .example = Eine `description` mit 101 Zeichen.

registry-malformed-name = { $kind ->
    [character] Der Name enthält `{ $character }` an einer Stelle, wo es nicht erlaubt ist.
   *[slash] Der Name besteht nicht aus zwei Teilen, getrennt durch genau einen Schrägstrich.
}
    .remedy = Schreib ihn wie `io.github.KONTO/SERVER` oder `com.example/SERVER`, mit ASCII-Buchstaben, Ziffern, Punkten und Bindestrichen; Unterstriche gehen nur nach dem Schrägstrich.
    .title = Der Name hat die falsche Form
    .name = Name in falscher Form
    .why = Die Registry antwortet mit 422. Der Name eines Servers ist nicht der Name seines Pakets.
    .example = `"name": "@sample/tides"`

registry-not-a-url = `{ $key }` ist keine URL, die die Registry lesen kann.
    .remedy = Gib die ganze Adresse an, beginnend mit `https://`.
    .title = { $count ->
        [one] 1 Feld ist keine URL
       *[other] { $count } Felder sind keine URLs
    }
    .name = Keine URL
    .why = Die Registry antwortet mit 422, auch wo ein Browser die Adresse verstehen würde.
    .example = `"websiteUrl": "example.com"`

registry-unknown-value = `{ $key }` hat einen Wert, den die Registry nicht kennt.
    .remedy = Lass es weg oder nimm einen der Werte { $allowed }.
    .title = { $count ->
        [one] 1 Feld hat
       *[other] { $count } Felder haben
    } einen unbekannten Wert
    .name = Unbekannter Wert
    .why = Die Registry antwortet mit 422. Groß- und Kleinschreibung zählt.
    .example = `"mimeType": "image/gif"`

registry-malformed-hash = `fileSha256` besteht nicht aus 64 kleingeschriebenen Hexadezimalziffern.
    .remedy = Nimm die Ziffern, die `sha256sum` für das Bundle ausgibt.
    .title = { $count ->
        [one] 1 Hash hat
       *[other] { $count } Hashes haben
    } die falsche Form
    .name = Hash in falscher Form
    .why = Die Registry antwortet mit 422, auch auf die Großbuchstaben, die PowerShell ausgibt.
    .example = `"fileSha256": "sha256:9F86D0…"`

registry-namespace-not-granted = Dein Login deckt Namen ab, die mit `{ $granted }` beginnen. Dieser beginnt aber mit `{ $written }`{ $kind ->
    [case] , und Groß- und Kleinschreibung zählt.
    [subdomain] , und ein HTTP-Login deckt keine Subdomains ab.
    [unreversed] , und die Domain muss rückwärts geschrieben werden.
   *[other] .
}
    .remedy = { $kind ->
        [case] Beginne den Namen mit `{ $granted }`, hier und in `mcpName`, README oder Image-Label jedes Pakets.
        [subdomain] Melde dich per DNS an oder beginne den Namen mit `{ $granted }/`.
        [unreversed] Beginne den Namen mit `{ $granted }/`.
        [none] Beginne den Namen mit `{ $granted }/`.
       *[other] Beginne den Namen mit `{ $granted }/` oder wechsle den Login. { $needs }
    }
    .title = Der Login deckt den Namen nicht ab
    .name = Login deckt den Namen nicht ab
    .why = Die Registry antwortet mit 403, und `mcp-publisher validate` prüft das nicht.
    .example = `io.github.sampleorg/tides` mit einem Login als `SampleOrg`.

registry-unknown-schema = { $kind ->
    [none] `$schema` nennt keine Version des Server-Schemas.
    [newer] Das Schema `{ $version }` ist neuer als alle, die Lupe kennt. Vielleicht gibt es diese Version wirklich; sonst wird sie abgelehnt.
   *[unknown] Die Registry kennt das Schema `{ $version }` nicht.
}
    .remedy = { $kind ->
        [newer] Prüfe, ob sie existiert, oder nimm
       *[other] Nimm
    } `{ $schema }`.
    .title = `$schema` ist unbekannt
    .name = Unbekanntes `$schema`
    .why = Die Registry antwortet mit 422, wenn die URL keine datierte Version nennt, die sie kennt.
    .example = `…/schemas/draft/server.schema.json`

registry-invalid-name-part = `{ $part }` im Namen ist zu kurz oder beginnt oder endet mit einem Satzzeichen.
    .remedy = Nimm mindestens zwei Zeichen, mit einem Buchstaben oder einer Ziffer an beiden Enden.
    .title = { $count ->
        [one] 1 Teil des Namens wird
       *[other] { $count } Teile des Namens werden
    } abgelehnt
    .name = Ungültiger Teil des Namens
    .why = Das JSON Schema erlaubt das, die Registry antwortet aber mit 422.
    .example = `io.github.sample/tides-`

registry-version-not-exact = { $kind ->
    [latest] `{ $version }` ist reserviert und kann keine Version sein.
    [letter] Die Registry hält `{ $version }` wegen des Buchstabens x im Suffix für einen Bereich.
   *[range] `{ $version }` ist ein Bereich, keine Version.
}
    .remedy = { $kind ->
        [letter] Wähle ein Suffix ohne x, etwa `-rc.1`.
       *[other] Nenne genau ein Release, etwa `1.2.0`.
    }
    .title = { $count ->
        [one] 1 Version ist
       *[other] { $count } Versionen sind
    } nicht exakt
    .name = Version nicht exakt
    .why = Ein Eintrag steht für genau ein Release, deshalb antwortet die Registry mit 422.
    .example = `^1.2.0`, `1.0.0-next.1`

registry-invalid-repository = { $kind ->
    [no-url] `repository` hat eine `source`, aber keine `url`.
    [no-source] `repository` hat eine `url`, aber keine `source`.
    [forge] Die Registry kennt die Quelle `{ $source }` nicht.
   *[url] Die URL ist nicht die schlichte Adresse eines Repositorys auf `{ $source }.com`.
}
    .remedy = { $kind ->
        [no-url] Ergänze die URL oder lass `repository` weg.
        [url] Schreib `https://{ $source }.com/INHABER/NAME`; ein Ordner gehört in `subfolder`.
       *[other] Nimm `github` oder `gitlab`. Lass bei jedem anderen Host `repository` weg und nutze `websiteUrl`.
    }
    .title = `repository` wird abgelehnt
    .name = URL oder Quelle des Repositorys
    .why = Die Registry antwortet mit 422 auf andere Hosts, auf die Form `git+https` aus `package.json` und auf Links zu einem Ordner.
    .example = `git+https://github.com/sample/tides.git`

registry-empty-repository = `repository` hat weder `url` noch `source`. Nach einer neuen Regel scheitert das voraussichtlich.
    .remedy = Fülle beide aus oder lass `repository` weg.
    .title = `repository` ist leer
    .name = Leeres Repository
    .why = Früher ging das durch. Laut Quelltext antwortet die Registry jetzt mit 422; ob das schon gilt, ist unbestätigt.
    .example = `"repository": {"{"}{"}"}`

registry-invalid-subfolder = `subfolder` ist kein sauberer relativer Pfad.
    .remedy = Schreib ihn wie `servers/tides`: ASCII-Buchstaben, Ziffern, `-`, `_` und `.`, ohne Schrägstrich am Rand und ohne `.` oder `..` als Segment.
    .title = `subfolder` wird abgelehnt
    .name = Pfad des Unterordners
    .why = Die Registry antwortet mit 422, statt den Pfad zu bereinigen.
    .example = `./servers/tides/`

registry-invalid-website = `websiteUrl` { $kind ->
    [scheme] nutzt kein `https`
   *[character] enthält ein Anführungszeichen, eine spitze Klammer oder Leerraum
}.
    .remedy = { $kind ->
        [scheme] Gib eine `https`-Adresse an oder lass das Feld weg.
       *[character] Entferne das Zeichen oder schreib es in Prozentkodierung.
    }
    .title = `websiteUrl` wird abgelehnt
    .name = URL der Website
    .why = Verzeichnisse zeigen sie als Link, deshalb antwortet die Registry mit 422.
    .example = `http://example.com`

registry-blank-title = `title` besteht nur aus Leerraum.
    .remedy = Schreib einen Titel oder lass das Feld weg.
    .title = `title` ist leer
    .name = Leerer Titel
    .why = Die Registry antwortet mit 422.
    .example = `"title": " "`

registry-icon-not-https = `src` des Icons nutzt kein `https`.
    .remedy = Stell das Bild online und gib seine `https`-Adresse an.
    .title = { $count ->
        [one] 1 Icon nutzt
       *[other] { $count } Icons nutzen
    } kein `https`
    .name = Icon ohne `https`
    .why = Die Registry antwortet mit 422, auch auf eingebettete `data:`-Bilder.
    .example = `data:image/png;base64,…`

registry-identifier-has-space = `identifier` enthält ein Leerzeichen.
    .remedy = Gib nur den Namen des Pakets an. Argumente gehören in `packageArguments`.
    .title = { $count ->
        [one] 1 Bezeichner enthält
       *[other] { $count } Bezeichner enthalten
    } ein Leerzeichen
    .name = Leerzeichen im Bezeichner
    .why = Die Registry antwortet mit 422.
    .example = `"identifier": "npx tides"`

registry-unknown-transport = { $missing ->
    [true] Der Transport hat keinen `type`.
   *[false] Der Transporttyp `{ $type }` ist hier nicht erlaubt.
}
    .remedy = { $remote ->
        [true] Nimm für ein Remote `streamable-http` oder `sse`.
       *[false] Nimm für ein Paket `stdio`, `streamable-http` oder `sse`.
    }
    .title = { $count ->
        [one] 1 Transport hat
       *[other] { $count } Transporte haben
    } keinen erlaubten Typ
    .name = Transporttyp
    .why = Die Registry antwortet mit 422, auch auf das `http` aus Client-Einstellungen.
    .example = `"type": "http"`

registry-invalid-transport-url = { $kind ->
    [stdio] Ein `stdio`-Transport hat eine `url`.
    [missing] Der Transport hat keine `url`.
    [scheme] Die URL beginnt mit einem URL-Schema, das hier nicht erlaubt ist.
    [localhost] Die URL des Remotes zeigt auf den eigenen Rechner.
   *[malformed] Die Registry findet in dieser URL kein Schema mit Host.
}
    .remedy = { $kind ->
        [stdio] Entferne sie oder ändere den Typ.
        [localhost] Gib die öffentliche Adresse an oder führe einen lokalen Server unter `packages` auf.
       *[other] Schreib Schema und Host aus; eine Variable kann nicht für beides stehen.
    } { $remote ->
        [true] Ein Remote braucht `https://`.
       *[false] Über das Netzwerk braucht ein Paket `http://` oder `https://`.
    }
    .title = { $count ->
        [one] 1 Transport-URL fehlt oder wird
       *[other] { $count } Transport-URLs fehlen oder werden
    } abgelehnt
    .name = Transport-URL
    .why = Die Registry füllt jede Variable mit einem eigenen Beispielwert statt mit deinem Standardwert und antwortet mit 422, wenn das Ergebnis nicht erlaubt ist.
    .example = `"url": "{"{"}base{"}"}/mcp"`

registry-undeclared-variable = Die URL nutzt die Variable `{ $variable }`, die nicht deklariert ist.
    .remedy = { $remote ->
        [true] Ergänze sie in `variables` dieses Remotes, in derselben Schreibweise.
       *[false] Mach sie zum exakten `name` einer Umgebungsvariable oder zum `name` oder `valueHint` eines Arguments. Ein Eintrag in `variables` zählt hier nicht.
    }
    .title = { $count ->
        [one] 1 URL-Variable ist
       *[other] { $count } URL-Variablen sind
    } nicht deklariert
    .name = Nicht deklarierte URL-Variable
    .why = Ein Client könnte sie nicht ausfüllen, deshalb antwortet die Registry mit 422.
    .example = `{"{"}port{"}"}` in der URL und nur ein Argument namens `--port`.

registry-invalid-argument-name = Ein benanntes Argument { $kind ->
    [missing] hat keinen `name`
   *[character] hat ein Leerzeichen, eine spitze Klammer oder `$` in `name`
}.
    .remedy = Gib nur die Option an, etwa `--port`; was folgt, gehört in `value`.
    .title = { $count ->
        [one] 1 Argument hat
       *[other] { $count } Argumente haben
    } keinen gültigen Namen
    .name = Name eines Arguments
    .why = Die Registry antwortet mit 422.
    .example = `"name": "--port 8080"`

registry-argument-repeats-name = `{ $key }` des Arguments beginnt mit dessen Namen `{ $name }`.
    .remedy = Gib nur an, was auf die Option folgt. Ist die Übereinstimmung Zufall, schreib den Wert oder die Option anders.
    .title = { $count ->
        [one] 1 Wert wiederholt den Namen seines Arguments
       *[other] { $count } Werte wiederholen den Namen ihres Arguments
    }
    .name = Wert wiederholt die Option
    .why = Clients setzen die Option selbst vor den Wert, deshalb antwortet die Registry mit 422.
    .example = `"name": "--port", "value": "--port=8080"`

registry-incomplete-argument = { $kind ->
    [type] `type` des Arguments fehlt oder ist unbekannt.
   *[positional] Ein Positionsargument hat weder `value` noch `valueHint`.
} Nach einer neuen Regel scheitert das voraussichtlich.
    .remedy = { $kind ->
        [type] Nimm `positional` oder `named`.
       *[positional] Ergänze eines von beiden.
    }
    .title = { $count ->
        [one] 1 Argument ist
       *[other] { $count } Argumente sind
    } unvollständig
    .name = Unvollständiges Argument
    .why = Früher ging das durch. Laut Quelltext antwortet die Registry jetzt mit 422; ob das schon gilt, ist unbestätigt.
    .example = `{"{"}"type": "positional"{"}"}`

registry-meta-too-large = Dein Block in `_meta` ist zu groß: { $size } von { $limit } Bytes.
    .remedy = Spare { $excess } { $excess ->
        [one] Byte
       *[other] Bytes
    } ein. Jedes `<`, `>` und `&` zählt als sechs Bytes; Einrückung zählt nicht.
    .title = `_meta` ist zu groß
    .name = `_meta` zu groß
    .why = Die Registry antwortet mit 400, und `mcp-publisher validate` prüft das nicht.
    .example = Die ganze Tool-Liste im Block des Herausgebers.

registry-unknown-package-type = Die Registry kennt den Pakettyp `{ $type }` nicht.
    .remedy = Nimm einen der Typen { $known }.
    .title = { $count ->
        [one] 1 Paket hat
       *[other] { $count } Pakete haben
    } einen unbekannten Typ
    .name = Pakettyp
    .why = Das Schema lässt jeden Typ zu, die Registry antwortet aber mit 400.
    .example = `"registryType": "docker"`

registry-package-field-missing = Ein Paket vom Typ `{ $type }` braucht `{ $key }`.
    .remedy = { $key ->
        [version] Ergänze die Version, die du veröffentlicht hast.
       *[other] Ergänze die Ziffern, die `sha256sum` für das Bundle ausgibt.
    }
    .title = { $count ->
        [one] Bei 1 Paket fehlt
       *[other] Bei { $count } Paketen fehlt
    } ein Feld
    .name = Paketfeld fehlt
    .why = Laut Schema ist das Feld optional, die Registry antwortet aber mit 400.
    .example = Ein npm-Paket ohne `version`.

registry-package-field-refused = Ein Paket vom Typ `{ $type }` darf kein Feld `{ $key }` haben.
    .remedy = { $moves ->
        [true] Entferne es und schreib die ganze Referenz in `identifier`, etwa `ghcr.io/inhaber/image:1.2.0`.
       *[false] Entferne es.
    }
    .title = { $count ->
        [one] 1 Feld passt
       *[other] { $count } Felder passen
    } nicht zum Pakettyp
    .name = Feld eines anderen Pakettyps
    .why = Das Schema erlaubt das Feld, die Registry antwortet aber mit 400.
    .example = Ein OCI-Image mit `version`.

registry-foreign-base-url = `registryBaseUrl` ist nicht die Adresse der öffentlichen Registry für diesen Pakettyp, und keine andere ist erlaubt.
    .remedy = Veröffentliche das Paket in der öffentlichen Registry und entferne das Feld.
    .title = { $count ->
        [one] 1 Basis-URL wird
       *[other] { $count } Basis-URLs werden
    } abgelehnt
    .name = Private oder veränderte Basis-URL
    .why = Ein Mirror, eine private Registry oder schon ein Schrägstrich am Ende führt zu 400.
    .example = `"registryBaseUrl": "https://packages.example.com"`

registry-invalid-image = { $kind ->
    [scheme] Die Image-Referenz beginnt mit einem URL-Schema.
    [repository] Das Repository des Images ist leer oder enthält Großbuchstaben oder andere unerlaubte Zeichen.
    [tag] Der Tag des Images ist leer, zu lang oder enthält unerlaubte Zeichen.
    [digest] Der Digest des Images besteht nicht aus `sha256:` und 64 Hexadezimalziffern.
   *[host] Von diesem Host nimmt die Registry keine Images.
}
    .remedy = { $kind ->
        [host] Lade es auf einen der Hosts { $hosts } hoch.
       *[other] Schreib die Referenz wie `ghcr.io/inhaber/image:1.2.0`.
    }
    .title = { $count ->
        [one] 1 Image-Referenz wird
       *[other] { $count } Image-Referenzen werden
    } abgelehnt
    .name = OCI-Referenz
    .why = Die Registry muss das Label des Images abrufen und antwortet mit 400, wenn das nicht geht.
    .example = `ghcr.io/Sample/tides:1.2.0`

registry-invalid-bundle-url = `identifier` des Bundles { $kind ->
    [host] ist keine `https`-Adresse auf GitHub oder GitLab
    [letters] enthält die Buchstaben `mcp` nicht
    [owner] nennt einen Inhaber, den die Registry ablehnt
   *[other] ist nicht die Adresse einer Release-Datei
}.
    .remedy = { $kind ->
        [letters] Gib der Datei die Endung `.mcpb`.
        [owner] Nimm einen GitHub-Inhaber aus höchstens 39 Buchstaben, Ziffern und inneren Bindestrichen, ohne `_` oder `.`.
        [gitlab] Schreib `https://gitlab.com/PROJEKT/-/releases/TAG/downloads/DATEI`, ohne Schrägstrich in TAG oder DATEI, auch nicht als `%2F`.
       *[other] Schreib `https://github.com/INHABER/NAME/releases/download/TAG/DATEI`, ohne Schrägstrich in TAG oder DATEI, auch nicht als `%2F`.
    }
    .title = { $count ->
        [one] 1 Bundle-Adresse wird
       *[other] { $count } Bundle-Adressen werden
    } abgelehnt
    .name = Bundle-Adresse
    .why = Die Registry antwortet mit 400, auch auf einen Link zum jeweils neuesten Release.
    .example = `…/releases/latest/download/tides.mcpb`

registry-no-mcp-name-proof = { $kind ->
    [missing] `package.json` hat keinen `mcpName`.
    [case] `mcpName` in `package.json` ist `{ $found }`, muss aber `{ $name }` lauten: Groß- und Kleinschreibung zählt.
   *[other] `mcpName` in `package.json` ist `{ $found }` und damit nicht der Name des Servers.
}
    .remedy = Setze ihn auf `{ $name }`. Ein veröffentlichtes Release lässt sich nicht ändern: Liegt diese Version schon auf npm, erhöhe sie, veröffentliche neu und nenne die neue Version in `server.json`.
    .title = Das npm-Paket nennt diesen Server nicht in `mcpName`
    .name = `mcpName` fehlt oder weicht ab
    .why = So weist ein Paket nach, dass es zum Server gehört. Die Registry liest den Wert aus dem veröffentlichten Release und antwortet mit 400, wenn er nicht dem Namen des Servers gleicht.
    .example = `"mcpName": "@sample/tides"`

registry-no-readme-proof = { $kind ->
    [missing] Das README hat keine Zeile mit `mcp-name`.
    [runs-on] Im README folgt direkt auf den Namen des Servers noch ein Zeichen. Selbst ein Punkt gilt als Teil des Namens.
    [comment] Die Zeile mit `mcp-name` steht in einem HTML-Kommentar. Die Registry liest das README eines Crates so, wie es angezeigt wird, also ohne Kommentare.
   *[other] Die Zeile mit `mcp-name` im README nennt einen anderen Namen oder hat nicht genau ein Leerzeichen nach dem Doppelpunkt.
}
    .remedy = Setze `{ $marker }` in eine eigene Zeile{ $source ->
        [inline] {" "}von `readme.text` in `pyproject.toml`
        [file] {" "}von { $file }
       *[unknown] {""}
    }. Ein veröffentlichtes Release lässt sich nicht ändern: Veröffentliche eine neue Version und nenne sie in `server.json`.
    .title = Das README nennt diesen Server nicht
    .name = `mcp-name` fehlt im README oder weicht ab
    .why = So weist ein Paket von PyPI, NuGet oder Cargo nach, dass es zum Server gehört. Die Registry sucht die Zeile im veröffentlichten Release und antwortet sonst mit 400.
    .example = `mcp-name: io.github.sample/tides.`

registry-readme-not-published = { $type ->
    [pypi] `pyproject.toml` hat kein `readme`. Das Paket wird deshalb ohne README veröffentlicht, auch wenn es eine `README.md` gibt.
   *[cargo] `Cargo.toml` hat `readme = false`. Das Crate wird deshalb ohne README veröffentlicht.
} Die Registry fände keine Zeile mit `mcp-name`.
    .remedy = Setze `readme = "README.md"` und veröffentliche eine neue Version.{ $type ->
        [pypi] {" "}Ein `mcp-name` in `description` zählt nicht.
       *[cargo] {""}
    }
    .title = Das Paket wird ohne sein README veröffentlicht
    .name = README nicht veröffentlicht
    .why = Nur mit dem README weist das Paket nach, dass es zum Server gehört. Die Registry antwortet deshalb sehr wahrscheinlich mit 400.
    .example = Eine Tabelle `[project]` ohne `readme`.

registry-impossible-version = { $type ->
    [pypi] Kein Release auf PyPI kann die Version `{ $version }` haben.
   *[cargo] Kein Crate kann die Version `{ $version }` haben.
}
    .remedy = { $type ->
        [pypi] Schreib sie so, wie PyPI sie anzeigt, etwa `1.2.0` oder `1.2.0rc1`, ohne einen Teil mit `+`.
       *[cargo] Schreib drei Zahlen ohne `v`, etwa `1.2.0`.
    }
    .title = { $count ->
        [one] 1 Paketversion
       *[other] { $count } Paketversionen
    } kann es nicht geben
    .name = Unmögliche Paketversion
    .why = Die Registry sucht genau dieses Release und antwortet mit 400, wenn sie es nicht findet.
    .example = `1.2.0-nightly` für ein PyPI-Paket.

registry-version-ahead = `server.json` nennt Version { $version } des Pakets, `{ $file }` steht aber erst auf { $local }.
    .remedy = Erhöhe `{ $file }` auf { $version } und veröffentliche zuerst das Paket. Setzt dein Release-Job diese Version, füge die Datei so ein, wie sie veröffentlicht wird.
    .title = { $count ->
        [one] 1 Paketversion ist
       *[other] { $count } Paketversionen sind
    } wohl noch nicht veröffentlicht
    .name = Paketversion nicht veröffentlicht
    .why = Die Registry sucht genau dieses Release und antwortet mit 400, wenn sie es nicht findet.
    .example = 1.3.0 in `server.json`, 1.2.0 in `package.json`.

registry-version-forgotten = `{ $file }` steht auf { $local }, in `server.json` sind aber die Server-Version und die des Pakets älter. { $version } ist wohl schon eingetragen.
    .remedy = Erhöhe beide auf { $local }. Das gilt nicht, wenn dein Release-Job sie setzt.
    .title = Das Paket hat eine neue Version, `server.json` aber nicht
    .name = Versionen nicht erhöht
    .why = Jede Version lässt sich nur einmal eintragen, und Werkzeuge wie `npm version` ändern `server.json` nicht. Ein Duplikat bekommt 400.
    .example = Zweimal 1.2.0 in `server.json`, 1.2.1 in `package.json`.

## Advice

registry-version-behind = `server.json` nennt Version { $version } des Pakets, `{ $file }` steht aber auf { $local }. Die Registry nimmt das alte Release an, wenn es den Inhaber nachweist, und antwortet sonst mit 400.
    .remedy = Erhöhe sie auf { $local }. Das gilt nicht, wenn dein Release-Job sie setzt.
    .title = { $count ->
        [one] 1 Eintrag nennt
       *[other] { $count } Einträge nennen
    } ein altes Release des Pakets
    .name = Alte Paketversion
    .why = Nutzer würden unter der neuen Version das alte Release installieren, und eine eingetragene Version lässt sich nicht ersetzen.
    .example = 1.3.0 oben und in `package.json`, 1.2.0 im Eintrag des Pakets.

registry-placeholder = `{ $key }` enthält den Platzhalter `{ $placeholder }`. { $refused ->
    [true] Die Registry setzt nichts ein und würde mit { $status } antworten.
   *[false] Die Registry würde ihn wörtlich übernehmen.
}
    .remedy = Füllt ein Release-Job das aus, füge die Datei ein, die er schreibt. Sonst schreib den echten Wert.
    .title = { $count ->
        [one] 1 Wert ist ein Platzhalter
       *[other] { $count } Werte sind Platzhalter
    }
    .name = Platzhalter in einer Vorlage
    .why = Viele Projekte checken eine Vorlage ein und setzen Versionen und Hashes erst kurz vor dem Veröffentlichen. Nur die ausgefüllte Datei zeigt, was die Registry antworten wird.
    .example = `"version": "${"{"}VERSION{"}"}"`
    .limit = Erkennt `${"{"}X{"}"}`, `$X`, `$(X)`, `{"{{"}X{"}}"}`, `__X__`, `<X>` und die Version 0.0.0. Eine alte Version in einer Vorlage sieht aus wie eine vergessene.

registry-byte-order-mark = `server.json` beginnt mit einer Byte Order Mark, einem unsichtbaren Zeichen, das manche Windows-Editoren voranstellen.
    .remedy = Speichere die Datei als UTF-8 ohne BOM.
    .title = `server.json` beginnt mit einer Byte Order Mark
    .name = Byte Order Mark
    .why = Ältere Versionen von `mcp-publisher` brechen daran ab, eine direkte Anfrage bekommt 400. Lupe sagt die Antwort auf den Rest der Datei voraus.
    .example = Eine Datei aus `Out-File -Encoding utf8` in Windows PowerShell.

registry-top-version-differs = Die Server-Version ist { $version }, das Paket steht aber auf { $other }. { $lags ->
    [true] Hast du { $version } schon einmal veröffentlicht, lehnt die Registry sie als Duplikat ab (400).
   *[false] Die Registry erlaubt das, solange { $version } noch nicht eingetragen ist.
}
    .remedy = { $lags ->
        [true] Erhöhe sie auf { $other } und künftig mit jedem Release. Das gilt nicht, wenn dein Release-Job sie setzt.
       *[false] Gleiche beide an, außer du willst nur den Eintrag aktualisieren.
    }
    .title = Die Server-Version weicht von der des Pakets ab
    .name = Server-Version weicht ab
    .why = Jede Server-Version lässt sich nur einmal eintragen. Außerdem sehen Nutzer eine Version und installieren eine andere.
    .example = 1.0.0 oben, 1.6.2 im einzigen Paket.

registry-package-version-differs = Dieser Eintrag nennt Version { $version }, { $local ->
    [true] `{ $file }` hat
   *[false] die Server-Version ist
} aber { $other }. Die Registry vergleicht beide nicht. Mit 400 antwortet sie nur, wenn { $version } nicht samt Inhabernachweis veröffentlicht ist.
    .remedy = Prüfe, ob Nutzer wirklich dieses Release bekommen sollen.
    .title = { $count ->
        [one] 1 Paketversion weicht
       *[other] { $count } Paketversionen weichen
    } ab
    .name = Paketversion weicht ab
    .why = Hast du vergessen, sie zu erhöhen, bekommen Nutzer ohne jede Fehlermeldung ein altes Release.
    .example = 1.3.0 oben, 1.2.0 in einem PyPI-Eintrag.

registry-loose-version = `{ $version }` nennt kein bestimmtes Release. Die Registry lehnt es nicht als Bereich ab, findet darunter aber vielleicht kein Paket.
    .remedy = Nenne genau ein Release, etwa `1.2.0`.
    .title = { $count ->
        [one] 1 Version nennt
       *[other] { $count } Versionen nennen
    } kein bestimmtes Release
    .name = Unbestimmte Version
    .why = Der Eintrag würde nicht sagen, für welchen Code er steht.
    .example = `*`, `beta`, `>=1.0.0 <2.0.0`

registry-package-name-differs = Dieser Eintrag gilt für `{ $identifier }`, `{ $file }` aber für `{ $name }`. Die beiden wurden deshalb nicht verglichen.
    .remedy = { $respelt ->
        [true] Schreib `identifier` genau wie das Paket: `{ $name }`.
       *[false] Korrigiere `identifier` oder füge die `{ $file }` dieses Pakets ein. Der Name eines Befehls, den das Paket installiert, zählt nicht.
    }
    .title = { $count ->
        [one] 1 Eintrag nennt
       *[other] { $count } Einträge nennen
    } ein anderes Paket als das eingefügte
    .name = Anderer Paketname
    .why = Ist der Bezeichner ein Versehen, findet die Registry kein oder ein fremdes Paket und antwortet mit 400.
    .example = `tides` in `server.json`, `@sample/tides` in `package.json`.

registry-unpublishable-package = `{ $file }` { $kind ->
    [missing] hat kein `{ $key }` als String, das Paket lässt sich also nicht veröffentlichen
    [version] hat eine Version in einer Form, die sich nicht veröffentlichen lässt
    [private] verbietet, das Paket in der öffentlichen Registry zu veröffentlichen
   *[syntax] ist in Zeile { $line } kein reines JSON, npm kann sie also nicht lesen
}.
    .remedy = Korrigiere sie oder füge die `{ $file }` ein, die du veröffentlichst.
    .title = Das Paket lässt sich so nicht veröffentlichen
    .name = Paket nicht veröffentlichbar
    .why = Die MCP Registry trägt nur Pakete ein, die schon öffentlich sind, und antwortet sonst mit 400.
    .example = `"private": true` oder `publish = false`

registry-no-package-in-file = { $type ->
    [pypi] Diese `pyproject.toml` definiert kein Paket, deshalb wurde nichts verglichen.
   *[cargo] Diese `Cargo.toml` ist die Wurzel eines Workspace und definiert kein Paket, deshalb wurde nichts verglichen.
}
    .remedy = { $type ->
        [pypi] Füge die Datei mit der Tabelle `[project]` des Pakets ein. `setup.py` und `setup.cfg` liest Lupe nicht.
       *[cargo] Füge die `Cargo.toml` des Crates selbst ein.
    }
    .title = Die eingefügte Datei definiert kein Paket
    .name = Kein Paket in der Datei
    .why = Ohne Name und Version des Pakets fällt ein vergessenes Release nicht auf.
    .example = Eine `Cargo.toml` nur mit `[workspace]`.

registry-old-key = `{ $key }` ist ein Schlüssel aus einem älteren Format, deshalb verwirft `mcp-publisher` ihn stillschweigend.
    .remedy = { $kind ->
        [renamed] Nimm stattdessen `{ $new }`.
       *[removed] Entferne es; die Registry setzt das selbst.
    }
    .title = { $count ->
        [one] 1 Schlüssel ist
       *[other] { $count } Schlüssel sind
    } veraltet
    .name = Alter Schlüsselname
    .why = Ein Eintrag kann ohne seine Variablen oder Secret-Markierungen erscheinen, egal was in `$schema` steht. Eine direkte Anfrage bekommt 422.
    .example = `environment_variables`

registry-dropped-key = Die Registry kennt `{ $key }` hier nicht, deshalb verwirft `mcp-publisher` es stillschweigend.
    .remedy = { $typo ->
        [true] Vielleicht meinst du `{ $near }`.
       *[false] Entferne es oder verschiebe es in `_meta` unter `{ $near }`.
    }
    .title = { $count ->
        [one] 1 Schlüssel würde
       *[other] { $count } Schlüssel würden
    } verworfen
    .name = Verworfener Schlüssel
    .why = Der Inhalt erreicht den Eintrag nie. Eine direkte Anfrage bekommt 422.
    .example = `"license": "MIT"`

registry-repeated-key = `{ $key }` kommt weiter unten noch einmal vor, und nur das letzte zählt.
    .remedy = Behalte nur eines davon.
    .title = { $count ->
        [one] 1 Schlüssel wird
       *[other] { $count } Schlüssel werden
    } überschrieben
    .name = Doppelter Schlüssel
    .why = Eine Änderung am ersten bleibt wirkungslos.
    .example = Zwei Schlüssel `version` nach einem Merge.

registry-unnamed-input = Eine Umgebungsvariable oder ein Header hat keinen `name` und würde mit leerem Namen eingetragen.
    .remedy = Ergänze `name`.
    .title = { $count ->
        [one] 1 Variable oder Header hat
       *[other] { $count } Variablen oder Header haben
    } keinen Namen
    .name = Variable oder Header ohne Namen
    .why = Kein Client kann den Wert setzen. Eine direkte Anfrage bekommt 422.
    .example = `"environmentVariables": [{"{"}"isSecret": true{"}"}]`

registry-owner-differs = { $login ->
    [true] Du hast den Login `{ $account }` angegeben, die Adresse des Repositorys schreibt ihn aber `{ $owner }`.
   *[false] Der Name braucht das GitHub-Konto `{ $account }`, das Repository gehört aber `{ $owner }`.
}
    .remedy = { $case ->
        [true] Sieh nach, wie GitHub das Konto anzeigt, und schreib es genau so. Sonst lautet die Antwort 403.
       *[false] Prüfe, mit welchem Konto du dich anmeldest. GitHub Actions meldet sich als Inhaber des Repositorys an.
    }
    .title = Der Inhaber des Repositorys weicht vom Namen ab
    .name = Inhaber weicht vom Namen ab
    .why = GitHub ignoriert Groß- und Kleinschreibung in Adressen, die Registry in Namen aber nicht.
    .example = `io.github.sampleorg/tides` mit dem Repository `SampleOrg/tides`.

registry-doubtful-login = { $kind ->
    [account] `{ $identity }` ist kein GitHub-Konto, dein Login wurde deshalb nicht geprüft.
    [domain] `{ $identity }` ist keine Domain, dein Login wurde deshalb nicht geprüft.
    [reversed] `{ $identity }` sieht eher aus wie der Anfang eines Servernamens als wie eine Domain, dein Login wurde deshalb nicht geprüft.
    [capitals] Die Domain `{ $identity }` enthält Großbuchstaben, und die Registry übernimmt eine Domain anscheinend wie getippt.
    [pages] Die Registry lehnt einen DNS- oder HTTP-Login für `{ $identity }` möglicherweise ab.
   *[none] `{ $identity }` ist weder der Namespace eines GitHub-Kontos noch eine rückwärts geschriebene Domain.
}
    .remedy = { $kind ->
        [account] Gib das Konto oder die Organisation so an, wie GitHub sie anzeigt, etwa `sample-dev`.
        [domain] Gib die Domain an, mit der du dich anmeldest, etwa `example.com`.
        [reversed] Gib die Domain in gewohnter Reihenfolge an: `{ $reversed }`. Beginnt der Name mit `io.github`, wähle GitHub als Login.
        [capitals] Schreib sie klein, im Login und im Namen.
        [pages] Melde dich stattdessen mit GitHub an.
       *[none] Beginne den Namen mit `io.github.KONTO/` oder, für example.com, mit `com.example/`.
    }
    .title = Der Login funktioniert vielleicht nicht
    .name = Fraglicher Login
    .why = Der Login kann scheitern oder das Veröffentlichen mit 403 enden.
    .example = Ein DNS-Login für `Example.com`.

registry-private-remote = { $kind ->
    [user] Die URL enthält einen Benutzernamen oder ein Passwort, das mit veröffentlicht würde.
    [label] `{ $host }` ist kein vollständiger Domainname.
   *[private] `{ $host }` ist eine private Adresse.
} Die Registry nimmt das heute an, eine strengere Regel ist aber vorgeschlagen.
    .remedy = { $kind ->
        [user] Entferne die Angabe und deklariere stattdessen einen geheimen Header.
       *[other] Gib die öffentliche Adresse an oder führe einen lokalen Server unter `packages` auf.
    }
    .title = { $count ->
        [one] 1 Remote-URL taugt
       *[other] { $count } Remote-URLs taugen
    } nicht für einen öffentlichen Eintrag
    .name = Privates Remote
    .why = Jeder kann einen Eintrag lesen und sollte erreichen können, was darin steht.
    .example = `https://192.168.1.20/mcp`, `https://YOUR_DOMAIN/mcp`

registry-proposed-limit = { $kind ->
    [record] Die Anfrage hat { $size } Bytes. Vorgeschlagen ist eine Grenze von { $limit }.
    [string] Dieser Text hat { $size } Bytes. Vorgeschlagen ist eine Grenze von { $limit }.
   *[hint] Dieses benannte Argument hat einen `valueHint`. Eine vorgeschlagene Regel lehnt das ab.
}
    .remedy = { $kind ->
        [hint] Nimm stattdessen `placeholder` oder `description`, außer eine URL-Variable braucht den Hinweis.
       *[other] Lagere lange Texte auf eine Webseite aus und verlinke sie in `websiteUrl`.
    }
    .title = { $count ->
        [one] 1 Wert könnte
       *[other] { $count } Werte könnten
    } an einer vorgeschlagenen Regel scheitern
    .name = Vorgeschlagene Regel
    .why = Ob die Regel schon gilt, ist nicht bekannt. Sie ändert den vorhergesagten Status deshalb nicht.
    .example = Eine `description` mit 5.000 Bytes an einem Argument.
    .limit = Gemeldet bei mehr als 128 KiB für die ganze Datei und bei mehr als 4.096 Bytes für einen String in `packages` oder `remotes`.

registry-generic-remote = Der Host dieser URL ist eine Variable. Ein anderer Server kann deshalb genau denselben Text eingetragen haben.
    .remedy = Bekommst du 400, mach die URL unverwechselbar, etwa mit einem anderen Namen für die Variable.
    .title = { $count ->
        [one] 1 Remote-URL ist
       *[other] { $count } Remote-URLs sind
    } vielleicht schon belegt
    .name = Allgemeine Remote-URL
    .why = Nur ein Server kann eine URL eintragen, und die Registry vergleicht sie wörtlich.
    .example = `https://{"{"}host{"}"}/mcp`

registry-gitlab-subgroup = Das Repository liegt in einer GitLab-Untergruppe. Das geht voraussichtlich durch, aber erst seit Kurzem.
    .remedy = Falls du 422 bekommst, lass `repository` weg und nutze `websiteUrl`.
    .title = Das Repository liegt in einer GitLab-Untergruppe
    .name = GitLab-Untergruppe
    .why = Untergruppen wurden bis Sommer 2026 abgelehnt; ob die Änderung schon gilt, ist unbestätigt.
    .example = `https://gitlab.com/sample/tools/tides`

registry-deprecated-schema = Das Schema `{ $version }` ist veraltet, wird aber noch angenommen.
    .remedy = Nimm `{ $schema }` und halte `mcp-publisher` aktuell.
    .title = `$schema` ist veraltet
    .name = Veraltetes `$schema`
    .why = Unabhängig von der Version gelten die heutigen Feldnamen, und alte Versionen wurden schon einmal abgelehnt.
    .example = `…/schemas/2025-09-29/server.schema.json`

registry-needless-base-url = `registryBaseUrl` muss genau die Adresse der öffentlichen Registry für diesen Pakettyp sein. Lupe prüft das nicht.
    .remedy = Lass das Feld weg; dann gilt die Standardadresse.
    .title = { $count ->
        [one] 1 Basis-URL ist
       *[other] { $count } Basis-URLs sind
    } unnötig
    .name = Unnötige Basis-URL
    .why = Das Feld kann nur die Standardadresse wiederholen oder zu 400 führen.
    .example = Ein npm-Paket mit `registryBaseUrl`.

registry-key-case = `{ $key }` wird als `{ $known }` gelesen.
    .remedy = Schreib es auch so.
    .title = { $count ->
        [one] 1 Schlüssel ist
       *[other] { $count } Schlüssel sind
    } anders geschrieben
    .name = Schreibweise eines Schlüssels
    .why = Die Registry verzeiht das, Editoren und andere Leser der Datei aber nicht.
    .example = `websiteURL`

registry-icon-size = Diese Icon-Größe hat nicht die Form, die das Schema verlangt.
    .remedy = Schreib sie wie `48x48` oder `any`.
    .title = { $count ->
        [one] 1 Icon-Größe hat
       *[other] { $count } Icon-Größen haben
    } die falsche Form
    .name = Icon-Größe
    .why = Beim Veröffentlichen geht das durch, bei `mcp-publisher validate` nicht.
    .example = `"sizes": ["48"]`

registry-files-swapped = `server.json` und `package.json` stehen im Feld der jeweils anderen Datei. Lupe hat beide erkannt und richtig gelesen.
    .remedy = Du musst nichts ändern.
    .title = Die beiden Dateien sind vertauscht
    .name = Dateien vertauscht
    .why = Zeilennummern beziehen sich auf das Feld, in dem die Datei jeweils steht.
    .example = `package.json` als `server.json` eingefügt und umgekehrt.
