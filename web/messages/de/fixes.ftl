fixes =
    .title = Automatische Korrekturen
    .lead = Diese Korrekturen ändern nichts daran, welche Argumente ein Tool annimmt. Die Zahlen geben Tokens an.
    .none = Hier gibt es nichts, was Lupe von selbst korrigieren könnte.
    .tokens = { $before } → { $after } Tokens
    .changed = { $count ->
        [one] in 1 Tool
       *[other] in { $count } Tools
    }
    .copy = Korrigierten Katalog kopieren
    .download = Korrigierten Katalog herunterladen
