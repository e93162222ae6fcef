category =
    .poisoning = Tool Poisoning
    .drift = Änderungen seit der Freigabe
    .input = Die Eingabe
    .spec = Spezifikation
    .registry = Registry
    .clients = Clients
    .annotations = Annotations
    .names = Namen
    .instructions = Instructions
    .quality = Qualität
    .cost = Kontextkosten

audit-tools = { $tools ->
    [one] 1 Tool
   *[other] { $tools } Tools
}

reading =
    .used = wird mit der Tool-Liste geprüft
    .waiting = wird erst geprüft, wenn du die zugehörige Datei ergänzt

not-checked =
    .unread = { $input ->
        [tools] Die Tool-Liste
        [approved] Der freigegebene Stand
        [others] Die Liste eines anderen Servers
        [server] `server.json`
        [package] Die Paketdatei
        [readme] Das README
       *[instructions] Der Text der `instructions`
    } war nicht lesbar und wurde deshalb nicht geprüft.
    .left-out = Ein Teil der Eingabe gehört nicht zu dieser Liste und wurde nicht mit ihr geprüft.
    .pages = Die Liste ist unvollständig; die Tools auf den weiteren Seiten wurden nicht geprüft.
    .instructions = Die Eingabe zeigt die `instructions` des Servers nicht.
    .behaviour = Lupe liest nur Definitionen: weder den Code des Servers noch das, was seine Tools zurückgeben.
    .no-tools = Vergleichen lässt sich erst, wenn du auch die heutige Tool-Liste einfügst.

markdown =
    .title = Prüfbericht von Lupe
    .counts = { $critical } kritisch, { $errors } Fehler, { $warnings ->
        [one] 1 Warnung
       *[other] { $warnings } Warnungen
    }, { $notes ->
        [one] 1 Vorschlag
       *[other] { $notes } Vorschläge
    }
    .size = { audit-tools }, { $tokens } Tokens
    .score = Qualitätswert { $score } von 100 (kein Urteil über die Sicherheit)
    .changes = Seit der Freigabe:
    .severity = { $severity ->
        [critical] Kritisch
        [error] Fehler
        [warning] Warnungen
       *[info] Vorschläge
    }
    .refusal = `{ $input }`, Zeile { $line }, Spalte { $column }: { $message }
    .tool = `{ $tool }`
    .in-tool = `{ $tool }`: { $fact }
    .finding = { $fact } (Zeile { $line })
    .passage = Textstelle:
    .decoded = Verborgen durch { $how }. Das Modell liest:
    .reads = Was gelesen werden soll:
    .sends = Wohin es gehen soll:
    .remedy = Abhilfe: { $remedy }
    .more = … und { $count } weitere
    .set-aside = Zurückgestellt
    .accepted = { $fact } Akzeptiert: { $reason }
    .not-checked = Nicht geprüft
