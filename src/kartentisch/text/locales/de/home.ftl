### Die paar Zeilen der Startseite zum Fortschritt. Sie gehören zum ersten Laden.

home-progress = Besser werden
home-puzzles = Tagesrätsel
home-matches = Meine Partien
home-won = Gewonnen
home-shared = Sieg geteilt
home-lost = Verloren
home-winners =
    { $count ->
        [one] { $names } hat gewonnen
       *[other] { $names } teilen sich den Sieg
    }
home-not-kept = Diese Partie steht noch nicht unter „{ home-matches }“. { $why }
home-backup = Auch deine Partien, Übungen und Rätsel sind dabei.
    .fetches = Zum Sichern und Wiederherstellen wird zuerst die App geladen ({ $all } MB).
    .restored =
        { $count ->
            [one] Eine Partie ist neu unter „{ home-matches }“.
           *[other] { $count } Partien sind neu unter „{ home-matches }“.
        }
