### Turniere und Saisons. `$kind` ist `tournament` oder `season`. Eine Runde ist einmal Geben, darum hat ein Turnier Durchgänge.

## Anlegen

events-mine = Meine Turniere und Saisons
    .organiser = Du hast die Spielleitung
    .remove = { $title } aus der Liste nehmen
events-new = Neu anlegen
events-kind = Was soll es werden?
    .tournament = Turnier
    .season = Saison
    .tournament-hint = Mehrere Durchgänge an einem Tag, jeder an neu ausgelosten Tischen.
    .season-hint = Viele Abende, jeder mit denen, die kommen.
events-untitled =
    { $kind ->
        [season] { $game }-Saison
       *[tournament] { $game }-Turnier
    }
events-title = Titel
events-names = Namen
    .hint = Einer pro Zeile. Du kannst eine Liste einfügen, auch aus einer Tabelle.
    .file = Datei einlesen
    .show = Zeigen, wie die Namen gelesen wurden
events-name-count =
    { $count ->
        [one] 1 Name
       *[other] { $count } Namen
    }
events-rounds = Durchgänge
    .hint = In einem Durchgang spielt jeder Tisch eine Partie.
events-best = Welche Ergebnisse zählen?
    .all = Alle
    .season = Wer weniger Abende gespielt hat, als zählen, steht hinter den anderen.
    .some = Die besten { $best }
    .one = Nur das beste
events-size-field = Spieler pro Tisch
events-more = Hausregeln, Tischgröße und online spielen
events-online = Online spielen
    .hint = Alle spielen am eigenen Bildschirm, ohne echte Karten.
events-start =
    { $kind ->
        [season] Saison beginnen
       *[tournament] Tische auslosen
    }

## Die Seite

events-page = Turnier oder Saison
events-gone = Dieses Turnier oder diese Saison gibt es nicht oder nicht mehr.
events-offline = Keine Verbindung. Das ist der letzte bekannte Stand.
events-tables = Tische
events-ranking = Rangliste
    .final = Schlussrangliste
    .none = Es gibt noch keine Ergebnisse.
    .without = Noch ohne Ergebnis
    .best = Es zählen die besten { $best }. Was in Klammern steht, zählt nicht.
    .ties = Bei gleichem Total entscheidet das höchste Einzelergebnis, dann das nächste, auch eines in Klammern.
    .dropped = zählt nicht
events-short =
    { $count ->
        [one] nur 1 Ergebnis
       *[other] nur { $count } Ergebnisse
    }
events-column =
    .place = Rang
    .name = Name
    .total = Total
    .best = Total der besten { $best }
    .played = Ergebnisse
    .round =
        { $kind ->
            [season] Abend
           *[tournament] Durchgang
        }
    .table = Tisch
    .seat = Platz
    .score = Stand
    .result = Ergebnis
events-round-choice = Tische zeigen für
    .earlier = Früher
    .later = Später
events-progress = { $finished } von { $tables } fertig
events-status =
    .waiting = Noch offen
    .playing = Spielt
    .finished = Fertig
events-seat-order = Die Namen stehen in der Sitzordnung. Wer zuerst steht, gibt zuerst.
events-no-evening = Es ist noch kein Abend ausgelost.
events-first-steps = Gib jedem Tisch seinen Code: Drucke die Spielzettel, oder lass ihn hier scannen. Ein Tisch ohne Handy gibt den Zettel ab, und du trägst den Endstand ein.
    .device = Drucke die Spielzettel. Gibt ein Tisch seinen Zettel ab, trägst du den Endstand ein. Du kannst die Tafel eines Tisches auch auf diesem Gerät führen.
    .online = Schick jedem Tisch seinen Link. Du findest ihn unter „Code“.
events-keep-link = Bewahre deinen privaten Link gut auf. Mit ihm hast du auf jedem Gerät die Spielleitung.
events-follow = Mitlesen
events-new-evening = Neuer Abend
events-who = Jemand kommt oder geht
events-projector = Beamer
    .full = Vollbild
    .scan = Am Handy mitlesen
    .page = Seite { $number } von { $pages }
events-invite = Andere mitlesen lassen
    .about = Mit diesem Link sehen alle die Tische und die Rangliste. Ändern können sie nichts.
    .device = Das hier liegt nur auf diesem Gerät. Sollen die Tische am Handy schreiben oder andere mitlesen, leg es auf einem Server an.
events-menu = Mehr
events-link = Privater Link der Spielleitung
    .about = Wer diesen Link öffnet, kann alles ändern, auch auf einem anderen Gerät. Schick ihn nur dir selbst und denen, die dir helfen.
    .take = Auf diesem Gerät leiten
    .opens = Mit diesem privaten Link übernimmst du die Spielleitung.
    .wrong = Dieser private Link ist unvollständig oder gehört zu etwas anderem.
events-settings = Titel und Regeln
    .about = Tische, die schon begonnen haben, behalten ihre Regeln.
events-export =
    .csv = Als CSV speichern
    .xlsx = Für Excel speichern (xlsx)
events-season =
    .previous = Die Saison davor
    .next = Die nächste Saison
    .begin = Nächste Saison beginnen
    .about = Sie beginnt mit denselben Mitgliedern und Regeln, aber ohne Ergebnisse. Die bisherige bleibt erhalten, und von jeder kommst du zur anderen.
events-delete = Löschen
    .warning = Die Rangliste und die Tafeln aller Tische werden für alle gelöscht. Das lässt sich nicht rückgängig machen.

## Wer da ist

events-attendance = Wer ist da?
    .everybody = Alle
    .nobody = Niemand
    .count = Anwesend: { $count }
    .newcomer = Jemand Neues
    .add = Dazu
    .from = Neu auslosen ab
    .none = Nichts neu auslosen
    .paper = Wird dieser Durchgang schon auf Papier gespielt, wähle den nächsten.
    .stray = Im { $number }. Durchgang hat schon ein Tisch begonnen. War das ein Versehen, setze ihn dort unter „Endstand“ zurück.
    .substitute = Springt jemand ein und übernimmt Platz und Ergebnisse, tippe stattdessen in der Rangliste auf den Namen.
    .draw = Tische auslosen
    .redraw = Ab dem { $number }. Durchgang neu auslosen
    .remove = Diesen Abend streichen
    .redrawn = Die Tische sind neu ausgelost. Was du dafür schon gedruckt hast, gilt nicht mehr.

## Ein Tisch

events-code = Code
    .of = Code für Tisch { $number }
    .about = Wer das scannt, kann für diesen Tisch schreiben und für keinen anderen.
    .online = Schick diesen Link allen, die an diesem Tisch spielen. Dort setzen sie sich an ihren Platz.
    .link = Link dieses Tisches
    .play-online = Diesen Tisch online spielen lassen
    .play-slate = Diesem Tisch eine Tafel geben
events-slate = Tafel öffnen
    .of = Tafel von Tisch { $number }
events-totals = Endstand
    .of = Endstand von Tisch { $number }
    .about = Trag für alle das Total vom Zettel ein.
    .lives = Wähle, wie viele Leben übrig sind oder in welcher Reihenfolge sie raus waren. Wer gleichzeitig raus war, bekommt dasselbe.
    .override = Was du hier einträgst, geht dem vor, was der Tisch selbst schreibt.
    .take-back = Eingetragenen Endstand zurücknehmen
    .minus = Plus oder minus für { $name }
    .missing = Das Total von { $name } fehlt oder ist keine ganze Zahl.
    .unchosen = Für { $name } ist noch nichts gewählt.
    .choose = Wählen …
events-out = Als { $number }. raus
events-clear = Tisch zurücksetzen
    .warning = Sein Ergebnis und alles, was er geschrieben oder gespielt hat, wird gelöscht. Dieselben Leute können dann von vorn beginnen.
events-door =
    .slate = Ist das euer Tisch? Jemand von euch schreibt.
    .write = Ich schreibe
    .online = Tippe auf deinen Namen, um dich zu setzen.
    .as = Ich bin { $name }
    .go = Zum Tisch
    .typed = Die Spielleitung hat den Endstand dieses Tisches schon eingetragen. Was ihr hier schreibt oder spielt, zählt nicht.
    .finished = Dieser Tisch ist fertig. Für die nächste Partie braucht ihr einen neuen Code.
    .begun = Die Tafel dieses Tisches ist schon offen. Es genügt, wenn jemand von euch schreibt.
    .taken = Als { $name } sitzt schon jemand am Tisch. Wer sich vertippt hat, kann vor dem Geben wieder aufstehen. Warst du es selbst, geh zum Tisch: Sobald gegeben ist, bekommst du dort deinen Platz zurück.
    .early = Ein früherer Durchgang ist noch nicht fertig. Schau nach, ob das der richtige Zettel ist.

## Eine Person

events-player =
    .standing = Rang { $place } mit { $total }
    .with = mit { $names }
    .nothing = Wurde noch an keinen Tisch gelost.
    .rename = Namen korrigieren oder Ersatz eintragen
    .substitute = Wer einspringt, übernimmt diesen Platz und seine Ergebnisse. Ein Tisch, der schon begonnen hat, zeigt weiter den alten Namen.

## Drucken

events-print = Drucken
    .what = Was drucken?
    .plan = Tischplan
    .sheets = Spielzettel
    .ranking = Rangliste
    .coming = Diesen und alle späteren Durchgänge
    .scan = Scannen und am Handy schreiben. Oder hier schreiben und den Zettel abgeben.
    .scan-online = Scannen und an den Tisch setzen.
    .hand-in = Hier schreiben und den Zettel abgeben.
    .no-codes = Die Zettel haben keine QR-Codes, weil Handys diesen Computer noch nicht erreichen.
    .deal = Runde
    .deals-first = gibt zuerst
    .lives-left = Leben übrig
    .out = Raus als Nr.

## Eine Namensliste

events-list-too-large = Eine Namensliste darf höchstens { $megabytes } MB groß sein.
events-list-unreadable = Diese Datei lässt sich nicht als Namensliste lesen. Speichere sie als Text, CSV oder xlsx.
events-list-columns = In Zeile { $line } könnten mehrere Namen stehen oder nur einer: „{ $text }“. Schreib einen Namen pro Zeile, oder schreib „Name“ über die Spalte mit den Namen.
events-list-left-out = Zeile { $line } gilt nicht als Name: „{ $text }“.
events-list-doubted = Zeile { $line } gilt als Name: „{ $text }“. Lösch sie, wenn das keiner ist.
events-list-joined = Zwei Teile in einer Zeile gelten als ein Name, wie in Zeile { $line }: „{ $text }“.
events-list-beside = Zahlen und Adressen neben den Namen bleiben weg, wie in Zeile { $line }: „{ $text }“.
events-list-twice = „{ $name }“ steht mehrmals auf der Liste und heißt hier „{ $second }“.
events-list-more-notes = Weitere Hinweise: { $count }.

## Was nicht geht

events-too-few = Ein Tisch braucht mindestens { $least } Leute. Schreib einen Namen pro Zeile.
events-too-few-here = Ein Tisch braucht mindestens { $least } Leute. Kreuze an, wer da ist.
events-too-many-players = Es ist Platz für { $limit } Leute, und das sind { $count }.
events-too-many-rounds = Es ist Platz für { $limit } Durchgänge oder Abende.
events-size = Bei diesem Spiel sitzen { $least } bis { $most } an einem Tisch.
events-bad-best = Zählen können die besten 1 bis { $limit } Ergebnisse.
events-bad-name = „{ $name }“ geht nicht als Name: Ein Name hat 1 bis { $limit } Zeichen.
events-name-taken = „{ $name }“ steht schon auf der Liste. Ist es jemand anderes, schreib den Nachnamen dazu.
events-title-long = Ein Titel hat höchstens { $limit } Zeichen.
events-other-scoring = Leben und Striche passen nicht in eine Rangliste, und es wird schon gespielt.
events-round-begun =
    { $kind ->
        [season] Der { $number }. Abend hat begonnen und lässt sich nicht neu auslosen.
       *[tournament] Der { $number }. Durchgang hat begonnen. Neu auslosen kannst du nur die späteren.
    }
events-changed = Auf einem anderen Gerät wurde gerade etwas geändert. Mach das hier zu, schau kurz hin und versuch es noch einmal.
events-redrawn = Dieser Tisch wurde gerade neu ausgelost. Schau nach, wer jetzt dort sitzt.
events-no-such-round = Diesen Durchgang oder Abend gibt es nicht.
events-no-such-table = Dieser Tisch ist nicht oder nicht mehr ausgelost. Frag die Spielleitung.
events-no-such-player = Diese Person steht nicht auf der Liste.
events-totals-count = Dieser Tisch braucht ein Total für jeden Platz, also { $count }.
events-totals-large = Ein Total kann höchstens { $limit } sein.
events-totals-strokes = Weniger als 0 Striche kann niemand haben.
events-totals-lives = Wer nicht raus ist, hat noch { $least } bis { $most } Leben.
events-totals-all-out = Mindestens eine Person muss übrig bleiben.
events-not-organiser = Das kann nur die Spielleitung. Öffne auf diesem Gerät den privaten Link.
events-wrong-code = Dieser Code passt nicht zu diesem Tisch. Frag die Spielleitung nach dem richtigen.
events-full = Für mehr als { $limit } Änderungen ist kein Platz.
events-newer-format = Das stammt von einem neueren Kartentisch. Bitte aktualisiere ihn.

## Das Terminal

events-no-rounds = --rounds muss mindestens 1 sein.
events-no-best = --best muss mindestens 1 sein.
events-sheets-differ = { $one } und { $other } werden verschieden gezählt und passen nicht in eine Rangliste. Nenne das Spiel mit --game.
events-sheets-namesakes = „{ $one }“ und „{ $other }“ zählen als zwei Personen.
events-sheets-twice = { $file } ist mehrmals genannt und zählt jedes Mal.
events-sheets-blank = { $file } enthält keine Runde und zählt als Unentschieden.
events-signed = { $sign }{ NUMBER($total, maximumFractionDigits: 2) }
