rank =
    .alarm = Alarm
    .review = Prüfen
    .ordinary = Normal

changes =
    .swap = Listen tauschen
    .allowed = erlaubtes Tool
    .breaking = inkompatibel
    .before = Freigegeben
    .after = Heute
    .parameter = Parameter
    .hint = Hint
    .changed = geändert
