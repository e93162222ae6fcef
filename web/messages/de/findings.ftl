findings =
    .tool = Nach Tool filtern
    .severity = Schweregrad
    .category = Kategorie
    .any-severity = Alle Schweregrade
    .any-category = Alle Kategorien
    .set-aside = Zurückgestellt
    .advice = Optionale Verbesserungen
    .none = Keine offenen Fehler oder Warnungen.
    .no-match = Kein Befund passt zu diesen Filtern.
    .reset = Filter zurücksetzen
    .more-tools = +{ $count } weitere
    .unlisted = { $count ->
        [one] 1 weiterer ist
       *[other] { $count } weitere sind
    } gezählt, aber nicht aufgeführt.
    .remedy = Abhilfe
    .in-source = Diese Stelle im Quelltext zeigen
    .in-paste = In der Eingabe zeigen
    .reads = Was gelesen werden soll
    .sends = Wohin es gehen soll
    .snippet = Beispiel in
    .no-snippet = Für dieses SDK gibt es kein Beispiel.
    .about = Über diese Regel
    .switch-off = Diese Regel ausschalten
    .switch-on = Diese Regel einschalten
    .rule-off = Die Regel ist aus. Ihre Befunde stehen unter „Zurückgestellt“.
    .rule-on = Die Regel ist wieder an.

accept =
    .ask = Akzeptieren …
    .reason = Warum ist das in Ordnung?
    .confirm = Akzeptieren
    .accepted = Akzeptiert:
    .withdraw = Wieder öffnen
    .done = Akzeptiert. Der Befund kommt wieder, wenn sich der betroffene Text ändert.
    .reason-needed = Nenne einen Grund – für alle, die den Bericht später lesen.

checklist =
    .title = Im Editor beheben
    .purpose = Alle offenen Befunde nach Tool, als Markdown-Checkliste für dich oder einen Coding-Assistenten. Sie zitiert keine verdächtige Textstelle.
    .sdk = Das SDK deines Servers
    .copy = Checkliste kopieren
    .save = Checkliste speichern
    .menu-purpose = Offene Befunde nach Tool, für Editor oder Coding-Assistent
