fix-tools = { $count ->
    [one] 1 Tool
   *[other] { $count } Tools
}

fix-unused-definitions = { $places ->
        [one] 1 ungenutzte Definition
       *[other] { $places } ungenutzte Definitionen
    } in { $tools } entfernen
    .why = Kein `$ref` führt zu ihnen, auch nicht indirekt. Für die Validierung spielen sie also keine Rolle.
fix-generated-titles = { $places ->
        [one] 1 generierten `title`
       *[other] { $places } generierte `title`-Schlüssel
    } in { $tools } entfernen
    .why = Sie wiederholen nur einen Namen, etwa den ihres Parameters. Der Titel des Tools selbst bleibt.
fix-indentation = Die Einrückung von { $places ->
        [one] 1 Beschreibung
       *[other] { $places } Beschreibungen
    } in { $tools } entfernen
    .why = Nur die Einrückung aus dem Quelltext fällt weg. Wortlaut und verschachtelte Listen bleiben.
fix-nulls = { $places ->
        [one] 1 Feld oder Hint
       *[other] { $places } Felder und Hints
    } mit dem Wert null in { $tools } entfernen
    .why = In diesen Feldern bedeutet null nur „nicht gesetzt“, und strenge Clients lehnen es ab. Innerhalb eines Schemas ist null ein Wert und bleibt.
fix-empty-properties = Ein leeres `properties` in { $tools } ohne Parameter ergänzen
    .why = Die API von OpenAI lehnt ein Schema ohne `properties` ab. Das Tool nimmt dieselben Argumente an wie zuvor.

fix-held-poisoned = { $names } { $count ->
    [one] hat einen Befund zu Tool Poisoning und bleibt unverändert.
   *[other] haben Befunde zu Tool Poisoning und bleiben unverändert.
} Eine Korrektur des Katalogs würde am Verhalten des Servers nichts ändern und könnte den Beleg entfernen.
fix-held-repeated-key = { $names } { $count ->
    [one] hat einen Schlüssel, der in einem Objekt doppelt vorkommt, und bleibt unverändert.
   *[other] haben Schlüssel, die in einem Objekt doppelt vorkommen, und bleiben unverändert.
} Entscheide, welcher Wert gemeint ist, und füge die Liste dann neu ein.
fix-incomplete = Eine Seite der Liste fehlt, also fehlen ihre Tools auch im korrigierten Katalog.

fix-gap-unchanged = { $count } unveränderte Einträge
fix-gap-dropped = { $count ->
    [one] 1 weiterer Eintrag entfällt
   *[other] { $count } weitere Einträge entfallen
}
fix-gap-more = Der Diff endet hier. Der korrigierte Katalog enthält alle Änderungen.

fix-masked = Der Katalog enthält Zugangsdaten. Im korrigierten Katalog stehen dafür Sternchen.
