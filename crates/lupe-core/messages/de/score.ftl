score-caption = Wie gut die Definitionen geschrieben sind. Ob dem Server zu trauen ist, sagt der Wert nicht.
score-hidden-order = Kein Wert, wegen einer versteckten Anweisung.
score-ambiguous = Kein Wert, weil sich die Eingabe auf mehr als eine Art lesen lässt.
score-incomplete = Kein Wert, weil eine Seite der Tool-Liste fehlt.
score-no-tools = Kein Wert, weil es keine Tools gibt.

score-area = { $area ->
        [descriptions] Beschreibungen
        [schemas] Schemas
        [hints] Hints
        [cost] Kosten
       *[compatibility] Kompatibilität
    }
score-area-about = { $area ->
        [descriptions] Ob ein Modell anhand von Namen und Beschreibungen das richtige Tool findet.
        [schemas] Ob ein Modell mit den Parametern einen gültigen Aufruf bilden kann.
        [hints] Ob die Annotations vorhanden sind und stimmen.
        [cost] Wie viele Tokens jedes Tool braucht und wie viele davon verschwendet sind. Die Zahl der Tools zählt nicht.
       *[compatibility] Ob der Katalog die Spezifikation und die Grenzen der Clients einhält.
    } Das macht { $percent } % des Gesamtwerts aus.
score-share = { $name } { $percent } %
score-tally = { $passed } von { $checks } Prüfungen bestanden
score-rank = { $percent ->
    [0] Unter den schwächsten öffentlichen Katalogen
   *[other] Besser als { $percent } % der öffentlichen Kataloge
}
score-rank-full = Volle Punktzahl
score-cap-credential = Von { $uncapped } herabgesetzt, weil ein Katalog, der Zugangsdaten preisgibt, höchstens { $cap } bekommt.
score-cap-broken = Von { $uncapped } herabgesetzt, weil in { $clients } jede Anfrage scheitert. So ein Katalog bekommt höchstens { $cap }.
score-detail = Manche Beschreibungen sagen wenig. Für die volle Punktzahl braucht eine Beschreibung { $full } Wörter über den Tool-Namen hinaus; hier sind es im Schnitt { $figure }
score-parameter-detail = Manche Parameter sind kaum erklärt. Jeder braucht { $full } Wörter Beschreibung oder ein `enum`; im Schnitt erreichen sie { $figure } % davon
score-size = Manche Tools brauchen mehr als die üblichen { $full } Tokens; hier sind es im Schnitt { $figure }

score-formula =
    Der Gesamtwert ist das gewichtete Mittel aus fünf Bereichen: { $areas }.

    In jedem Bereich beginnt ein Tool mit 100 Punkten. Jede Regel, die etwas darin findet, zieht einen Anteil der verbliebenen Punkte ab: ein Fehler { $error } %, eine Warnung { $warning } %, ein Vorschlag { $info } %. Eine fehlende Beschreibung und ein falscher Hint kosten fast alle Punkte, fehlende Hints die Hälfte. Je knapper eine Beschreibung oder je größer ein Tool, desto mehr Punkte gehen verloren.

    Der Wert eines Bereichs ist der Durchschnitt seiner Tools. Ein Fehler kostet außerdem ein Fünftel des ganzen Bereichs, ein falscher Hint mehr als die Hälfte. Falsche Hints schneiden so schlechter ab als gar keine.

    Gibt der Katalog Zugangsdaten preis oder lässt er in einem Client jede Anfrage scheitern, wird der Gesamtwert auf höchstens { $cap } herunterskaliert. Der Rang vergleicht ihn mit { $catalogs } öffentlichen Katalogen.

    Die Zahl der Tools und deine anderen Server zählen nicht. Einen Befund zu akzeptieren oder eine Regel auszuschalten ändert nichts; abgewählte Clients zählen aber nicht mit. Keinen Qualitätswert gibt es für einen Katalog mit versteckter Anweisung, für eine unvollständige Liste und für eine Eingabe, die sich auf mehrere Arten lesen lässt.

score-gain-points = +{ $points } { $points ->
    [one] Punkt
   *[other] Punkte
}
score-gain-tokens = spart { $tokens } Tokens{ $percent ->
    [0] {""}
   *[other] {" "}({ $percent } % von allen)
}
score-gain-both = { score-gain-points }, { score-gain-tokens }
