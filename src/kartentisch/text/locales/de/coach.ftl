### Hints and reviews.

## Moves

coach-move-keep = Karten behalten
coach-move-switch = Die anderen drei nehmen
coach-move-swap = { $card } gegen { $taken } tauschen
coach-move-swap-all = Alle drei tauschen
coach-move-draw = Vom Stapel ziehen
coach-move-discard = { $card } ablegen
coach-move-push = Schieben
coach-move-knock = { word-knock }
coach-move-compel = „Obligatorisch“ sagen
coach-move-waive = Auf „obligatorisch“ verzichten
coach-move-bessere-keep = Die Besseren liegen lassen
coach-move-bessere-take = Die Besseren nehmen und { $cards } weglegen
coach-move-bessere-discard = { $cards } weglegen
coach-move-come = Kommen
coach-move-home = Zu Hause bleiben
coach-move-maybe = „Eventuell“ sagen
coach-move-rob = Rauben
coach-move-weis = Weisen
coach-move-no-weis = Nicht weisen
coach-move-play = { $card } spielen
coach-move-offer = Anbieten: { $offer }
coach-move-accept = Annehmen
coach-move-decline = Ablehnen

## What the search says of a move

coach-figure-pays = du zahlst in { $times } von 100 Runden
coach-figure-scores = du bekommst den Strich in { $times } von 100 Runden
coach-lead-more = du schreibst im Schnitt { $points } mehr als { coach-rivals }
coach-lead-less = du schreibst im Schnitt { $points } weniger als { coach-rivals }
coach-lead-even = du schreibst im Schnitt gleich viel wie { coach-rivals }
coach-rivals =
    { $rivals ->
        [one] dein Gegenüber
       *[other] die anderen
    }
coach-figure-falls = { $lead } und fällst in { $times } von 100 Runden
coach-figure-home = { $lead } und kannst nicht fallen
coach-figure-agreed = { $lead }, wenn alle zustimmen
coach-figure-as-good = etwa gleich gut
coach-figure-standing = schlechter für die ganze Partie
coach-figures-assume = Die Zahlen gelten, wenn die Runde fertig gespielt wird und du solide weiterspielst.
coach-light = Kleiner Trainer
    .hint = Das kommt vom kleinen Trainer auf deinem Gerät. Er urteilt aus Erfahrung und nur nach dieser Runde. Der Trainer auf einem Server spielt die Züge durch.

## Reasons in the 31 games

coach-reason-choice = Du hast { $held }; blind bekommst du im Schnitt etwa { $usual }.
coach-reason-draw = Von den { $unseen } Karten, die du nicht gesehen hast, { $helping ->
        [0] bringt dir keine
        [one] bringt dir eine
       *[other] bringen dir { $helping }
    } mehr als deine { $value }.
coach-reason-draw-breaks = Du musst die Karte behalten, sie kann dir die Hand also auch kaputt machen.
coach-reason-knock-early = Du hast { $held }, und die anderen konnten noch kaum sammeln.
coach-reason-knock-enough = Du hast { $held }, und die anderen kommen nur noch einmal dran.
coach-reason-knock-best = Du hast { $held }, und keine offene Karte bringt mehr.
coach-reason-push = Keine offene Karte bringt mehr als deine { $held }.
coach-reason-push-hold = Du behältst deine { $held } und legst den anderen nichts hin.
coach-reason-discard = So behältst du am meisten: { $hand }.
coach-reason-improves = So kommst du von { $before } auf { $hand }.
coach-reason-pair = Mit { $cards } fehlt dir eine Karte zu drei Gleichen.
coach-reason-denies = { $name } hat { $known } aufgenommen und bekommt { $card } nun nicht.
coach-reason-takes-away = So können die anderen sich nicht mit { $cards } verbessern.
coach-reason-breaks = Damit gibst du deine { $before } auf; dir bleiben { $hand }.
coach-reason-otherwise = Zum Vergleich „{ $move }“: { $figure }.
coach-reason-standing = Bei diesem Stand ist wichtiger, wie die anderen abschneiden.
coach-reason-forced = Egal, was du tust: Deine Hand bleibt nicht ganz.
coach-reason-waits = Danach hast du { $hand }.

## Reasons at Zuger

coach-reason-compel = Zu holen gibt es nur noch { $left }, und so kann das niemand zu Hause aussitzen.
coach-reason-waive = Zu holen gibt es noch { $left }, und mit schlechten Karten kannst du zu Hause bleiben.
coach-reason-rob = Für deinen kleinsten Trumpf bekommst du { $card }.
coach-reason-weis = Ist dein Weis der beste, zählt er { $points }.
coach-reason-no-weis = Deine Karten bleiben geheim, aber dein Weis von { $points } verfällt.
coach-reason-nothing-to-announce = Du hast keinen Weis.
coach-reason-lay-away = Du behältst { $assets }.
coach-reason-strength = Du hast { $assets }.
coach-asset-trumps =
    { $count ->
        [0] keinen Trumpf
        [one] einen Trumpf
       *[other] { $count } Trümpfe
    }
coach-asset-puur = den Puur
coach-asset-nell = das Nell
coach-asset-aces =
    { $count ->
        [one] ein Nebenass
       *[other] { $count } Nebenasse
    }
coach-asset-weis = { $count } Weis
coach-asset-stoeck = die Stöck
coach-asset-points = schon { $count } Punkte
coach-reason-secures = Da kommt niemand drüber, und mit diesem Stich hast du deine 21.
coach-reason-hunts = { $name } braucht noch { $missing } und bekommt diese Punkte so nicht.
coach-reason-certain = Da kommt niemand drüber, und im Stich liegen bis jetzt { $points } Punkte.
coach-reason-draws-trumps = Das zieht Trümpfe: { $out } hast du noch nicht gesehen.
coach-reason-lead-highest = Das ist der Bock: Nur ein Trumpf sticht ihn.
coach-reason-lead-low =
    { $points ->
        [0] Damit gibst du das Ausspiel ab, ohne Punkte zu riskieren.
       *[other] Damit gibst du das Ausspiel ab und riskierst { $points } Punkte.
    }
coach-reason-leads-for-now = Damit liegst du vorn; es geht um { $points } Punkte.
coach-reason-gives-up =
    { $points ->
        [0] Du lässt den Stich gehen, ohne Punkte zu verschenken.
       *[other] Du lässt den Stich gehen und gibst { $points } Punkte dazu.
    }

## Hints

coach-hint = Tipp
coach-hint-thinking = Einen Moment …
coach-hint-close = Tipp schließen
coach-hint-whole = Der ganze Tipp
coach-hint-others = Andere Züge

## The review

coach-review = Rückblick
coach-review-hint = Die Runden, bevor jemand dazukam oder neu gegeben wurde
coach-later-part = Das ist Teil { $number } der Partie, seine Runden zählen wieder ab 1. Die früheren Runden findest du am Tisch unter ⋯.
coach-review-part = Rückblick, Teil { $number }
coach-open-about = Nach jeder Partie gibt es einen Rückblick, und du kannst sie als Datei speichern. Eine solche Datei öffnest du hier.
coach-open-again = Die Datei mit dieser Partie ist hier nicht geöffnet. Bitte wähl sie noch einmal.
coach-open-file = Gespeicherte Partie wählen
coach-cut-off = Die letzte Zeile der Datei ist abgeschnitten. Die Partie reicht bis dorthin.
coach-download = Partie speichern
coach-seat = Platz { $number }
coach-whose = Die Züge von
coach-chart = Der Stand nach jeder Runde
coach-reviewing = Der Trainer geht die Züge durch
coach-fair = Bei jedem Zug zählt, was du in dem Moment wissen konntest, nicht wie es ausging. Die Zahlen gelten für die Spieler dieser Partie.
coach-mistakes =
    { $count ->
        [0] Kein klarer Fehler. Gut gespielt!
        [one] Ein klarer Fehler
       *[other] { $count } klare Fehler, der teuerste zuerst
    }
coach-show-all = Alle { $count } zeigen
coach-good-moves = Gute Züge, die schlecht ausgingen
coach-cost-lives = Kostet im Schnitt { word-lives }
coach-cost-strokes = Kostet im Schnitt { word-strokes }
coach-cost-points =
    { $count ->
        [one] Wiegt so schwer wie ein verschenkter Tafelpunkt
       *[other] Wiegt so schwer wie { $count } verschenkte Tafelpunkte
    }
coach-cost-top-hand = Lässt eine Spitzenhand liegen und hofft, dass niemand die Karte nimmt
coach-unlucky = Richtig gespielt und Pech gehabt
coach-deals = Alle Runden
coach-deal = Runde { $number }
coach-deal-step = Runde { $number }, Schritt { $step }
coach-hand = Hand
coach-on-the-table = Auf dem Tisch
coach-trump = Trumpf
coach-played = Gewählt
coach-better = Besser
coach-worse = Schlechter
coach-overview = Zurück zum Rückblick
coach-all-open = Alle Karten aufdecken
coach-earlier = Einen Zug zurück
coach-later = Einen Zug weiter
coach-next-deal = Nächste Runde
coach-retry = Ab hier neu spielen
