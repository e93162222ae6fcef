overview =
    .servers = Server
    .back = Alle Server
    .look = Mit { $name } beginnen
    .approve = Alle Server freigeben
    .remember = Alle in diesem Browser speichern
    .rename = Umbenennen
    .missing = fehlt
    .keep = In der nächsten Freigabedatei behalten
    .tools = { $count ->
        [one] 1 Tool
       *[other] { $count } Tools
    }
    .total = { $servers } Server, { $tools } Tools, { $tokens } Tokens Kontext
    .clashes = Zwischen den Servern
    .no-clashes = Keine Tool-Namen kollidieren, und es wurde kein Server gefunden, der die Tools eines anderen steuert.
    .decisions = Entscheidungen
    .decide-where = Um Tool für Tool zu entscheiden, öffne einen Server und dort den Tab „Freigabe“.
    .not-checked = Lupe liest nur Definitionen: weder den Code der Server noch die Antworten ihrer Tools. Öffne einen Server, um zu sehen, was dort sonst ungeprüft blieb.
