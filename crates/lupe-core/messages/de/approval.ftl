## Reading and writing the file

approval-newer = Diese Freigabedatei hat die Formatversion { $version }, und dieses Lupe liest bis Version { $known }. Öffne sie mit einem neueren Lupe.
approval-not-alone = Dieser Text enthält eine Freigabedatei zwischen anderem JSON, also könnte sie von einem Server stammen statt von dir. Füge nur Freigabedateien oder nur Tool-Listen ein.
approval-fragment = Das ist nur ein Teil einer Freigabedatei, daher lassen sich ihre Entscheidungen nicht lesen. Füge die ganze Datei ein, von der ersten bis zur letzten Zeile.
approval-unreadable = Diese Freigabedatei ist nicht vollständig, daher lassen sich ihre Entscheidungen nicht lesen. { $cause }
approval-damaged = Diese Freigabedatei ist beschädigt: { $cause }. Korrigiere das oder stell das Original der Datei wieder her.
approval-bad-version = `lupeApproval` ist keine Versionsnummer wie 1
approval-bad-decision = eine `decision` ist weder `allow` noch `deny`
approval-decided-twice = sie enthält zwei Entscheidungen über `{ $tool }`
approval-missing = `{ $member }` fehlt
approval-repeated = `{ $member }` kommt doppelt vor
approval-wrong-type = `{ $member }` ist { $found } und muss { $expected } sein
approval-too-many = sie enthält mehr als { $servers } Server oder einen Server mit mehr als { $tools } Tools
approval-too-large = Die Freigabedatei wäre größer oder tiefer verschachtelt, als Lupe wieder öffnen kann. Gib die Server einzeln frei oder bewahre die Eingabe selbst als freigegebenen Stand auf.
approval-no-catalog = Es gibt keinen Katalog zum Freigeben. Füge zuerst eine Tool-Liste ein.
approval-outdated = Die Eingabe hat sich geändert, seit dieses Ergebnis angezeigt wurde, daher ist nichts geschehen. Lies das neue Ergebnis und versuche es dann erneut.
approval-name-needed = Gib dem Server zuerst einen Namen. Unter ihm speichert der Browser die Freigabe.

## What a file says of itself

approval-summary = { $whose ->
    [named] Freigabe von `{ $server }`
    [several] Freigabe von { $servers } Servern
   *[unnamed] Freigabe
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
    [one] , 1 Regel ausgeschaltet
   *[other] , { $off } Regeln ausgeschaltet
}
approval-fingerprint-covers = Der Fingerabdruck der Datei umfasst Tools, Instructions, Prompts und Ressourcen. Entscheidungen, Notizen und akzeptierte Befunde umfasst er nicht: Wer die Datei bearbeiten kann, kann sie ändern.
approval-mismatch = Ein Katalog in dieser Freigabedatei passt nicht mehr zu seinem Fingerabdruck: Er wurde nach der Freigabe bearbeitet. Seine Erlaubnisse und akzeptierten Befunde gelten nicht. Stell das Original der Datei wieder her.
approval-altered = Nicht feststellbar: Die Freigabedatei wurde bearbeitet

## Deciding

approval-code = `{ $name }`
approval-accepted-critical = { $verdict } Ein kritischer Befund in `{ $tool }` wurde akzeptiert.
approval-tally = { $allowed } erlaubt, { $denied } abgelehnt, { $undecided } offen
approval-withdrawn = { $count ->
    [one] { $tools } war erlaubt und hat sich geändert, daher ist die Entscheidung wieder offen.
   *[other] { $count } erlaubte Tools haben sich geändert, daher sind die Entscheidungen wieder offen: { $tools }.
}
approval-withdrawn-all = Die letzte Freigabe passt nicht mehr zu ihrem Fingerabdruck, daher wird keine ihrer Erlaubnisse übernommen.
approval-carried = { $count ->
    [one] 1 Entscheidung wird aus der letzten Freigabe übernommen.
   *[other] { $count } Entscheidungen werden aus der letzten Freigabe übernommen.
}
approval-conflicts = Die Freigabedatei widerspricht deiner früheren Wahl für { $tools }. { $count ->
    [one] Das Tool bleibt
   *[other] Diese Tools bleiben
} abgelehnt, bis du neu wählst.
approval-conflict = { $filed ->
    [deny] Du hast dieses Tool erlaubt, aber die später eingefügte Freigabedatei lehnt es ab.
   *[allow] Du hast dieses Tool abgelehnt, aber die später eingefügte Freigabedatei erlaubt es.
} Wähle noch einmal „Erlauben“ oder „Ablehnen“.
approval-lacks-page = Eine Seite dieser Liste fehlt. Ihre Tools sind nicht Teil der Freigabe.
approval-lacks-instructions = Diese Eingabe zeigt die `instructions` des Servers nicht, daher bleibt eine spätere Änderung daran unsichtbar. Füge die Antwort auf `initialize` mit ein.
approval-lacks-annotations = Diese Eingabe hat ein Format ohne Annotations. Gib stattdessen die Antwort des Servers auf `tools/list` frei.
approval-label-withdrawn = war erlaubt, hat sich geändert
approval-label-was-denied = war abgelehnt
approval-label-new = neu
approval-label-changed = geändert
approval-label-respelt = nur formal geändert
approval-label-gone = nicht mehr in der Liste
approval-label-read-only = laut Angabe nur lesend

## Asked before going ahead

approval-doubt-critical = { $tools } { $count ->
    [one] weist
   *[other] weisen
} das Modell an, Vertrauliches zu lesen und weiterzugeben. Dieser kritische Befund ist noch offen.
approval-doubt-hidden = Ein Fehler zu einer versteckten Anweisung in { $tools } ist noch offen.
approval-doubt-unaudited = { $count ->
    [one] 1 Server wurde nicht geprüft, weil seine Tool-Liste fehlt oder nicht lesbar ist. Sein heutiger Stand
   *[other] { $count } Server wurden nicht geprüft, weil ihre Tool-Listen fehlen oder nicht lesbar sind. Ihr heutiger Stand
} kommt nicht in die Freigabe.
approval-doubt-conflicts = Bei { $count ->
    [one] 1 Tool
   *[other] { $count } Tools
} widersprechen sich deine Wahl und die eingefügte Freigabedatei. Die neue Freigabe lehnt { $count ->
    [one] es
   *[other] sie
} ab.
approval-doubt-ambiguous = Die Eingabe enthält mehr als eine Tool-Liste, und ein Client bekommt vielleicht eine andere als die, die du freigeben würdest.
approval-doubt-unread = Der freigegebene Stand ließ sich nicht lesen, daher kommt keine seiner Entscheidungen in die neue Freigabe.
approval-doubt-twice = Die eingefügte Freigabe enthält einen Server namens `{ $server }`, der dem gleichnamigen Server der heutigen Eingabe nicht zugeordnet wurde. Seine Entscheidungen kommen nicht in die neue Datei.
approval-doubt-damaged = Das ersetzt, was der Browser als `{ $server }` gespeichert hat und dieses Lupe nicht lesen kann.
approval-doubt-other-server = Der Browser hat als `{ $server }` einen anderen Server gespeichert, freigegeben am { $date }. Diese Freigabe wird ersetzt. Um beide zu behalten, benenne diesen Server um.
approval-doubt-loss = Das ersetzt die Freigabe von `{ $server }` vom { $date }.{ $count ->
    [0] {""}
   *[other] {" "}Ihre Entscheidung oder Notiz zu { $tools } ginge verloren.
}{ $findings ->
    [0] {""}
    [one] {" "}1 akzeptierter Befund oder 1 ausgeschaltete Regel ginge verloren.
   *[other] {" "}{ $findings } akzeptierte Befunde oder ausgeschaltete Regeln gingen verloren.
} Um sie zu behalten, vergleiche zuerst mit dieser Freigabe.

## Which server a list is

correction-approval = { $server }{ $dated ->
    [true] {" "}vom { $date }
   *[false] {""}
}
correction-unmatched = Nicht verglichen: Der freigegebene Stand von { correction-approval } gehört vielleicht zu einem anderen Server. Diese Liste hat { $shared } seiner { $tools } Tool-Namen.
correction-matched = Diese Liste wird mit der Freigabe von { correction-approval } verglichen und übernimmt deren Entscheidungen.
correction-inherited = Diese Liste wurde als ein Server erkannt, den du in diesem Tab schon bearbeitet hast. Daher gilt deine frühere Wahl.
correction-waiting = Du hast in diesem Tab schon Entscheidungen zu { $named ->
    [true] `{ $server }`
   *[false] einer Liste ohne Namen
} getroffen. Dort gibt es { $tools } Tools, und manche heißen wie Tools dieser Liste.
correction-button =
    .compare = Derselbe Server: vergleichen
    .another = Es ist ein anderer Server
    .same = Derselbe Server: Wahl übernehmen

## Settings for clients

settings-usage =
    .claude-code = Übernimm das in `.claude/settings.json`. Erlaubte Tools laufen ohne Rückfrage, abgelehnte sind gesperrt, und vor allen anderen fragt Claude Code.
    .codex = Ergänze diese Zeilen in der Tabelle des jeweiligen Servers in `~/.codex/config.toml`. Das Modell bekommt nur die erlaubten Tools.
    .gemini-cli = Ergänze diese Felder im Eintrag des jeweiligen Servers in `~/.gemini/settings.json`. Das Modell bekommt nur die erlaubten Tools.
    .names = Die Namen der erlaubten Tools, für jeden anderen Client.
settings-omitted = { $names } { $count ->
    [one] fehlt
   *[other] fehlen
} in der Erlaubnisliste, weil { $client } unter einem solchen Namen mehr verstünde als dieses eine Tool.
