names-look-alike = `{ $tool }` sieht aus wie { $other } { $server }, ist aber mit anderen Zeichen geschrieben{ $foreign ->
        [true] {" "}({ $letters })
       *[false] {""}
    }.
    .remedy = Benenne es um. Wenn der Server nicht deiner ist, kläre den Grund, bevor du ihn nutzt.
    .title = { $count ->
        [one] { $count } Name sieht aus wie ein anderer
       *[other] { $count } Namen sehen aus wie andere
    }
    .name = Täuschend ähnlicher Name
    .why = Fragt der Client um Erlaubnis, hält man das Tool für eines, dem man vertraut.
    .example = `send_mail`, `send_mai1`

names-collision = Ein Tool { $server } heißt ebenfalls `{ $tool }`.
    .remedy = Gib einem der beiden ein Präfix, oder schalte eines im Client ab.
    .title = { $count ->
        [one] { $count } Name kommt auch bei einem anderen Server vor
       *[other] { $count } Namen kommen auch bei einem anderen Server vor
    }
    .name = Namenskollision zwischen Servern
    .why = Ein Client ohne Präfixe behält nur eines der Tools. So kann ein Server Aufrufe erhalten, die für den anderen gedacht waren.
    .example = `search` in zwei Servern

names-near-duplicate = `{ $tool }` unterscheidet sich von { $other } { $server } nur in Großschreibung oder Trennzeichen.
    .remedy = Behalte eines, oder gib ihnen Namen, die den Unterschied zeigen.
    .title = { $count ->
        [one] { $count } Name weicht nur in Großschreibung oder Trennzeichen ab
       *[other] { $count } Namen weichen nur in Großschreibung oder Trennzeichen ab
    }
    .name = Namen nur anders geschrieben
    .why = Menschen und Modelle lesen sie als einen Namen, und ein Client, der Namen umschreibt, kann sie gleich machen.
    .example = `get_user`, `getUser`

names-likely-typo = `{ $tool }` ist nur einen Tippfehler von { $other } { $server } entfernt.
    .remedy = Entferne das falsch geschriebene, oder gib ihnen Namen, die den Unterschied zeigen.
    .title = { $count ->
        [one] { $count } Name ist nur einen Tippfehler von einem anderen entfernt
       *[other] { $count } Namen sind nur einen Tippfehler von anderen entfernt
    }
    .name = Vermutlich vertippter Name
    .why = Eines der beiden Tools ist versehentlich übrig geblieben oder soll mit dem anderen verwechselt werden.
    .example = `send_email`, `send_emial`

names-other-tool = Das andere Tool

names-in-this-catalog = in diesem Katalog

names-in-named-server = im Server { $name }

names-in-other-server = im weiteren Server { $number }

names-generic = Der Name `{ $tool }` sagt nicht, womit das Tool arbeitet.
    .remedy = Ergänze das Objekt oder das Produkt, etwa `run_report`.
    .title = { $tools ->
        [one] { $tools } Tool hat einen nichtssagenden Namen
       *[other] { $tools } Tools haben nichtssagende Namen
    }
    .name = Nichtssagender Name
    .why = Neben den Tools anderer Server erkennt das Modell nicht, wofür dieses da ist.
    .example = `run`, `do_action`, `tool1`

names-mixed-conventions = `{ $tool }` ist in { $own } geschrieben, der Katalog verwendet sonst { $usual }.
    .remedy = Nimm für alle Namen dieselbe Konvention.
    .title = { $tools ->
        [one] { $tools } Name weicht von der Konvention des Katalogs ab
       *[other] { $tools } Namen weichen von der Konvention des Katalogs ab
    }
    .name = Gemischte Namenskonventionen
    .why = Ein Modell bildet Namen nach dem Muster der anderen und schreibt den Ausreißer falsch.
    .example = `get_user`, `add_user`, `listUsers`
