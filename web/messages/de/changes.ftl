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
