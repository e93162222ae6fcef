tagline = Prüft die Tool-Kataloge von MCP-Servern
promise = Läuft in diesem Tab. Nichts wird gesendet.
language = Sprache
help = Hilfe
start-over = Neu anfangen
skip = Zum Ergebnis springen
report = Ergebnis
copy = Kopieren
show = Zeigen
undo = Rückgängig
cancel = Abbrechen
close = Schließen
dismiss = Ausblenden
drop-anywhere = Leg die Datei irgendwo ab oder auf dem Feld, in das sie gehört

footer =
    .download = Lupe als einzelne Datei herunterladen und offline nutzen
    .licences = Lizenzen

toast =
    .copied = Kopiert.
    .not-copied = Der Browser hat das Kopieren nicht erlaubt. Markiere den Text oder lade ihn herunter.
    .not-saved = Der Browser hat den Download nicht erlaubt. Erlaube Downloads für diese Seite und versuch es noch einmal.
    .started-over = Alle Eingaben und Entscheidungen in diesem Tab wurden gelöscht.
    .replaced = Die vorige Eingabe wurde entfernt.

jump =
    .place = Zeile { $line }:{ $column }
    .hint = In der Eingabe zeigen

pager =
    .range = { $first }–{ $last } von { $total }
    .previous = Zurück
    .next = Weiter

status =
    .loading = Die Engine wird geladen …
    .auditing = Prüfung läuft …
    .stopped = Der Prüfung ging der Speicher aus oder sie antwortete nicht mehr, deshalb hat Lupe die Engine neu gestartet. Deine Eingaben sind unberührt. Versuch es noch einmal oder prüfe einen kleineren Teil.
    .load-failed = Der Download von Lupes Engine ist fehlgeschlagen, hängt oder kam beschädigt an. Deine Eingaben sind unberührt. Prüfe deine Verbindung und versuch es noch einmal.
    .retry = Noch einmal versuchen

tab =
    .source = Quelltext
    .findings = Befunde
    .tools = Tools
    .cost = Kontextkosten
    .clients = Clients
    .changes = Änderungen
    .registry = Registry
    .fixes = Korrekturen
    .approval = Freigabe

severity =
    .critical = Kritisch
    .error = Fehler
    .warning = Warnung
    .info = Vorschlag

count =
    .critical = { $count } kritisch
    .errors = { $count } Fehler
    .warnings = { $count ->
        [one] 1 Warnung
       *[other] { $count } Warnungen
    }
    .notes = { $count ->
        [one] 1 Vorschlag
       *[other] { $count } Vorschläge
    }
    .set-aside = { $count } zurückgestellt
    .tokens = { $count ->
        [one] 1 Token
       *[other] { $count } Tokens
    }
