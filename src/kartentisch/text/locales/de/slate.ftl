## Die Tafel selbst

slate-title = Tafel
slate-heading-deal = Spiel
slate-heading-trump = Trumpf
slate-heading-total = Total
slate-start = Übertrag
slate-deal = Spiel { $number }
slate-deals = gibt
slate-wins = gewinnt
slate-out = raus
slate-target = Ziel { $target }
slate-left = Noch { $left } zu machen
slate-balance = plus oder minus:
slate-blank = noch nicht geschrieben
slate-waiting = wartet aufs Senden
slate-struck = gestrichen:
slate-struck-out = gestrichen
slate-uncounted = nach dem Ende, zählt nicht
slate-odd = ungewöhnliche Zahlen
slate-no-change = keine Änderung
slate-history = Die Spiele, das letzte zuoberst

## Warum sich etwas nicht schreiben lässt

slate-row-taken = Jemand anders hat dieses Spiel schon geschrieben.
slate-row-gap = Auf der Tafel fehlt ein Spiel vor diesem.
slate-row-changed = Diese Zeile wurde inzwischen geändert.
slate-not-the-last-mark = Das ist nicht mehr der letzte Eintrag, darum bleibt er stehen.
slate-match-over = Die Partie ist zu Ende. Ihre Zeilen kannst du noch korrigieren.
slate-too-many-rows = Eine Tafel hat Platz für { $limit } Spiele.
slate-full = Diese Tafel hat { $limit } Einträge, mehr geht nicht. Beginn eine neue mit ihrem Stand.
slate-other-game = Dieser Eintrag gehört zu einer anderen Spielart.
slate-other-table = Die Spielart und die Zahl der Spieler lassen sich nicht ändern. Beginn dafür eine neue Tafel.
slate-row-does-not-fit = Spiel { $number } passt nicht zu diesen Regeln. Korrigiere es zuerst.
slate-bad-rules = Diese Einstellungen gehen nicht: { $problem }.
slate-bad-start = Mit diesem Stand geht es nicht weiter: Die Partie wäre schon zu Ende, oder er passt nicht zu den Hausregeln. Prüf das Ziel oder die Leben.
slate-bad-minutes = Die Spielzeit beträgt 1 bis { $limit } Minuten.
slate-newer-format = Diese Tafel stammt von einem neueren Kartentisch. Bitte aktualisiere den Server.
slate-no-chalk = Dieses Gerät hat die Kreide nicht. Lass sie dir von dem geben, der schreibt.
slate-chalk-link-used = Dieser Link für die Kreide wurde schon benutzt oder ersetzt. Lass dir einen neuen geben.
slate-no-such-seat = Die Plätze haben die Nummern 0 bis { $last }.
slate-annulled-for-two = Nur ein Spiel zu zweit kann annulliert werden.
slate-trump-missing = Wähl den Trumpf.
slate-dealer-missing = Zu viert muss bei jedem Spiel stehen, wer gegeben hat.
slate-dealer-has-no-cards = { $name } hat gegeben und hatte keine Karten.
slate-figure-for-each-seat = Es braucht { $seats } Zahlen, eine für jeden Platz.
slate-figure-too-large = Keine Zahl darf größer als { $limit } sein.
slate-figure-missing = Die Zahl für { $name } fehlt noch.
slate-figure-negative = Die Zahl für { $name } kann nicht unter 0 liegen.
slate-fall-follows-from-points = Gib hier die Kartenpunkte an. Wer fällt, rechnet die Tafel aus.
slate-one-plays-alone = Wähl, wer allein gekommen ist.
slate-two-must-play = Mindestens zwei müssen gespielt haben. Sonst heißt es „Allein“ oder „Alle zu Hause“.
slate-too-many-points = Das macht { $sum }, aber ein Spiel hat nur { $limit } Punkte.
slate-holder-did-not-play = { $name } hat nicht gespielt und hat darum weder Weis noch Stöck.
slate-weis-out-of-range = Ein Weis zählt 0 bis { $limit }.
slate-weis-incomplete = Gib an, wer den Weis hat und wie viel er zählt.
slate-no-stoeck = An diesem Tisch wird ohne Stöck gespielt.
slate-share-missing = Gib einen Anteil an, oder wer fällt. Die anderen beiden teilen den Rest.
slate-no-rest = Von den { $whole } bleibt kein Rest. Gib jeden Anteil an.
slate-puur-missing = Ein Punkt bleibt übrig. Wer hatte den Puur?
slate-nobody-to-halve = Den Weis können nur zwei halbieren, die miteinander teilen.
slate-nobody-picked = Nenn jeden Betroffenen einmal, und mindestens einen.
slate-no-special-hand = An diesem Tisch zahlen bei dieser Hand nicht alle. Tipp an, wer zahlt oder punktet.
slate-one-fire = Drei Asse kann nur einer haben.

## Ungewöhnlich, aber geschrieben

slate-more-than-left = Das ist mehr als die { $left }, die noch zu machen sind.
slate-compelled-early = Für obligatorisch war es noch zu früh.
slate-home-though-compulsory = In diesem Spiel darf niemand zu Hause bleiben.
slate-odd-weis = Kein Weis ergibt { $weis }.
slate-points-missing = Das macht { $sum }, aber zu dritt sind es { $limit }.
slate-too-few-for-two = Das macht { $sum }, aber zu zweit sind es mindestens { $limit }.
slate-too-many-for-one = Zwölf Karten zählen höchstens { $limit }, nicht { $sum }.
slate-split-without-bargaining = Nach den Regeln dieses Tisches wird nicht geteilt.
slate-odd-split = Ungewöhnlich geteilt: Die Anteile machen { $sum }, nach den Regeln werden { $whole } verteilt.
slate-odd-halving = Nach den Regeln wird ein Weis nur halbiert, wenn ihn einer der Teilenden hat und niemand fällt.
slate-already-out = { $name } war schon ausgeschieden.
slate-after-the-end = Die Partie war vor dieser Zeile schon zu Ende. Sie zählt trotzdem.
slate-doubled = wer geklopft hat, zahlt doppelt
slate-spared = alle wären draußen, also zahlt niemand

## Listen, die sich nicht lesen lassen

slate-sheet-too-large = Die Datei ist größer als { $megabytes } MB, und das ist die Grenze für eine Punkteliste.
slate-sheet-unpacks-too-large = Die Mappe ist entpackt größer als { $megabytes } MB, und das ist die Grenze für eine Punkteliste.
slate-sheet-too-many-cells = Die Liste ist zu groß: Die Grenze liegt bei { $rows } Zeilen und { $columns } Spalten.
slate-sheet-not-a-sheet = Die Datei ist beschädigt oder weder CSV noch TSV noch xlsx; speichere die Liste in einem dieser Formate.
slate-sheet-empty = Die Liste ist leer; sie braucht eine Zeile mit Namen und darunter eine Zeile Punkte für jedes Spiel.
slate-sheet-no-names = Über den Punkten steht keine Zeile mit mindestens zwei Namen; füg eine ein.
slate-sheet-too-few-names = Zeile { $row } („{ $text }“) müsste mindestens zwei Spieler nennen, jeden über einer Spalte mit Punkten.
slate-sheet-open-quote = In Zeile { $row } beginnt ein Anführungszeichen, das nie endet; schließ oder entferne es.
slate-sheet-bad-cell = Zeile { $row }, Spalte { $column } ({ $letter }, { $name }): „{ $text }“ lässt sich nicht lesen; schreib eine ganze Zahl, oder einen Strich für „zu Hause“.
slate-sheet-formula = Zeile { $row }, Spalte { $column } ({ $letter }, { $name }): „{ $text }“ ist eine Formel ohne Ergebnis; öffne die Datei in einer Tabellenkalkulation und speichere sie neu.
slate-sheet-no-name = Zeile { $row }, Spalte { $column } ({ $letter }): „{ $text }“ steht unter keinem Namen; gib der Spalte einen Namen oder leere sie.
slate-sheet-wrong-total = Zeile { $row }, Spalte { $column } ({ $letter }, { $name }): Das Total „{ $text }“ stimmt nicht, die Spalte ergibt { $sum }; korrigiere es, oder nummeriere die Zeilen, falls diese ein Spiel ist.
slate-sheet-wrong-row-total = Zeile { $row }, Spalte { $column } ({ $letter }): Das Total „{ $text }“ stimmt nicht, die Zeile ergibt { $sum }; korrigiere es, oder benenn die Spalte um, falls sie einem Spieler gehört.
slate-sheet-mixed-signs = Die Vorzeichen passen nicht zum Spiel: Striche sind plus, bezahlte Leben entweder alle minus oder alle plus.

## Was beim Lesen weggelassen oder angenommen wurde

slate-sheet-encoding = Die Datei nennt ihren Zeichensatz nicht und wurde als { $encoding } gelesen.
slate-sheet-other-sheets = Gelesen wurde das Blatt „{ $read }“, nicht aber „{ $others }“.
slate-sheet-title = Zeile { $row } („{ $text }“) wurde als Titel gelesen.
slate-sheet-names-moved = Die erste Spalte wurde als Nummer des Spiels gelesen, und die Namen gelten für die Spalten danach.
slate-sheet-column-numbering = Spalte { $letter } („{ $text }“) nummeriert die Spiele und wurde nicht mitgezählt.
slate-sheet-column-totals = Spalte { $letter } („{ $text }“) enthält Summen und wurde geprüft, nicht mitgezählt.
slate-sheet-column-other = Spalte { $letter } („{ $text }“) enthält keine Punkte und wurde weggelassen.
slate-sheet-column-is-player = Spalte { $letter } („{ $text }“) wurde als Spieler gelesen.
slate-sheet-row-left-out = Zeile { $row } („{ $text }“) ist kein Spiel und wurde weggelassen.
slate-sheet-totals-checked = Zeile { $row } („{ $text }“) enthält die Summen und wurde geprüft, nicht mitgezählt.
slate-sheet-totals-unchecked = Zeile { $row } („{ $text }“) enthält die Summen und wurde nicht mitgezählt; nicht jede Summe ließ sich prüfen.
slate-sheet-row-like-totals = Zeile { $row } („{ $text }“) gleicht den Summen darüber, zählt aber als Spiel; beschrifte sie mit „Total“, falls sie keines ist.
slate-sheet-many-names = Die Liste hat { $count } Spieler, dieses Spiel aber höchstens { $limit } Plätze.
slate-sheet-first-row-lives = Die erste Zeile wurde als die Leben am Anfang gelesen.
slate-sheet-lives-paid = Jede Zahl wurde als bezahlte Leben gelesen.
slate-sheet-more-notes = Dazu kommen { $count } weitere solche Hinweise.
