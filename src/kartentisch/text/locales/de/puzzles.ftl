### Die Tagesrätsel, und die eigenen Fehler als Übungen.

puzzles-about = Aus einer echten Runde: Ein Zug ist klar der beste. Heute knobeln alle am selben Rätsel.
puzzles-kind =
    .thirtyone = Schwimmen, Pulko und 31er-Jass
    .zuger = Zuger Jass
puzzles-today = Rätsel von heute
    .solved = Heute gelöst
    .tried = Heute versucht
puzzles-of-day = Rätsel vom { $day }
puzzles-tally = { $solved } von { $count } auf Anhieb gelöst
puzzles-another = Noch ein Rätsel
error-no-such-puzzle = Dieses Rätsel gibt es nicht. Vielleicht ist der Link nicht vollständig.
error-bad-puzzle = Diese Übung geht nicht auf: Sie ist beschädigt oder passt nicht mehr zu den Regeln. Mit dem Papierkorb oben wirst du sie los.

## Am Tisch

puzzles-you = Du
puzzles-task =
    .daily = Ein Zug ist hier klar der beste, und am Stammtisch sieht ihn keiner. Findest du ihn?
    .mistake = Diese Karten hattest du schon einmal, und es ging besser. Siehst du jetzt, wie?
puzzles-wrong = Es geht besser. Noch mal!
puzzles-right = Richtig!
puzzles-solution = Die Lösung.
puzzles-reveal = Lösung zeigen
puzzles-why = Warum?
puzzles-yours = Dein Zug
puzzles-best = Der Trainer meint
puzzles-missed =
    .daily = Der übliche Zug
    .mistake = Dein Zug damals
puzzles-fair =
    .daily = Der Trainer hat jeden Zug tausendfach durchgespielt, gegen solide Gegner, und wusste dabei nur, was du auch weißt. In fremde Karten hat er nicht geschaut.
    .mistake = Der Trainer geht von dem aus, was du damals wissen konntest. In fremde Karten hat er nicht geschaut.
puzzles-mistake = Mein Fehler
    .done = Das sitzt.
    .again = Die Übung kommt noch einmal dran.
    .next = Nächste Übung
    .last = Genug geübt
    .gone = Diese Übung ist nicht auf diesem Gerät. Sie wurde gelöscht, oder der Trainer hat es sich anders überlegt.
puzzles-drop = Übung entfernen
    .warning = Von selbst kommt sie nicht wieder. Im Rückblick der Partie findest du den Zug weiterhin.
