## The answer

registry-verdict =
    .refused = Die Registry würde das mit { $status } ablehnen.
    .expected = Die Registry lehnt das voraussichtlich mit { $status } ab, nach einer neuen Regel, die vielleicht noch nicht gilt.
    .duplicate = Die Registry würde das mit 400 ablehnen, falls { $version } schon eingetragen ist; sonst trägt sie alten Code ein.
    .old-code = Die Registry würde das annehmen (200), aber alten Code eintragen.
    .versions-differ = Die Registry würde das annehmen (200), aber die Versionen weichen voneinander ab.
    .warnings = Die Registry würde das annehmen (200), aber es gibt Warnungen.
    .accepted = Die Registry würde das annehmen (200), soweit es sich offline prüfen lässt.

registry-diff-gap = Ab Zeile { $line }
registry-resolves = Behebt: { $problem }
registry-afterwards = Nach diesen Korrekturen: { $verdict }

registry-note =
    .later = Weitere Versuche würden an { $statuses } scheitern. Alle Ursachen stehen hier.
    .local = `mcp-publisher` bricht schon vor dem Senden mit einem Lesefehler ab; 400 ist die Antwort auf eine direkte Anfrage.
    .package-unread = `package.json` war nicht lesbar. Version und `mcpName` wurden deshalb nicht verglichen.
    .large = Über { $size } KiB wird keine korrigierte Datei angeboten.
    .readme = Pakete von PyPI, NuGet und Cargo weisen ihren Inhaber mit einer `mcp-name`-Markierung im README nach. Füge es ein, um die Markierung prüfen zu lassen.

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
    .failed = gescheitert
    .open = nicht prüfbar
    .unread = Nicht geprüft, weil sich `server.json` nicht als Objekt lesen ließ.

registry-stage-size =
    .name = Größe
    .checks = Ob die Anfrage höchstens 1 MiB hat.

registry-stage-json =
    .name = JSON
    .checks = Ob die Datei reines JSON ist.

registry-stage-shape =
    .name = Aufbau
    .checks = Ob Typen, Pflichtfelder, Längen und Muster stimmen.

registry-stage-token =
    .name = Token
    .checks = Ob das Token des Logins gültig ist.
    .open = Das Token eines Logins gilt fünf Minuten. Melde dich direkt vor dem Veröffentlichen an.

registry-stage-namespace =
    .name = Namespace
    .checks = Ob der Login den Namen des Servers abdeckt.
    .open = Braucht deinen Login und einen Namen mit Namespace.

registry-stage-meaning =
    .name = Felder
    .checks = Ob `$schema`, Versionen, URLs, Transporte und Argumente erlaubt sind.

registry-stage-meta =
    .name = Metadaten
    .checks = Ob dein Block in `_meta` klein genug ist.

registry-stage-packages =
    .name = Pakete
    .checks = Ob Felder und Inhabernachweis jedes Pakets nach den eingefügten Dateien stimmen.
    .open = Die Felder stimmen, aber ein Inhabernachweis liegt nicht vor: `package.json` für npm, das README für PyPI, NuGet und Cargo. Ein Image braucht den Namen des Servers im Label `io.modelcontextprotocol.server.name`, das sich offline nicht lesen lässt.

registry-stage-database =
    .name = Duplikate
    .checks = Ob die Version neu ist und kein anderer Server die URL eines Remotes belegt.
    .open = Nur die Registry weiß, ob diese Version oder die URL eines Remotes schon eingetragen ist.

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
    .needs-server = zum Prüfen fehlt noch `server.json`

registry-wrong-box = Das sieht aus wie { $home ->
    [server] eine `server.json`
    [package] eine `package.json`
   *[other] eine Tool-Liste
}. Verschiebe sie in das Feld dafür.

registry-package-not-an-object = Das ist JSON, aber kein Objekt und damit keine `package.json`. Füge die ganze Datei ein.

registry-exhibit =
    .package-json = In `package.json`
    .entry = Der Eintrag des Pakets
    .add = So soll es lauten
    .filled-in = Die URL, wie die Registry sie liest

## Refusals

registry-request-too-large = Die Anfrage hätte etwa { $size } Bytes, die Registry liest aber höchstens { $limit }.
    .remedy = Lagere lange Texte auf eine Webseite aus und verlinke sie in `websiteUrl`.
    .title = `server.json` ist zu groß
    .name = Anfrage zu groß
    .why = Auf mehr als 1 MiB antwortet die Registry mit 413.
    .example = Ein Handbuch von 2 MB in der `description` eines Arguments.

registry-not-json = `server.json` { $kind ->
    [bom] beginnt mit einer Byte Order Mark
    [encoding] ist nicht in UTF-8 kodiert
    [comment] enthält einen Kommentar
    [comma] enthält ein überzähliges Komma
    [quotes] hat typografische, einfache oder fehlende Anführungszeichen
    [surroundings] enthält Text um das JSON herum
   *[syntax] ist kein reines JSON
} (Zeile { $line }, Spalte { $column }). Lupe kann das lesen, die Registry nicht.
    .remedy = { $kind ->
        [bom] Speichere die Datei als UTF-8 ohne BOM. Ein neuer `mcp-publisher` entfernt sie vielleicht, ältere brechen ab.
        [encoding] Speichere die Datei als UTF-8.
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
   *[slash] Der Name besteht nicht aus zwei Teilen um genau einen Schrägstrich.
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
    .why = Die Registry antwortet mit 422, und ihr Parser repariert nichts.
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

registry-namespace-not-granted = Dein Login gewährt `{ $granted }`, der Name liegt aber in `{ $written }`{ $kind ->
    [case] , und Groß- und Kleinschreibung zählt.
    [subdomain] , und ein HTTP-Login deckt keine Subdomains ab.
    [unreversed] , also der Domain in gewohnter Reihenfolge.
   *[other] .
}
    .remedy = { $kind ->
        [case] Beginne den Namen mit `{ $granted }`, hier und im Inhabernachweis jedes Pakets.
        [subdomain] Melde dich per DNS an oder beginne den Namen mit `{ $granted }/`.
        [unreversed] Beginne den Namen mit `{ $granted }/`.
        [none] Beginne den Namen mit `{ $granted }/`.
       *[other] Beginne den Namen mit `{ $granted }/` oder wechsle den Login. { $needs }
    }
    .title = Der Login deckt den Namen nicht ab
    .name = Namespace nicht gewährt
    .why = Die Registry antwortet mit 403, und `mcp-publisher validate` prüft das nicht.
    .example = `io.github.sampleorg/tides` mit einem Login als `SampleOrg`.

registry-unknown-schema = { $kind ->
    [none] `$schema` nennt keine Version des Server-Schemas.
    [newer] Das Schema `{ $version }` ist neuer als alle, die Lupe kennt. Vielleicht gibt es diese Version wirklich; sonst wird sie abgelehnt.
   *[unknown] Die Registry führt das Schema `{ $version }` nicht.
}
    .remedy = { $kind ->
        [newer] Prüfe, ob sie existiert, oder nimm
       *[other] Nimm
    } `{ $schema }`.
    .title = `$schema` ist unbekannt
    .name = Unbekanntes `$schema`
    .why = Die Registry antwortet mit 422, wenn die URL keine datierte Version nennt, die sie führt.
    .example = `…/schemas/draft/server.schema.json`

registry-invalid-name-part = `{ $part }` im Namen ist zu kurz oder beginnt oder endet mit einem Satzzeichen.
    .remedy = Nimm mindestens zwei Zeichen, mit einem Buchstaben oder einer Ziffer an beiden Enden.
    .title = { $count ->
        [one] 1 Teil des Namens wird
       *[other] { $count } Teile des Namens werden
    } abgelehnt
    .name = Name zu kurz oder mit Satzzeichen am Rand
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
    .why = Die Registry antwortet mit 422 auf andere Hosts, auf die Schreibweisen aus `package.json` und auf Links in den Dateibaum.
    .example = `git+https://github.com/sample/tides.git`

registry-empty-repository = `repository` hat weder `url` noch `source`. Nach einer neuen Regel scheitert das voraussichtlich.
    .remedy = Fülle beide aus oder lass `repository` weg.
    .title = `repository` ist leer
    .name = Leeres Repository
    .why = Früher ging das durch. Laut Quelltext antwortet die Registry jetzt mit 422; ob das schon gilt, ist unbestätigt.
    .example = `"repository": {"{"}{"}"}`

registry-invalid-subfolder = `subfolder` ist kein sauberer relativer Pfad.
    .remedy = Schreib ihn wie `servers/tides`: ASCII-Buchstaben, Ziffern, `-`, `_` und `.`, ohne Schrägstrich am Rand und ohne `.` oder `..` als Schritt.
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
    .why = Die Registry ersetzt jede Variable durch einen festen Beispielwert, übergeht angegebene Standardwerte und antwortet mit 422, wenn das Ergebnis nicht erlaubt ist.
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
    .remedy = Gib nur die Option an, etwa `--port`; was folgt, gehört in `value` oder `valueHint`.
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
    } ein. Jedes `<`, `>` und `&` kostet sechs, Einrückung nichts.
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

registry-foreign-base-url = `registryBaseUrl` kann nicht die öffentliche Standardadresse des Ökosystems sein, und die Registry nimmt keine andere.
    .remedy = Veröffentliche das Paket dort und lass das Feld weg.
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
   *[other] ist nicht die Adresse einer Release-Datei
}.
    .remedy = { $kind ->
        [letters] Gib der Datei die Endung `.mcpb`.
        [gitlab] Schreib `https://gitlab.com/PROJEKT/-/releases/TAG/downloads/DATEI`, ohne Schrägstrich in TAG oder DATEI.
       *[other] Schreib `https://github.com/INHABER/NAME/releases/download/TAG/DATEI`, ohne Schrägstrich in TAG oder DATEI.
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
    [case] `mcpName` in `package.json` ist `{ $found }` und damit anders geschrieben, als der Name des Servers es verlangt.
   *[other] `mcpName` in `package.json` ist `{ $found }` und damit nicht der Name des Servers.
}
    .remedy = Setze ihn auf `{ $name }` und veröffentliche ein neues Release des Pakets; ein veröffentlichtes lässt sich nicht ändern.
    .title = `mcpName` weist den Inhaber nicht nach
    .name = `mcpName` fehlt oder weicht ab
    .why = Die Registry liest ihn aus dem veröffentlichten Release und antwortet mit 400, wenn er nicht dem Namen des Servers gleicht.
    .example = `"mcpName": "@sample/tides"`

registry-no-readme-proof = { $kind ->
    [missing] Das README hat keine `mcp-name`-Markierung.
    [runs-on] Im README folgt direkt auf den Namen des Servers noch etwas; schon ein Punkt macht die Markierung ungültig.
    [comment] Die Markierung steht in einem HTML-Kommentar, der laut Dokumentation der Registry aus dem README eines Crates entfernt wird.
   *[other] Die `mcp-name`-Markierung im README hat einen anderen Namen oder andere Abstände.
}
    .remedy = Setze `{ $marker }` in eine eigene Zeile und veröffentliche ein neues Release des Pakets.
    .title = Das README weist den Inhaber nicht nach
    .name = README-Markierung fehlt oder weicht ab
    .why = Die Registry sucht sie im README des veröffentlichten Releases und antwortet sonst mit 400.
    .example = `mcp-name: io.github.sample/tides.`

registry-version-ahead = Die Version des Pakets ist hier { $version }, in `package.json` aber erst { $local }. Die Registry antwortet mit 400, wenn { $version } nicht veröffentlicht ist.
    .remedy = Nimm { $local } oder erhöhe `package.json` und veröffentliche zuerst das Paket.
    .title = { $count ->
        [one] 1 Paketversion ist
       *[other] { $count } Paketversionen sind
    } neuer als `package.json`
    .name = Paketversion zu neu
    .why = Die Registry fragt bei npm nach genau diesem Release.
    .example = 1.3.0 in `server.json`, 1.2.0 in `package.json`.

registry-version-forgotten = `package.json` steht auf { $local }, beide Versionen in `server.json` sind aber älter: 400, falls { $version } schon eingetragen ist; sonst wird alter Code eingetragen.
    .remedy = Erhöhe die oberste Version und die des Pakets auf { $local }.
    .title = `server.json` wurde nicht mit `package.json` erhöht
    .name = Versionen nicht erhöht
    .why = Jede Version lässt sich nur einmal eintragen, und `npm version` ändert `server.json` nicht.
    .example = Zweimal 1.2.0 in `server.json`, 1.2.1 in `package.json`.

## Advice

registry-version-behind = Die Version des Pakets ist hier { $version }, in `package.json` aber { $local }. Die Registry nimmt das an, wenn das alte Release seinen `mcpName` hat, und trägt alten Code ein.
    .remedy = Erhöhe sie auf { $local }.
    .title = { $count ->
        [one] 1 Paketversion ist
       *[other] { $count } Paketversionen sind
    } älter als `package.json`
    .name = Paketversion veraltet
    .why = Nutzer würden unter der neuen Version das alte Release installieren, und eine eingetragene Version lässt sich nicht ersetzen.
    .example = 1.3.0 oben und in `package.json`, 1.2.0 im Eintrag des Pakets.

registry-top-version-differs = Die oberste Version ist { $version }, `package.json` hat aber { $local }. Dieser Unterschied stört die Registry nicht, solange { $version } noch nicht eingetragen ist.
    .remedy = Gleiche beide an, außer du willst nur den Eintrag aktualisieren.
    .title = Die oberste Version weicht von `package.json` ab
    .name = Oberste Version weicht ab
    .why = Nutzer sehen eine Version und installieren eine andere.
    .example = 3.0.0 oben, sonst überall 1.2.0.

registry-package-version-differs = Die Version des Pakets ist { $version }, { $local ->
    [true] `package.json` hat
   *[false] die oberste Version ist
} aber { $other }. Die Registry vergleicht beide nicht; mit 400 antwortet sie nur, wenn { $version } nicht samt Nachweis veröffentlicht ist.
    .remedy = Prüfe, ob Nutzer wirklich dieses Release bekommen sollen.
    .title = { $count ->
        [one] 1 Paketversion weicht
       *[other] { $count } Paketversionen weichen
    } ab
    .name = Paketversion weicht ab
    .why = Eine vergessene Version trägt ohne jede Fehlermeldung alten Code ein.
    .example = 1.3.0 oben, 1.2.0 in einem PyPI-Eintrag.

registry-loose-version = `{ $version }` besteht die Bereichsprüfung der Registry, nennt aber kein bestimmtes Release. Ob es sich für ein Paket auflösen lässt, ist ungewiss.
    .remedy = Nenne genau ein Release, etwa `1.2.0`.
    .title = { $count ->
        [one] 1 Version nennt
       *[other] { $count } Versionen nennen
    } kein bestimmtes Release
    .name = Unbestimmte Version
    .why = Der Eintrag würde nicht sagen, für welchen Code er steht.
    .example = `*`, `beta`, `>=1.0.0 <2.0.0`

registry-package-name-differs = Dieser Eintrag gilt für `{ $identifier }`, `package.json` gehört aber zu `{ $name }`. Release und `mcpName` wurden deshalb nicht geprüft.
    .remedy = Korrigiere `identifier` oder füge die `package.json` dieses Pakets ein.
    .title = { $count ->
        [one] 1 Eintrag nennt
       *[other] { $count } Einträge nennen
    } ein anderes Paket als `package.json`
    .name = Anderer Paketname
    .why = Ist der Bezeichner ein Versehen, findet die Registry kein oder ein fremdes Paket und antwortet mit 400.
    .example = `tides` in `server.json`, `@sample/tides` in `package.json`.

registry-unpublishable-package = `package.json` { $kind ->
    [missing] hat kein `{ $key }` als String, das deshalb nicht verglichen wurde
    [private] ist als privat markiert, npm veröffentlicht sie also nicht
   *[syntax] ist in Zeile { $line } kein reines JSON, npm kann sie also nicht lesen
}.
    .remedy = Korrigiere sie oder füge die `package.json` ein, die du veröffentlichst.
    .title = npm würde diese `package.json` nicht veröffentlichen
    .name = `package.json` nicht veröffentlichbar
    .why = Die Registry trägt nur veröffentlichte Pakete ein.
    .example = `"private": true`

registry-old-key = `{ $key }` gehört nicht zum heutigen Aufbau, deshalb verwirft `mcp-publisher` es stillschweigend.
    .remedy = { $kind ->
        [renamed] Nimm stattdessen `{ $new }`.
       *[removed] Entferne es; die Registry setzt das selbst.
    }
    .title = { $count ->
        [one] 1 Schlüssel ist
       *[other] { $count } Schlüssel sind
    } veraltet
    .name = Alter Schlüsselname
    .why = Ein Eintrag kann ohne seine Variablen oder Geheimnis-Markierungen erscheinen, egal was in `$schema` steht. Eine direkte Anfrage bekommt 422.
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

registry-owner-differs = Der Name braucht das GitHub-Konto `{ $account }`, das Repository gehört aber `{ $owner }`.
    .remedy = { $case ->
        [true] Schreib den Namen genau so, wie GitHub das Konto anzeigt, sonst lautet die Antwort 403.
       *[false] Prüfe, mit welchem Konto du dich anmeldest; GitHub Actions meldet sich als Inhaber des Repositorys an.
    }
    .title = Der Inhaber des Repositorys weicht vom Namespace ab
    .name = Inhaber weicht vom Namespace ab
    .why = GitHub ignoriert Groß- und Kleinschreibung in Adressen, die Registry in Namen aber nicht.
    .example = `io.github.sampleorg/tides` mit dem Repository `SampleOrg/tides`.

registry-doubtful-login = { $kind ->
    [capitals] Die Domain `{ $identity }` enthält Großbuchstaben, und die Registry übernimmt eine Domain anscheinend wie getippt.
    [pages] Die Registry lehnt einen DNS- oder HTTP-Login für `{ $identity }` möglicherweise ab; das ist ungewiss.
   *[none] `{ $identity }` ist weder der Namespace eines GitHub-Kontos noch eine umgekehrte Domain, die dir gehören könnte.
}
    .remedy = { $kind ->
        [capitals] Schreib sie klein, im Login und im Namen.
        [pages] Melde dich stattdessen mit GitHub an.
       *[none] Beginne den Namen mit `io.github.KONTO/` oder, für example.com, mit `com.example/`.
    }
    .title = Der Login für diesen Namen funktioniert vielleicht nicht
    .name = Fraglicher Login
    .why = Der Login kann scheitern oder das Veröffentlichen mit 403 enden.
    .example = Ein DNS-Login für `Example.com`.

registry-private-remote = `{ $host }` ist eine private Adresse. Zuletzt nahm die Registry solche Remotes an, eine strengere Regel ist aber vorgeschlagen.
    .remedy = Gib die öffentliche Adresse an oder führe einen lokalen Server unter `packages` auf.
    .title = { $count ->
        [one] 1 Remote hat
       *[other] { $count } Remotes haben
    } eine private Adresse
    .name = Privates Remote
    .why = Außerhalb deines Netzes ist es nicht erreichbar.
    .example = `https://192.168.1.20/mcp`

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
    .why = Unabhängig von der Version gilt der heutige Aufbau, und alte Versionen wurden schon einmal abgelehnt.
    .example = `…/schemas/2025-09-29/server.schema.json`

registry-needless-base-url = `registryBaseUrl` muss Zeichen für Zeichen der öffentlichen Standardadresse des Ökosystems gleichen, was Lupe nicht prüft.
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

registry-files-swapped = `server.json` und `package.json` stehen im Feld der jeweils anderen Datei und wurden als das gelesen, was sie sind.
    .remedy = Du musst nichts ändern.
    .title = Die beiden Dateien sind vertauscht
    .name = Dateien vertauscht
    .why = Zeilennummern beziehen sich auf das Feld, in dem die Datei jeweils steht.
    .example = `package.json` als `server.json` eingefügt und umgekehrt.
