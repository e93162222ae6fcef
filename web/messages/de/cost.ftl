cost =
    .window = Kontextfenster
    .window-of = Fenster mit { $count } Tokens
    .tokens = Tokens
    .all = { $count ->
        [one] 1 Tool
       *[other] { $count } Tools
    }
    .with-instructions = { $count ->
        [one] 1 Tool
       *[other] { $count } Tools
    } und Instructions
    .ticked = Nur angehakte Tools ({ $count })
    .combined = Alle Server, { $count ->
        [one] 1 Tool
       *[other] { $count } Tools
    }
    .instructions = Instructions
    .share = { $percent } % des Fensters
    .size = { $characters } Zeichen, { $bytes } Bytes
    .savings = Größte Einsparungen, in Tokens
    .fix = Korrigieren
    .others = Deine anderen Server
    .chart = Tokens je Tool
    .description = Name und Beschreibung
    .schema = Schema
    .untick = Nimm einen Haken weg, um die Summe ohne das Tool zu sehen.
    .count-in = { $tool } mitzählen
    .split = { $description } für Name und Beschreibung, { $schema } für das Schema
    .by-part = Verteilung der Tokens
