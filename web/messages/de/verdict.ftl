not-checked = Nicht geprüft

verdict =
    .unreadable = Das ließ sich nicht lesen. Unter dem Feld steht, woran es liegt und was hilft.
    .partly = Eine Eingabe ließ sich nicht lesen. Unter ihrem Feld steht, woran es liegt.
    .waiting = Noch gibt es nichts zu prüfen. Füge die heutige Tool-Liste oder eine server.json ein.
    .changes = Seit der Freigabe:
    .registry = Registry:

score =
    .title = Qualitätswert
    .caveat = Kein Urteil über die Sicherheit.
    .raise = Wert verbessern
    .improvements = Was den Wert am meisten hebt

export =
    .label = Ergebnis weitergeben
    .approve = Katalog freigeben
    .json = JSON
    .markdown = Markdown
    .copy = Als Kommentar kopieren
    .print = Drucken
