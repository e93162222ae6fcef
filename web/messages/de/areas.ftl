areas =
    .title = Qualitätswert nach Bereichen
    .lead = Wähle einen Bereich, um seine Prüfungen zu sehen.
    .passed = { $count ->
        [one] 1 Prüfung bestanden
       *[other] { $count } Prüfungen bestanden
    }
