findings =
    .tool = Nach Tool filtern
    .severity = Schweregrad
    .category = Kategorie
    .any-severity = Alle Schweregrade
    .any-category = Alle Kategorien
    .set-aside = Zurückgestellt
    .advice = Empfehlungen, keine Fehler
    .none = Keine offenen Fehler oder Warnungen.
    .no-match = Kein Befund passt zu diesen Filtern.
    .reset = Filter zurücksetzen
    .more-tools = +{ $count } weitere
    .unlisted = { $count ->
        [one] 1 weiterer ist
       *[other] { $count } weitere sind
    } gezählt, aber nicht aufgeführt.
    .remedy = Abhilfe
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
    .withdraw = Zurücknehmen
    .done = Akzeptiert. Der Befund kommt wieder, wenn sich sein Text ändert.
    .reason-needed = Nenne einen Grund – für alle, die den Bericht später lesen.
