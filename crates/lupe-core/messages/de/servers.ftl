## The overview of several servers

servers-count = { $servers ->
    [one] 1 Server
   *[other] { $servers } Servern
}
servers-headline =
    .critical = { $names } { $count ->
        [one] weist
       *[other] weisen
    } das Modell an, Vertrauliches zu lesen und weiterzugeben.
    .hidden = { $names } { $count ->
        [one] gibt
       *[other] geben
    } dem Modell Anweisungen, mit denen der Nutzer nicht rechnen würde.
    .errors = { $count } von { servers-count } { $count ->
        [one] hat
       *[other] haben
    } Fehler: { $names }.
    .warnings = Keine Fehler in { servers-count }. { $count } davon { $count ->
        [one] hat
       *[other] haben
    } Warnungen.
    .settled = Keine Fehler oder Warnungen in { servers-count }, außer den zurückgestellten.
    .nothing = Keine Fehler oder Warnungen in { servers-count } gefunden.
servers-partial = { $headline } { $count ->
    [one] 1 weiterer wurde nicht geprüft, weil seine Tool-Liste fehlt oder nicht lesbar ist.
   *[other] { $count } weitere wurden nicht geprüft, weil ihre Tool-Listen fehlen oder nicht lesbar sind.
}
servers-since =
    .changed = { $count } geändert
    .new = { $count } neu
    .missing = { $count } nicht vorhanden
    .unsure = { $count } nicht ganz verglichen
    .identical = { $count } identisch
servers-new = Neu, nicht in der Freigabe
servers-missing = Freigegeben{ $dated ->
    [true] {" "}am { $date }
   *[false] {""}
} mit { $tools ->
    [one] 1 Tool
   *[other] { $tools } Tools
}, und nicht unter den heutigen Servern.
servers-unnamed = (Server ohne Namen)
servers-clash =
    .names = `{ $server }` und `{ $other }`: { $rule }
    .steers = `{ $server }` schreibt dem Modell vor, wie es die Tools von `{ $other }` nutzt
servers-list = { $names }
servers-about = `{ $server }`: { $text }
servers-in-paste = { $count } Server mit { $tools } Tools: { $names }

## In Markdown and on paper

record =
    .title = Lupe-Prüfung: { $server }
    .title-of-several = Lupe-Prüfung von { servers-count }
    .name = `{ $server }`{ $versioned ->
        [true] {" "}Version `{ $version }`
       *[false] {""}
    }
    .date = Geprüft am { $date }.
    .approved = Verglichen mit der Freigabe vom { $date }.
    .server = { $server }: { $verdict } Tools: { $tools }. Tokens: { $tokens }.
    .missing = { $server }: { $text }
    .total = Alle Server zusammen haben { $tools } Tools und belegen { $tokens } Tokens.
    .clashes = Zwischen den Servern
    .clash = { $title }: { $tools }
    .decisions = Entscheidungen
    .allowed = Erlaubt:
    .denied = Abgelehnt:
    .denied-gone = Abgelehnt und nicht mehr in der Liste:
    .note = Notiz zu `{ $tool }`:
    .rules-off = Ausgeschaltete Regeln
    .rule-off = `{ $rule }` verbirgt { $count ->
        [0] keinen Befund
        [one] 1 Befund
       *[other] { $count } Befunde
    }
