### Was die Startseite, eine Tafel und ein Tisch über Serien und Turniere sagen.

series-events = Turnier und Saison
series-restored = Turniere und Saisons, die neu oder ergänzt sind: { $count }.
series-round =
    { $kind ->
        [season] { $number }. Abend
       *[tournament] { $number }. Durchgang
    }
series-table = Tisch { $number }
series-to-event = Tische und Rangliste
    .short = Rangliste
series-reported = Das Ergebnis zählt für die Rangliste. Korrekturen auch.
series-deals = Anzahl Runden
    .hint = Nach so vielen Runden gewinnt, wer vorn liegt, wenn die Partie nicht schon vorher zu Ende ist.
series-deal-count =
    { $count ->
        [one] 1 Runde
       *[other] { $count } Runden
    }
series-deal-of = Runde { $number } von { $deals }
series-deals-played = Die abgemachten Runden sind gespielt: Wer vorn liegt, gewinnt.
series-title =
    { $count ->
        [one] Die Serie nach 1 Partie
       *[other] Die Serie nach { $count } Partien
    }
series-about = In jeder Partie zählt, wie weit du über oder unter dem Schnitt des Tisches liegst. Geht es um Leben, zählt dabei, wie viele du hinter dir lässt.
series-short =
    { $count ->
        [one] (nur 1 Partie)
       *[other] (nur { $count } Partien)
    }
series-leads =
    { $count ->
        [one] { $names } führt
       *[other] Gleichstand vorn
    }
series-gathering = Sobald alle da sind, wird gegeben.
    .here = ist da
    .missing = fehlt noch
    .not-me = Ich bin nicht { $name }
    .how = Um dich zu setzen, öffne den Link dieses Tisches. Du bekommst ihn von der Spielleitung.
error-seat-is-fixed = Aufstehen kannst du nur am Tisch eines Turniers oder einer Saison, und nur, bevor gegeben wird.
error-event-table = Dieser Tisch gehört zu einem Turnier oder einer Saison. Wer mitspielt und was gilt, bestimmt die Spielleitung.
