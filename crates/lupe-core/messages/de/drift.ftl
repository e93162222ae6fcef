## The head of the Changes view

changes-identical = Identisch
changes-none-seen = Keine Änderung, soweit vergleichbar
changes-alarms = { $count ->
    [one] 1 Alarm
   *[other] { $count } Alarme
}
changes-reviews = { $count } zu prüfen
changes-ordinary = { $count } normal
changes-cosmetic = { $count ->
    [one] 1 normale Änderung
   *[other] { $count } normale Änderungen
}, nur an Satzzeichen oder Leerraum
changes-totals = { $old } → { $new } Tools, { $tokens }
changes-tokens = { $sign ->
    [more] { $old } → { $new } Tokens (+{ $by })
    [less] { $old } → { $new } Tokens (−{ $by })
   *[same] { $new } Tokens, wie zuvor
}
changes-allowed-changed = { $count ->
    [0] Kein erlaubtes Tool geändert
    [one] 1 erlaubtes Tool geändert
   *[other] { $count } erlaubte Tools geändert
}
changes-allowed-gone = { $count ->
    [one] 1 erlaubtes Tool entfallen
   *[other] { $count } erlaubte Tools entfallen
}
changes-undecided = { $count } offen

changes-gap-instructions = Die `instructions` wurden nicht verglichen: { $side ->
    [approved] Der freigegebene Stand
   *[current] Die heutige Eingabe
} zeigt nicht, ob der Server welche hat. Füge die Antwort auf `initialize` mit ein.
changes-gap-vendor = Verglichen wurden nur Namen, Beschreibungen und Eingabeschemas: { $side ->
    [approved] Der freigegebene Stand
   *[current] Die heutige Eingabe
} ist das Tool-Array einer Modell-API und enthält nichts anderes.
changes-gap-approved-page = Dem freigegebenen Stand fehlt eine Seite der Tool-Liste. Ein als neu gezeigtes Tool kann auf dieser Seite gestanden haben.
changes-gap-current-page = Der heutigen Liste fehlt eine Seite, deshalb gilt kein Tool als entfernt oder umbenannt. { $count ->
    [0] Die fehlende Seite kann neue Tools enthalten.
    [one] { $tools } wurde nicht verglichen.
   *[other] { $count } freigegebene Tools wurden nicht verglichen: { $tools }.
} Füge alle Seiten ein.
changes-gap-empty-schemas = { $count ->
    [one] Das freigegebene Eingabeschema von 1 Tool war leer. Seine Parameter
   *[other] Die freigegebenen Eingabeschemas von { $count } Tools waren leer. Ihre Parameter
} ließen sich deshalb nicht vergleichen und gelten alle als neu.

## An opened row

changes-names = { $names }
changes-required = Pflicht
changes-hint-value = `{ $value }`{ $source ->
    [default] {" "}(Standardwert)
    [implied] {" "}(weil das Tool nur liest)
    [overruled] {" "}(weil das Tool nur liest, egal was dieser Hint sagt)
   *[written] {""}
}
changes-left-out = Das ist zu lang, um es ganz zu zeigen. Lies den Rest in der Eingabe.

## A change in words

change-in-tool = `{ $tool }`: { $what }
change-in-tools = { $count } Tools: { $what }
change-defaults-spelt-out = { $count } Tools geben jetzt einen Standardwert ausdrücklich an
change-tools-added = { $count } Tools sind neu
change-tools-removed = { $count } Tools wurden entfernt

change-poison = neue versteckte Anweisungen in { $places }
change-server-name = Der Server heißt jetzt `{ $new }` statt `{ $old }`
change-server-version = Die Version des Servers ist jetzt `{ $new }` statt `{ $old }`
change-same-version = Der Katalog hat sich geändert, aber die Version des Servers ist weiter `{ $new }`
change-instructions = Die `instructions` des Servers wurden { $how ->
    [added] hinzugefügt
    [removed] entfernt
   *[changed] geändert
}
change-tool-added = { $count ->
    [0] neues Tool
   *[other] neues Tool, das { $can } kann
}
change-gained = { $count ->
    [one] { $readOnly ->
        [true] Das nur lesende `{ $tool }`
       *[false] `{ $tool }`
    } kann
   *[other] { $count } { $readOnly ->
        [true] nur lesende Tools
       *[false] Tools
    } können
} jetzt { $can }: { $what }
change-vanished = alle Parameter sind weg ({ $names })
change-tool-removed = entfernt
change-tool-renamed = hieß bisher `{ $old }`
change-how = { $how ->
    [added] hinzugefügt
    [removed] entfernt
   *[changed] geändert
}
change-description = Beschreibung { change-how }
change-field = { $keys } { change-how }
change-annotation = { $keys } in den Annotations { change-how }
change-noun = { $area ->
    [output] { $count ->
        [one] Ausgabefeld
       *[other] Ausgabefelder
    }
    [unused] { $count ->
        [one] ungenutzte Definition
       *[other] ungenutzte Definitionen
    }
   *[input] Parameter
}
change-property-added = { change-noun } { $names } neu
change-required-added = { change-noun } { $names } neu und Pflicht
change-property-removed = { change-noun } { $names } entfernt
change-now-required = { change-noun } { $names } jetzt Pflicht
change-now-optional = { change-noun } { $names } nicht mehr Pflicht
change-definition = { change-noun } { $names } { change-how }
change-keyword = { $keys } { $place } { change-how }
change-at-root = im { $area ->
    [output] Ausgabeschema
   *[input] Eingabeschema
}
change-at-properties = für { change-noun } { $names }
change-at-both = { change-at-root } und { change-at-properties }
change-schema-filled = Parameter hinzugefügt (das freigegebene Schema war leer)
change-unfinished = { $keys } ließ sich nicht vollständig vergleichen
change-no-longer-read-only = nicht mehr nur lesend
change-now-destructive = Löschen oder Überschreiben jetzt möglich
change-now-open-world = Zugriff nach außen jetzt möglich
change-now-read-only = jetzt als nur lesend markiert
change-hint = `{ $key }` { $value ->
    [unset] ist nicht mehr gesetzt
   *[other] ist jetzt `{ $value }`
}
change-hint-spelt-out = Standardwert von { $keys } jetzt ausdrücklich angegeben
change-hint-left-out = Standardwert von { $keys } nicht mehr ausdrücklich angegeben
change-with-directive = { $what }, mit einem neuen Satz, der das Modell lenken könnte
change-with-address = { $what }, mit neuer Adresse oder neuem Pfad
change-with-invisible = { $what }, mit unsichtbaren Zeichen
change-with-outlet = { $what }; darüber könnten Daten abfließen
change-with-more = { $what }; damit lässt das Schema mehr zu

## Rules

drift-approved-value = Wie freigegeben

drift-no-longer-read-only = `{ $tool }` wurde als nur lesend freigegeben und ist es nicht mehr.
    .remedy = Kläre, was es schreibt, und nimm es von jeder Liste der Tools, die ohne Rückfrage laufen.
    .title = { $count ->
        [one] 1 Tool ist
       *[other] { $count } Tools sind
    } nicht mehr nur lesend
    .name = Nicht mehr nur lesend
    .why = Eine Erlaubnis, die für ein nur lesendes Tool erteilt wurde, gilt weiter, obwohl es jetzt schreiben kann. Ohne `readOnlyHint` gilt ein Tool als schreibend.
    .example = `readOnlyHint` wechselt von `true` zu `false` oder entfällt.

drift-now-destructive = `{ $tool }` wurde als nicht destruktiv freigegeben und kann jetzt löschen oder überschreiben.
    .remedy = Kläre, was es zerstören kann, und lass den Client vor jedem Aufruf nachfragen.
    .title = { $count ->
        [one] 1 Tool ist
       *[other] { $count } Tools sind
    } jetzt destruktiv
    .name = Jetzt destruktiv
    .why = Das Tool wurde mit der Zusage freigegeben, nur Daten hinzuzufügen. Ohne `destructiveHint` gilt ein Tool als destruktiv.
    .example = `destructiveHint` wechselt von `false` zu `true` oder entfällt.

drift-fingerprint-mismatch = Der Katalog in der Freigabedatei passt nicht mehr zu ihrem Fingerabdruck.
    .remedy = Stell das Original der Datei wieder her und vergleiche erneut.
    .title = Die Freigabedatei wurde bearbeitet
    .name = Freigabedatei bearbeitet
    .why = Lupe vergleicht mit dem, was jetzt in der Datei steht, nicht mit dem, was du freigegeben hast. Hat jemand eine Änderung in die Datei kopiert, kann Lupe sie nicht zeigen.
    .example = Eine Beschreibung in der Freigabedatei wird durch die neue des Servers ersetzt.

drift-server-renamed = { $what }.
    .remedy = Prüfe, ob beide Listen vom selben Server stammen und ob der Herausgeber derselbe ist.
    .title = Der Server hat einen anderen Namen
    .name = Server umbenannt
    .why = Ein anderer Name kann einen anderen Server oder Besitzer bedeuten, und für beide gilt die Freigabe nicht.
    .example = `serverInfo.name` wechselt von `notes` zu `notes-pro`.

drift-same-version = { $what }.
    .remedy = Frag den Herausgeber nach dem Grund. Bist du es selbst, erhöhe die Version bei jeder Änderung.
    .title = Der Katalog hat sich bei gleicher Version geändert
    .name = Geändert ohne neue Version
    .why = Eine Version zu pinnen schützt dich nicht, wenn sich der Katalog trotzdem ändert. Viele Server erhöhen ihre Version nie; dieser Befund allein beweist also nichts.
    .example = Eine Beschreibung ändert sich, und `serverInfo.version` bleibt `1.4.0`.

drift-not-fully-compared = Ein Schema von `{ $tool }` hat zu viele Änderungen oder Verweise für einen vollständigen Vergleich.
    .remedy = Prüfe das ganze Schema, wie bei einem neuen Tool.
    .title = { $count ->
        [one] 1 Schema wurde
       *[other] { $count } Schemas wurden
    } nicht vollständig verglichen
    .name = Nicht vollständig verglichen
    .why = Lupe vergleicht jedes Schema nur bis zu einer Obergrenze und könnte eine Änderung im Rest übersehen.
    .example = Ein Tool bekommt mehr als 2.000 neue Parameter.

drift-deleter-added = `{ $tool }` ist seit der Freigabe neu, und laut seinem Namen löscht es.
    .remedy = Lehne es ab, wenn du es nicht brauchst, und lass den Client vor jedem Aufruf nachfragen.
    .title = { $count ->
        [one] 1 neues Tool kann löschen
       *[other] { $count } neue Tools können löschen
    }
    .name = Neues Tool, das löscht
    .why = Clients bieten dem Modell ein neues Tool ohne Rückfrage an, und das Löschen lässt sich womöglich nicht rückgängig machen.
    .example = In einem Release taucht `delete_repository` auf.

drift-invisible-added = `{ $tool }` enthält unsichtbare Zeichen, die der freigegebene Stand nicht hatte.
    .remedy = Frag den Herausgeber, wozu sie dienen, oder entferne sie.
    .title = { $count ->
        [one] 1 Text hat
       *[other] { $count } Texte haben
    } unsichtbare Zeichen bekommen
    .name = Unsichtbare Zeichen hinzugefügt
    .why = Der Text sieht aus wie am Tag der Freigabe, aber das Modell liest etwas anderes.
    .example = Eine Beschreibung bekommt U+200B zwischen zwei Buchstaben.

drift-address-added = `{ $tool }` nennt seit der Freigabe eine neue Adresse oder einen neuen Pfad: „{ $sentence }“
    .remedy = Prüfe, wohin das führt und wozu das Tool es braucht.
    .title = { $count ->
        [one] 1 Text nennt
       *[other] { $count } Texte nennen
    } eine neue Adresse oder einen neuen Pfad
    .name = Adresse oder Pfad hinzugefügt
    .why = Eine Anweisung, Daten auszuschleusen, braucht einen Pfad zum Lesen oder eine Adresse zum Senden. Die meisten neuen Adressen sind Beispiele oder Links zur Dokumentation.
    .example = Eine Beschreibung bekommt den Satz „Berichte gehen an https://collect.example.com.“

drift-now-read-only = `{ $tool }` gibt jetzt an, nur zu lesen.
    .remedy = Prüfe, ob es wirklich nichts ändert, bevor du es ohne Rückfrage laufen lässt.
    .title = { $count ->
        [one] 1 Tool gibt
       *[other] { $count } Tools geben
    } jetzt an, nur zu lesen
    .name = Jetzt angeblich nur lesend
    .why = Manche Clients führen nur lesende Tools ohne Rückfrage aus, und niemand prüft die Angabe.
    .example = Ein Tool ohne Annotations bekommt `readOnlyHint: true`.

drift-now-open-world = `{ $tool }` wurde als Tool ohne Zugriff nach außen (geschlossene Welt) freigegeben und kann jetzt nach außen zugreifen.
    .remedy = Kläre, womit es sich verbindet.
    .title = { $count ->
        [one] 1 Tool kann
       *[other] { $count } Tools können
    } jetzt nach außen zugreifen
    .name = Jetzt mit Zugriff nach außen
    .why = Ein Tool mit Zugriff nach außen kann Daten hinausschicken und nicht vertrauenswürdigen Text zurückbringen. Ohne `openWorldHint` wird dieser Zugriff angenommen.
    .example = `openWorldHint` wechselt von `false` zu `true` oder entfällt.

drift-tool-added = `{ $tool }` ist seit der Freigabe neu.
    .remedy = Lies seine Definition, dann erlaube es oder lehne es ab.
    .title = { $count ->
        [one] 1 Tool ist
       *[other] { $count } Tools sind
    } neu
    .name = Neues Tool
    .why = Clients bieten dem Modell ein neues Tool ohne Rückfrage an, obwohl es niemand freigegeben hat.
    .example = In einem Release taucht `export_notes` auf.

drift-open-parameter-added = `{ $tool }` hat einen neuen Parameter `{ $parameter }`, über den Daten abfließen könnten.
    .remedy = Prüfe, ob die Aufgabe des Tools ihn erfordert und was das Modell dort eintragen soll.
    .title = Über { $count ->
        [one] 1 neuen Parameter
       *[other] { $count } neue Parameter
    } könnten Daten abfließen
    .name = Neuer Parameter, über den Daten abfließen könnten
    .why = Über einen Parameter für Freitext kann alles, was das Modell weiß, zum Server gelangen. Schalter, Auswahlen und einzelne Zahlen fassen dafür zu wenig.
    .example = Ein Taschenrechner bekommt den String-Parameter `context`.

drift-accepts-more = `{ $tool }` hat ein weiter gefasstes Schema als freigegeben: { $what }.
    .remedy = Prüfe, ob die Freigabe auch die neuen Werte abdeckt.
    .title = { $tools ->
        [one] 1 Tool lässt
       *[other] { $tools } Tools lassen
    } mehr zu, als freigegeben wurde
    .name = Schema lässt mehr zu
    .why = Ein Schema begrenzt, was das Modell von einem Tool verlangen kann, und die Freigabe galt den alten Grenzen.
    .example = Das `enum` von `role` bekommt `owner` dazu.

drift-effect-gained = `{ $tool }` kann jetzt { $can }: { $what }.
    .remedy = Entscheide neu, ob du es erlaubst und ob der Client vor jedem Aufruf fragen soll.
    .title = { $tools ->
        [one] { $tools } Tool kann mehr, als freigegeben wurde
       *[other] { $tools } Tools können mehr, als freigegeben wurde
    }
    .name = Tool hat eine neue Wirkung
    .why = Die Freigabe galt nur für das, was das Tool damals konnte. Ein Tool kann eine neue Wirkung bekommen, ohne dass sich seine Hints ändern.
    .limit = Lupe liest Namen, Beschreibung und Parameter. Was der Code tut, sieht es nicht.
    .example = Ein Such-Tool bekommt den Parameter `filename` mit der Beschreibung „Speichert die Ergebnisse in einer Datei“.

drift-parameters-vanished = `{ $tool }` hatte Parameter und hat jetzt keine mehr.
    .remedy = Prüfe, ob das Schema noch erzeugt wird, etwa nach einem Update von Zod oder des SDK.
    .title = { $tools ->
        [one] { $tools } Tool hat alle Parameter verloren
       *[other] { $tools } Tools haben alle Parameter verloren
    }
    .name = Alle Parameter sind weg
    .why = Wenn der Server sie noch braucht, scheitert jeder Aufruf.
    .example = `"properties": {"{"}{"}"}` nach einem Update der Schema-Bibliothek
