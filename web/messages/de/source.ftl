source =
    .input = Angezeigte Eingabe
    .suggestions = Auch Vorschläge markieren
    .position = { $count ->
        [0] Keine Befunde
       *[other] Befund { $number } von { $count }
    }
    .previous = Zurück
    .next = Weiter
    .code = Die Eingabe, formatiert und mit markierten Befunden
    .nothing = In dieser Eingabe ist nichts markiert.
    .only-counted = Diese Regel hat mehr als 1.000 Befunde, und nur die ersten 1.000 haben Details. Behebe einige, um diesen zu sehen.
