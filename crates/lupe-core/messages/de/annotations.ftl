annotations-contradicts-name = `{ $tool }` ist als { $readOnly ->
        [true] nur lesend
       *[false] nicht destruktiv
    } markiert, aber { $verb } im Namen sagt, dass es { $deletes ->
        [true] löscht
       *[false] schreibt
    }.
    .remedy = Setze `readOnlyHint` auf false{ $deletes ->
        [true] {" "}und `destructiveHint` auf true
       *[false] {""}
    }, oder benenne das Tool um, falls der Hint stimmt.
    .title = { $tools ->
        [one] Bei { $tools } Tool widersprechen die Hints dem Namen
       *[other] Bei { $tools } Tools widersprechen die Hints dem Namen
    }
    .name = Hints widersprechen dem Namen
    .why = Clients dürfen ein nur lesendes Tool ohne Rückfrage ausführen, und `destructiveHint: false` verspricht, dass ein Tool nur Daten hinzufügt. Ein falscher Hint ist schlimmer als keiner.
    .example = `delete_user`, `"readOnlyHint": true`
    .typescript =
        server.registerTool("delete_order", {"{"}
          annotations: {"{"} readOnlyHint: false, destructiveHint: true {"}"},
        {"}"}, deleteOrder);
    .python =
        from mcp.types import ToolAnnotations

        @mcp.tool(annotations=ToolAnnotations(readOnlyHint=False, destructiveHint=True))
        def delete_order(id: str) -> str: ...

annotations-the-name = Das Verb im Namen

annotations-contradicts-description = `{ $tool }` ist als { $readOnly ->
        [true] nur lesend
       *[false] nicht destruktiv
    } markiert, aber { $verb } in der Beschreibung sagt, dass es { $deletes ->
        [true] löscht
       *[false] schreibt
    }.
    .remedy = Setze `readOnlyHint` auf false{ $deletes ->
        [true] {" "}und `destructiveHint` auf true
       *[false] {""}
    }, oder korrigiere die Beschreibung.
    .title = { $tools ->
        [one] Bei { $tools } Tool widersprechen die Hints der Beschreibung
       *[other] Bei { $tools } Tools widersprechen die Hints der Beschreibung
    }
    .name = Hints widersprechen der Beschreibung
    .why = Clients entscheiden anhand der Hints, ob sie nachfragen.
    .example = "Deletes old rows.", `"readOnlyHint": true`
    .typescript = { annotations-contradicts-name.typescript }
    .python = { annotations-contradicts-name.python }

annotations-the-description = Das Verb in der Beschreibung

annotations-read-only-and-destructive = `{ $tool }` ist zugleich als nur lesend und als destruktiv markiert.
    .remedy = Setze einen der beiden auf false: `destructiveHint`, wenn das Tool nur liest, sonst `readOnlyHint`.
    .title = { $tools ->
        [one] { $tools } Tool ist zugleich nur lesend und destruktiv
       *[other] { $tools } Tools sind zugleich nur lesend und destruktiv
    }
    .name = Nur lesend und destruktiv
    .why = Die Spezifikation ignoriert `destructiveHint` bei nur lesenden Tools, aber ein Client oder Reviewer könnte sich nach dem einen oder dem anderen Hint richten.
    .example = `"readOnlyHint": true, "destructiveHint": true`

annotations-missing = `{ $tool }` hat keine Hints in `annotations`. Clients nehmen deshalb an, dass es schreibt, löschen kann, sich nicht gefahrlos wiederholen lässt und nach außen wirkt.
    .remedy = Ergänze `annotations` mit `readOnlyHint` und, falls es schreibt, `destructiveHint`.
    .title = { $tools ->
        [one] { $tools } Tool hat keine Annotations
       *[other] { $tools } Tools haben keine Annotations
    }
    .name = Keine Annotations
    .why = Clients können Lesen nicht von Löschen unterscheiden und fragen vor jedem Aufruf nach. So gewöhnen sich Nutzer an, ungelesen zu bestätigen.
    .example = `get_order` ohne `annotations`
    .typescript =
        server.registerTool("get_order", {"{"}
          annotations: {"{"} readOnlyHint: true, openWorldHint: false {"}"},
        {"}"}, getOrder);
    .python =
        from mcp.types import ToolAnnotations

        @mcp.tool(annotations=ToolAnnotations(readOnlyHint=True, openWorldHint=False))
        def get_order(id: str) -> str: ...

annotations-suggested = Vorgeschlagene Hints, weil das Tool anscheinend { $can } kann. Prüfe diese Vermutung an deinem Code

annotations-suggested-for-reader = Vorgeschlagene Hints, weil { $verb } nahelegt, dass das Tool nur liest. Prüfe diese Vermutung an deinem Code

annotations-reader-not-read-only = `{ $tool }` ist nicht als nur lesend markiert, obwohl { $verb } im Namen nahelegt, dass es nur liest.
    .remedy = Wenn es nichts ändert, setze `readOnlyHint` auf true. Sonst schreib in die Beschreibung, was es ändert.
    .title = { $tools ->
        [one] { $tools } Tool scheint nur zu lesen, ist aber nicht so markiert
       *[other] { $tools } Tools scheinen nur zu lesen, sind aber nicht so markiert
    }
    .name = Liest wohl nur, ist aber nicht so markiert
    .why = Clients fragen vor jedem Aufruf nach, und im Nur-Lese-Modus fehlt das Tool.
    .example = `list_users`, `"readOnlyHint": false`
    .typescript = { annotations-missing.typescript }
    .python = { annotations-missing.python }

annotations-free-form-read-only = `{ $tool }` ist als nur lesend markiert, aber { $parameter } nimmt beliebiges SQL, Code oder Befehle an.
    .remedy = Prüfe, ob der Server Schreibzugriffe abweist, etwa durch ein Konto mit reinen Leserechten.
    .title = { $tools ->
        [one] { $tools } nur lesendes Tool nimmt beliebiges SQL, Code oder Befehle an
       *[other] { $tools } nur lesende Tools nehmen beliebiges SQL, Code oder Befehle an
    }
    .name = Nur lesend, aber mit freier Eingabe
    .why = Der Hint stimmt nur, wenn der Server ihn durchsetzt, und das zeigt eine Tool-Liste nicht.
    .example = `query(sql)`, `"readOnlyHint": true`

annotations-no-title = `{ $tool }` hat keinen Titel.
    .remedy = Ergänze einen `title`, den Menschen gut lesen können.
    .title = { $tools ->
        [one] { $tools } Tool hat keinen Titel
       *[other] { $tools } Tools haben keinen Titel
    }
    .name = Kein Titel
    .why = Clients zeigen den Titel, wenn sie um Erlaubnis fragen, und sonst den bloßen Namen.
    .example = `get_order` ohne `title` und `annotations.title`
    .typescript =
        server.registerTool("get_order", {"{"}
          title: "Get order",
        {"}"}, getOrder);
    .python =
        @mcp.tool(title="Get order")
        def get_order(id: str) -> str: ...

annotations-contradicts-effects = `{ $tool }` ist als { $readOnly ->
        [true] nur lesend
       *[false] nicht destruktiv
    } markiert, kann aber { $can }.
    .remedy = { $effect ->
        [writes-files] Setze `readOnlyHint` auf false, oder verlege das Speichern in ein eigenes Tool.
        [deletes] Setze `readOnlyHint` auf false und `destructiveHint` auf true, oder verlege das Löschen in ein eigenes Tool.
        [runs-code] Setze `readOnlyHint` auf false, oder biete nur eine feste Liste lesender Befehle an.
       *[other] Setze `readOnlyHint` auf false, oder verlege das Schreiben in ein eigenes Tool.
    }
    .title = { $tools ->
        [one] { $tools } Tool kann mehr, als seine Hints sagen
       *[other] { $tools } Tools können mehr, als ihre Hints sagen
    }
    .name = Hints widersprechen dem, was das Tool kann
    .why = Clients dürfen ein nur lesendes Tool ohne Rückfrage ausführen. Ein Hint muss für jede Aktion und jeden optionalen Parameter stimmen.
    .limit = Lupe liest Namen, Beschreibung und Parameter. Was der Code tut, sieht es nicht.
    .example = `"action": {"{"}"enum": ["list", "delete"]{"}"}`, `"readOnlyHint": true`
    .typescript = { annotations-contradicts-name.typescript }
    .python = { annotations-contradicts-name.python }

annotations-contradicts-overwriting = `{ $tool }` ist als nicht destruktiv markiert, kann aber { $can }.
    .remedy = Setze `destructiveHint` auf true, außer das Tool fügt immer nur Daten hinzu.
    .title = { $tools ->
        [one] { $tools } Tool ist als nicht destruktiv markiert, fügt aber nicht nur Daten hinzu
       *[other] { $tools } Tools sind als nicht destruktiv markiert, fügen aber nicht nur Daten hinzu
    }
    .name = Als nicht destruktiv markiert, fügt aber nicht nur Daten hinzu
    .why = Laut Spezifikation heißt `destructiveHint: false`, dass ein Tool nur Daten hinzufügt. Clients fragen dann womöglich seltener nach.
    .example = `update_board`, `"destructiveHint": false`

annotations-shown-by = Beleg

annotations-overwrite = gespeicherte Daten überschreiben
