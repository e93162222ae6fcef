tagline = Prüft die Tool-Kataloge von MCP-Servern
promise = Läuft in diesem Tab. Nichts wird gesendet.
language = Sprache
help = Hilfe
skip = Zum Ergebnis springen
inputs = Eingaben
report = Ergebnis
not-checked = Nicht geprüft
copy = Kopieren
show = Zeigen
undo = Rückgängig
cancel = Abbrechen
close = Schließen
dismiss = Ausblenden

footer =
    .download = Lupe als einzelne Datei herunterladen und offline nutzen
    .licences = Lizenzen

toast =
    .copied = Kopiert.
    .not-copied = Der Browser hat das Kopieren nicht erlaubt. Markiere den Text oder lade ihn herunter.
    .not-saved = Der Browser hat den Download nicht erlaubt. Erlaube Downloads für diese Seite und versuch es noch einmal.
    .not-read = Die Datei ließ sich nicht öffnen. Prüfe, ob es kein Ordner ist, oder füge den Text ein.
    .replaced = Die vorige Eingabe wurde ersetzt.
    .one-file = Ein Feld nimmt nur eine Datei, deshalb wurde keine geöffnet. Zieh jede in ihr eigenes Feld oder füge die Seiten einer Liste untereinander ein.
    .accepted = Akzeptiert. Der Befund kommt wieder, wenn sich sein Text ändert.
    .reason-needed = Nenne einen Grund – für alle, die den Bericht später lesen.
    .rule-off = Die Regel ist aus. Ihre Befunde stehen unter „Zurückgestellt“.
    .rule-on = Die Regel ist wieder an.
    .name-needed = Gib der Freigabe zuerst einen Namen.
    .remembered = Die Freigabe ist in diesem Browser gespeichert.
    .forgotten = Die Freigabe ist gelöscht.
    .permissions-dropped = Der Katalog hat sich geändert. Über die Tools, die du erlaubt hast, musst du neu entscheiden.
    .storage-full = Der Speicher dieses Browsers ist voll. Nichts wurde gespeichert, deine anderen Freigaben sind unberührt. Lade die Datei herunter oder lösche eine Freigabe.
    .storage-blocked = Dieser Browser sperrt den Speicher für diese Seite. Erlaube Websitedaten oder arbeite mit der Freigabedatei.

box =
    .tools = `tools/list`
    .instructions = `instructions`
    .other = `tools/list` eines anderen Servers
    .approved = Freigegebener Stand
    .server = `server.json`
    .package = `package.json`
    .readme = README
    .pick = Datei öffnen
    .clear = Leeren
    .to-result = Zum Ergebnis
    .move = Verschieben nach
    .source = Der eingefügte Text, nur zum Lesen

placeholder =
    .tools = Füge die Tool-Liste hier ein oder zieh sie hierher. JSON, Event-Stream, Log oder Python-Ausgabe: einfach so, wie sie ist.
    .instructions = Der Text selbst oder das Ergebnis von initialize oder server/discover.
    .other = Seine Tool-Liste einfügen oder hierher ziehen.
    .approved = Eine frühere Tool-Liste oder eine Freigabedatei, um Änderungen zu sehen.
    .server = Das Manifest, um die Antwort der Registry zu erfahren.
    .package = Optional, um Namen und Versionen abzugleichen.
    .readme = Für PyPI-, NuGet- und Cargo-Pakete, deren Nachweis die Zeile mit mcp-name ist.
    .apart = Zu groß zum Bearbeiten. Einfügen ersetzt den Text.

extra =
    .instructions = `instructions` ergänzen
    .others = Deine anderen Server ergänzen
    .others-why = Findet kollidierende Namen und Anweisungen für deren Tools und addiert die Kosten.
    .login = Login und README ergänzen

login =
    .method = So meldest du dich bei der Registry an
    .none = Login nicht angegeben
    .github = GitHub-Konto oder -Organisation
    .actions = GitHub Actions
    .dns = Domain, per DNS
    .http = Domain, per HTTP
    .account = Konto oder Organisation
    .domain = Domain

jump =
    .place = Zeile { $line }:{ $column }
    .hint = In der Eingabe zeigen

pager =
    .range = { $first }–{ $last } von { $total }
    .previous = Zurück
    .next = Weiter

welcome =
    .title = Sieh genau hin, bevor du einen MCP-Server auslieferst oder ihm vertraust.
    .lead = Füge seine `tools/list` ein und sieh, was fehlt, sich widerspricht, teuer oder versteckt ist. Die Prüfung startet von selbst.
    .how = Wie komme ich an meine `tools/list`?

example =
    .audit = Ist dieser Katalog gut, und versteckt sich etwas darin?
    .audit-summary = Ein Taschenrechner, dessen `add` mehr will als zwei Zahlen.
    .drift = Was hat sich seit meiner Freigabe geändert?
    .drift-summary = Ein Update, das mehr ist als ein Release.
    .registry = Nimmt die Registry meine `server.json` an?
    .registry-summary = Ein Manifest, an dem drei Releases nacheinander scheitern würden.
    .try = Beispiel ausprobieren

status =
    .loading = Die Engine wird geladen …
    .auditing = Prüfung läuft …
    .stopped = Der Prüfung ging der Speicher aus oder sie antwortete nicht mehr, deshalb hat Lupe die Engine neu gestartet. Deine Eingaben sind unberührt. Versuch es noch einmal oder prüfe einen kleineren Teil.
    .load-failed = Die Engine ließ sich nicht laden. Deine Eingaben sind unberührt. Prüfe deine Verbindung und versuch es noch einmal.
    .retry = Noch einmal versuchen

verdict =
    .unreadable = Das ließ sich nicht lesen. Unter dem Feld steht, woran es liegt und was hilft.
    .partly = Eine Eingabe ließ sich nicht lesen. Unter ihrem Feld steht, woran es liegt.
    .waiting = Noch gibt es nichts zu prüfen. Füge die heutige Tool-Liste oder eine server.json ein.
    .changes = Seit der Freigabe:
    .registry = Registry:

severity =
    .critical = Kritisch
    .error = Fehler
    .warning = Warnung
    .info = Hinweis

count =
    .critical = { $count } kritisch
    .errors = { $count } Fehler
    .warnings = { $count ->
        [one] 1 Warnung
       *[other] { $count } Warnungen
    }
    .notes = { $count ->
        [one] 1 Hinweis
       *[other] { $count } Hinweise
    }
    .set-aside = { $count } zurückgestellt
    .tokens = { $count ->
        [one] 1 Token
       *[other] { $count } Tokens
    }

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

tab =
    .findings = Befunde
    .tools = Tools
    .cost = Kontextkosten
    .clients = Clients
    .changes = Änderungen
    .registry = Registry
    .fixes = Korrekturen
    .approval = Freigabe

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

accept =
    .ask = Akzeptieren …
    .reason = Warum ist das in Ordnung?
    .confirm = Akzeptieren
    .accepted = Akzeptiert:
    .withdraw = Zurücknehmen

tools =
    .search = Tool suchen
    .legend = * Nicht angegeben: Davon gehen Clients dann aus.
    .name = Tool
    .hints = Wirksame Hints
    .parameters = Parameter
    .tokens = Tokens
    .score = Wert
    .findings = Befunde
    .as-seen = So sieht es das Modell
    .description = Beschreibung
    .schema = Eingabeschema
    .rest = Weitere Felder, die Clients dem Modell meist nicht zeigen
    .shortened = Hier gekürzt. Geprüft wurde der ganze Text; er steht in der Eingabe.

trait =
    .read-only = liest nur
    .additive = ergänzt nur
    .destructive = destruktiv
    .idempotent = idempotent
    .open-world = offene Welt
    .closed-world = geschlossene Welt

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
    .ticked = Nur angehakte ({ $count })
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

clients =
    .server-name = Dein Name für den Server
    .details = Details, Stand
    .more-causes = +{ $count } weitere
    .evidence = Beleg:
    .untick = Nimm bei Clients, die dich nicht interessieren, den Haken weg. Sie lösen dann keine Befunde aus.
    .grid = Betroffene Tools

rank =
    .alarm = Alarm
    .review = Prüfen
    .ordinary = Normal

changes =
    .swap = Seiten tauschen
    .allowed = erlaubtes Tool
    .breaking = inkompatibel
    .before = Freigegeben
    .after = Heute
    .parameter = Parameter
    .hint = Hint
    .changed = geändert

registry =
    .stages = Was jede Stufe prüft
    .problems = Probleme
    .use-login = Mit diesem Login prüfen
    .corrected = Korrigierte server.json
    .copy = Korrigierte Datei kopieren
    .apply = Ins Feld übernehmen
    .lengths = Längen
    .unknowns = Was sich offline nicht wissen lässt

approval =
    .lead = Eine Freigabe enthält die heutigen Definitionen, deine Entscheidungen und die Befunde, die du akzeptiert hast. Füge sie später als freigegebenen Stand ein, um zu sehen, was sich geändert hat.
    .download = Freigabedatei herunterladen
    .copy-names = Erlaubte Namen kopieren
    .name = Name der Freigabe
    .remember = In diesem Browser speichern
    .replace = Gespeicherte Freigabe ersetzen
    .remember-note = Nur dann speichert Lupe, was du eingefügt hast.
    .tools = Über jedes Tool entscheiden
    .tally = { $allowed } erlaubt, { $denied } abgelehnt, { $undecided } offen
    .allow = Erlauben
    .deny = Ablehnen
    .note = Notiz
    .allow-rest = Rest dieser Seite erlauben
    .deny-rest = Rest dieser Seite ablehnen

remembered =
    .title = Gespeicherte Freigaben
    .offer = Das sieht nach dem Server aus, den du am { $date } als „{ $name }“ freigegeben hast.
    .compare-now = Damit vergleichen
    .compare = Vergleichen
    .export = Exportieren
    .delete = Löschen
    .confirm = Die Freigabe „{ $name }“ aus diesem Browser löschen?
    .damaged = Beschädigt oder aus einer neueren Lupe-Version. Exportiere, was übrig ist, oder lösche sie.

