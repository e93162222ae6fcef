welcome =
    .title = Sieh genau hin, bevor du einen MCP-Server auslieferst oder ihm vertraust.
    .lead = Füge seine `tools/list` ein und sieh, was fehlt, sich widerspricht, teuer oder versteckt ist. Die Prüfung startet von selbst.
    .how = Wie komme ich an meine `tools/list`?

example =
    .audit = Ist dieser Katalog gut, und versteckt sich etwas darin?
    .audit-summary = Ein Taschenrechner, dessen `add` mehr will als zwei Zahlen.
    .drift = Was hat sich seit meiner Freigabe geändert?
    .drift-summary = Ein Update, das mehr ist als ein Release.
    .registry = Nimmt die Registry meine `server.json` an?
    .registry-summary = Ein Manifest, an dem drei Releases nacheinander scheitern würden.
    .try = Beispiel ausprobieren
