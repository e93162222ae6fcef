verdict-warnings = { $warnings ->
    [one] 1 Warnung
   *[other] { $warnings } Warnungen
}

verdict =
    .tools = { audit-tools }
    .tools-and-manifest = { audit-tools } und `server.json`
    .critical = `{ $tool }` weist das Modell an, Vertrauliches zu lesen und weiterzugeben.
    .hidden = `{ $tool }` gibt dem Modell Anweisungen, mit denen der Nutzer nicht rechnen würde.
    .errors = { $checked } geprüft: { $errors } Fehler{ $warnings ->
        [0] { "." }
       *[other] { " " }und { verdict-warnings }.
    }
    .warnings = { $checked } geprüft: keine Fehler, aber { verdict-warnings }.
    .notes = { $checked } geprüft: keine Fehler oder Warnungen, nur { $notes ->
        [one] 1 Vorschlag
       *[other] { $notes } Vorschläge
    }.
    .settled = { $checked } geprüft: keine Fehler oder Warnungen außer den zurückgestellten.
    .nothing = { $checked } geprüft: nichts gefunden.
