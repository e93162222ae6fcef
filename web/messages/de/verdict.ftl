not-checked = Nicht geprüft

verdict =
    .unreadable = Lupe konnte das nicht lesen. Unter dem Feld steht, woran es liegt und was hilft.
    .partly = Eine Eingabe ließ sich nicht lesen. Unter ihrem Feld steht, woran es liegt.
    .waiting = Noch gibt es nichts zu prüfen. Füge die aktuelle Tool-Liste oder eine server.json ein.
    .changes = Seit der Freigabe:
    .registry = Registry:

score =
    .title = Qualitätswert
    .caveat = Er misst nicht die Sicherheit.
    .raise = Wert verbessern
    .improvements = Was den Wert am meisten hebt

next =
    .label = Nächste Schritte
    .critical = Kritischen Befund lesen
    .error = Zum ersten Fehler
    .warning = Zur ersten Warnung
    .changes = Änderungen prüfen
    .registry = Nötige Korrekturen ansehen

export =
    .menu = Exportieren
    .approve = Katalog freigeben
    .copy = Als Kommentar kopieren
    .copy-purpose = Für einen Pull Request oder ein Issue
    .markdown = Markdown
    .markdown-purpose = Derselbe Text als Datei
    .json = JSON
    .json-purpose = Der ganze Bericht, für Programme
    .print = Drucken
    .print-purpose = Auf Papier oder als PDF
