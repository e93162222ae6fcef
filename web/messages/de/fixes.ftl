fixes =
    .title = Mechanische Korrekturen
    .lead = Sie ändern nichts daran, welche Argumente gültig sind. Die Zahlen sind Tokens.
    .none = Hier gibt es nichts, was Lupe von selbst korrigieren könnte.
    .tokens = { $before } → { $after } Tokens
    .changed = { $count ->
        [one] in 1 Tool
       *[other] in { $count } Tools
    }
    .copy = Korrigierten Katalog kopieren
    .download = Korrigierten Katalog herunterladen
