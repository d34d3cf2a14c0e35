### Die Antworten und Gründe des Schiedsrichters, und seine Seite.

referee-needs-trump = Beim Zuger muss der Schiedsrichter wissen, was Trumpf ist.
referee-not-in-pack = { $card } gibt es hier nicht: Die { $size } Karten gehen von der { $lowest } bis zum Ass.
referee-twice = { $card } kommt zweimal vor, aber jede Karte gibt es nur einmal.
referee-hand-size = Eine Hand hat { $most } Karten, nicht { $count }.
referee-hand-sizes = Eine Hand hat 1 bis { $most } Karten, nicht { $count }.

referee-triple = Drei Gleiche schlagen jede 30 und verlieren gegen eine 31.
referee-fire = Drei Asse schlagen jede andere Hand.
referee-other-suit = Es zählt nur eine Farbe. Nicht mitgezählt: { $cards }.
referee-no-triples = An diesem Tisch zählen drei Gleiche nicht extra.
referee-ends-deal = Diese Hand beendet die Runde sofort.
referee-best =
    { $count ->
        [one] { $names } ist am besten.
       *[other] { $names } sind gemeinsam am besten.
    }
referee-cut-lowest = { $names } sind gleich schwach und heben ab: Die niedrigste Karte zahlt.
referee-cut-best = { $names } sind gleich gut und heben ab: Die höchste Karte bekommt den Strich.

referee-weis =
    { $number ->
        [0] Kein Weis
       *[other] Weis { $number }
    }
referee-crosswise = Eine Karte darf übers Kreuz zählen: in einer Folge und bei vier Gleichen.
referee-no-low-fours = An diesem Tisch sind vier Sechser, Siebner oder Achter kein Weis.
referee-stoeck = Stöck: { $number }, egal wessen Weis gilt.
referee-points = Mit { $suit } als Trumpf zählen die Karten selbst { $number }.
referee-no-weis-at-all = Niemand hat einen Weis.
referee-weis-only = Sonst hat niemand einen Weis.
referee-weis-points = Der höchste einzelne Weis entscheidet. Wer ihn hat, schreibt alle seine Weise, die anderen keinen.
referee-weis-length = Die besten Weise zählen gleich viel, also gilt der mit mehr Karten.
referee-weis-rank = Die besten Weise zählen gleich viel und sind gleich lang, also gilt der mit der höheren Karte.
referee-weis-trump = Die besten Folgen sind gleich, also gilt die in Trumpf.
referee-weis-order = Die besten Folgen sind gleich und keine ist Trumpf, also kommt es darauf an, wer zuerst dran ist.

## Die Seite

referee-title = Schiedsrichter
referee-trump = Trumpf
referee-hand = Hand { $number }
referee-intro-thirtyone = Tippe drei Karten an, und du siehst ihren Wert. Tippe weiter, um Hände zu vergleichen.
referee-intro-zuger = Tippe die Karten einer Hand an, und du siehst ihren Weis. Zum Vergleichen gibst du die Hände der Reihe nach ein, Vorhand zuerst.
referee-empty = Noch keine Karten
referee-pack = Alle Karten
referee-add = Weitere Hand
referee-clear = Von vorn
referee-remove = Hand { $number } entfernen
referee-wins = Beste
referee-valid = Gilt
referee-pays = Zahlt
