progress =
    .since = Seit der vorigen Liste:
    .fixed = { $count } behoben
    .new = { $count } neu
    .score = Wert { $before } → { $after }
    .same-score = Wert weiterhin { $after }
    .tag = Neu
    .only-new = Nur neue

outdated =
    .label = Veraltet.
    .why = Der neueste Text ist nicht lesbar.
