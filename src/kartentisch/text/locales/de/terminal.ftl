### Die eigenen Texte des Terminals.

terminal-seat = Platz { $number }
terminal-player = Spieler { $number }
terminal-scores = Stand: { $scores }
terminal-shuffled = Gemischt: { $cards }
terminal-unfinished = Die Partie ist noch nicht zu Ende.
terminal-verified = In dieser Partie ging alles nach den Regeln. Züge: { $moves }. Gewertete Runden: { $deals }.
terminal-hand-over = { $name } ist dran. Drück Enter, wenn sonst niemand hinschaut.
terminal-warming = Der Meister macht sich bereit. Das dauert nur beim ersten Mal länger.
terminal-bot-failed = { $name } hat keinen erlaubten Zug gemacht, darum zieht ein Stammtisch-Bot.
terminal-first-fault = Erster Fehler von { $name }: { $cause }
terminal-paused = Gespeichert. Weiter geht es mit: kartentisch play --resume { $file }
terminal-saved = Alle Karten siehst du mit: kartentisch replay { $file }
terminal-written = Gespeichert als { $file }.
terminal-needs-trump = Beim { $name } kommt es auf den Trumpf an: Gib --trump FARBE an, etwa --trump Rosen oder --trump H.
terminal-no-trump = { $name } kennt keinen Trumpf: Lass --trump weg oder gib --game zuger an.

## Was nicht zu lesen war

typed-no-card = „{ $text }“ ist keine Karte. Schreib Farbe und Rang, etwa HA, 7♦, Herz Ass oder Rosen-König.
typed-half-card = „{ $text }“ ist nur eine halbe Karte. Jede Karte braucht Farbe und Rang, etwa HA oder Herz Ass.
typed-ambiguous = Das kann „{ $first }“ oder „{ $second }“ heißen. Schreib es bitte aus.
typed-no-suit = „{ $text }“ ist keine Farbe. Schreib C, S, H oder D, oder einen Namen wie Herz oder Rosen.
typed-too-long = Das ist zu lang für eine Hand, es gehen höchstens { $most } Zeichen.
typed-no-move = „{ $text }“ ist weder ein Zug noch eine Karte. Tippe eine Nummer aus der Liste oder „hilfe“.
typed-no-number = Die Liste geht von 1 bis { $count }.
typed-name-card = Nenn eine Karte oder tippe eine Nummer aus der Liste.
typed-too-many = Das sind zu viele Karten.
typed-swap-two = Nenn zwei Karten: eine aus deiner Hand und eine, die offen liegt.
typed-share-count = Ein Angebot braucht { $count } Anteile, deinen zuerst. Mit „teilen“ siehst du die üblichen.

## Der Tisch

board-title = Runde { $deal }: { $name } ist dran
    .you = Runde { $deal }: Du bist dran
board-scores = Stand
board-last-lap = Letzter Umlauf
board-knocked = { $name } hat zugemacht.
board-middle = Mitte
board-stock = Ablage
board-drawn = Gezogen
board-hand = Deine Hand
board-worth = Wert
board-left = Noch zu holen
board-trump = Trumpf
board-open = Trumpfkarte
board-bottom = Unterste Karte
board-declined = Deine Besseren
board-weis = Gültiger Weis
board-own-weis = Dein Weis
board-points = Punkte
board-trick = Stich
board-offer = Angebot
board-offer-writes = Auf die Tafel käme: { $written }

## Züge, und die Frage in jeder Phase

move-swap = { $given } gegen { $taken }
move-keep = Behalten
move-switch = Wechseln
move-swap-all = Alle drei tauschen
move-draw = Ziehen
move-push = Schieben
move-knock = { word-knock }
move-compel = Obligatorisch
move-waive = Verzichten
move-leave-bessere = Liegen lassen
move-come = Kommen
move-home = Zu Hause bleiben
move-maybe = Eventuell
move-rob = Rauben
move-weis = Weisen
move-no-weis = Nicht weisen
move-offer = Teilen …
move-accept = Annehmen
move-decline = Ablehnen
ask-choosing = Behalten, oder blind zu den anderen drei Karten wechseln?
ask-turn = Dein Zug?
ask-discarding = Welche Karte legst du ab?
ask-obligatorisch = Sollen alle mitspielen müssen?
ask-bessere = Drei Karten für die Besseren weglegen, oder liegen lassen?
ask-declaring = Kommst du?
ask-announcing = Willst du weisen?
ask-tricks = Dein Zug?
ask-bargaining = Deine Antwort?

help-general = Tippe eine Nummer oder den Zug in deinen Worten. Außerdem: hilfe, zeit (letzte Runde), ende (speichert).
help-thirtyone = Zum Tauschen nennst du beide Karten: H7 DA, oder Herz 7 gegen Karo Ass. Eine leere Zeile zeigt den Tisch.
help-zuger = Zum Spielen nennst du die Karte: HA, oder Rosen Ass. Mit „teilen“ machst du ein Angebot. Eine leere Zeile zeigt den Tisch.
help-offer-2 = Oder tippe die Anteile von { $names }, etwa teilen 9:6. Mit „halbieren“ dahinter wird auch der Weis geteilt. Eine leere Zeile führt zurück.
help-offer-3 = Oder tippe die Anteile von { $names }, etwa teilen halb:2:halb oder teilen 15:fällt:fällt. Mit „halbieren“ dahinter wird auch der Weis geteilt. Eine leere Zeile führt zurück.
