score-caption = Wie gut die Definitionen geschrieben sind. Ob dem Server zu trauen ist, sagt der Wert nicht.
score-hidden-order = Keiner, wegen einer versteckten Anweisung.
score-ambiguous = Keiner, weil sich die Eingabe auf mehr als eine Art lesen lässt.
score-incomplete = Keiner, weil eine Seite fehlt.
score-no-tools = Keiner, weil es keine Tools gibt.
score-formula =
    Jedes Tool beginnt bei 100. Jede Regel, die darin etwas findet, zieht einen Anteil vom Rest ab, und zwar einmal, so oft sie auch zutrifft: ein Fehler { $error } %, eine Warnung { $warning } %, ein Hinweis { $info } %. Eine Beschreibung, die fehlt oder ein Platzhalter ist, wiegt wie ein Fehler; ein Fehler, der nur manche Clients betrifft, wiegt wie eine Warnung.

    Der Wert des Katalogs ist das Mittel seiner Tools; davon zieht jeder Fehler und jede Warnung außerhalb der Tools, etwa in `instructions`, den jeweiligen Anteil ab. Es wird abgerundet.

    Es zählen die Regeln zu Qualität, Annotations, Namen, Instructions, Kosten, Spezifikation und Clients, außer denen, die von der Zahl der Tools oder von deinen anderen Servern abhängen.

    Einen Befund zu akzeptieren oder eine Regel abzuschalten ändert nichts; abgewählte Clients zählen allerdings nicht mit. Ein Katalog mit einer versteckten Anweisung, eine unvollständige Liste und eine mehrdeutige Eingabe erhalten keinen Wert.
