clients =
    .choose = Hake die Clients an, die du nutzt. Bis dahin ist ein Problem in nur einem Client eine Warnung, kein Fehler. Deine Wahl gilt für alle Server und wird in diesem Browser gespeichert.
    .chosen = { $count ->
        [one] Die Befunde betreffen nur den Client, den du angehakt hast. Was dort scheitert, ist ein Fehler.
       *[other] Die Befunde betreffen nur die { $count } Clients, die du angehakt hast. Was in einem davon scheitert, ist ein Fehler.
    }
    .clear = Alle Haken entfernen
    .apps = Apps
    .apis = Modell-APIs
    .sdks = SDKs
    .others = Weitere Hosts
    .measured = Gemessen mit { $version }
    .not-measured = Nicht gemessen
    .checked = Zuletzt geprüft: { $month }.
    .more-causes = +{ $count } weitere
    .grid = Betroffene Tools
    .breaks = Scheitert
    .warns = Läuft mit Einschränkungen
    .grid-hint = Zeig auf eine Markierung, um die Ursache zu sehen, oder wähle sie, um zur Stelle in der Eingabe zu springen.
    .assumptions = Wovon die Urteile ausgehen
    .server-name = Dein Name für den Server
