## Reading and writing the file

approval-newer = Diese Freigabedatei hat die Formatversion { $version }, diese Lupe liest Version { $known }. Öffne sie mit einer neueren Lupe.
approval-not-alone = Dieser Text enthält eine Freigabedatei zwischen anderem JSON, sie könnte also von einem Server stammen. Füge nur die Freigabedatei ein oder nur die Tool-Liste.
approval-damaged = Diese Freigabedatei ist beschädigt: { $cause }. Korrigiere das oder stell die Datei aus deiner Ablage wieder her.
approval-bad-version = `lupeApproval` ist keine Versionsnummer wie 1
approval-bad-decision = Eine `decision` ist weder `allow` noch `deny`
approval-decided-twice = Sie enthält zwei Entscheidungen zu `{ $tool }`
approval-missing = `{ $member }` fehlt
approval-repeated = `{ $member }` kommt zweimal vor
approval-wrong-type = `{ $member }` ist { $found }, muss aber { $expected } sein
approval-too-large = Die Freigabedatei wäre größer oder tiefer verschachtelt, als Lupe wieder öffnen kann. Bewahre den eingefügten Text selbst als freigegebenen Stand auf.
approval-no-catalog = Es gibt keinen Katalog zum Freigeben. Füge zuerst eine Tool-Liste ein.

## What a file says of itself

approval-summary = { $named ->
    [true] Freigabe von `{ $server }`
   *[false] Freigabe
} vom { $date }: { $tools ->
    [one] 1 Tool
   *[other] { $tools } Tools
}{ $decided ->
    [true] , { $allowed } erlaubt, { $denied } abgelehnt
   *[false] {""}
}{ $accepted ->
    [0] {""}
    [one] , 1 Befund akzeptiert
   *[other] , { $accepted } Befunde akzeptiert
}{ $off ->
    [0] {""}
    [one] , 1 Regel abgeschaltet
   *[other] , { $off } Regeln abgeschaltet
}
approval-mismatch = Der Katalog in dieser Freigabedatei passt nicht mehr zu ihrem Fingerabdruck: Er wurde nach der Freigabe bearbeitet. Ihre Erlaubnisse und akzeptierten Befunde gelten nicht. Stell die Datei aus deiner Ablage wieder her.

## Approving

approval-withdrawn = { $count ->
    [one] { $tools } war erlaubt und hat sich geändert, ist also wieder unentschieden.
   *[other] { $count } erlaubte Tools haben sich geändert, sind also wieder unentschieden: { $tools }.
}
approval-withdrawn-all = Die letzte Freigabe passt nicht mehr zu ihrem Fingerabdruck, deshalb wird keine ihrer Erlaubnisse übernommen.
approval-carried = { $count ->
    [one] 1 Entscheidung wird aus der letzten Freigabe übernommen.
   *[other] { $count } Entscheidungen werden aus der letzten Freigabe übernommen.
}
approval-lacks-page = Eine Seite dieser Liste fehlt. Ihre Tools werden nicht Teil der Freigabe.
approval-lacks-instructions = Der eingefügte Text zeigt die `instructions` des Servers nicht, eine spätere Änderung daran bleibt also unbemerkt. Füge die Antwort auf `initialize` mit ein.
approval-lacks-annotations = Der eingefügte Text ist das Tool-Array eines Modellanbieters und hat keine Annotations. Gib besser die `tools/list`-Antwort des Servers selbst frei.
approval-label-withdrawn = war erlaubt, hat sich geändert
approval-label-new = neu
approval-label-changed = geändert
approval-label-deletes = löscht
approval-label-read-only = angeblich nur lesend
